"""Random colours that a designer might have chosen."""

import colorsys
from random import Random

Colour = tuple[int, ...]

BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def any_colour(random: Random, darkest: float = 0.05, lightest: float = 1) -> Colour:
    saturation = random.choice([0, random.uniform(0, 0.3), random.uniform(0.3, 1)])
    channels = colorsys.hls_to_rgb(random.random(), random.uniform(darkest, lightest), saturation)
    return tuple(round(255 * channel) for channel in channels)


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    return tuple(round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))


def brightness(colour: Colour) -> float:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def legible(colour: Colour, ground: Colour, contrast: float = 60) -> Colour:
    """The colour, made lighter or darker until it stands out from the ground."""
    extreme = BLACK if brightness(ground) > 127 else WHITE
    while abs(brightness(colour) - brightness(ground)) < contrast:
        colour = mix(colour, extreme, 0.2)
    return colour
