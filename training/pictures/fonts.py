"""The fonts of the drawn boards. All have open licences; docs/pictures.md names their packages."""

from functools import cache

from PIL import ImageFont

BUILT_IN = ("",)  # Pillow's own font, which needs no package.
TRAINING = (
    *BUILT_IN,
    *(f"DejaVu{face}.ttf" for face in ("Sans", "Sans-Bold", "SansMono-Bold", "Serif-Bold")),
    *(f"Liberation{face}.ttf" for face in ("Sans-Regular", "Sans-Bold", "Mono-Bold", "Serif-Bold")),
    *(f"Roboto-{weight}.ttf" for weight in ("Light", "Regular", "Medium", "Black")),
    *(f"OpenSans-{weight}.ttf" for weight in ("Regular", "Semibold", "ExtraBold")),
    *(f"Inter-{weight}.otf" for weight in ("Regular", "Bold")),
    *(f"Play-{weight}.ttf" for weight in ("Regular", "Bold")),
    *(f"LeagueSpartan-{weight}.otf" for weight in ("Medium", "Black")),
    *("Jura-Bold.otf", "Comfortaa-Bold.ttf", "ComicNeue-Bold.otf", "FiraCode-Bold.ttf"),
    *(f"RobotoCondensed-{weight}.ttf" for weight in ("Light", "Bold")),
    *(f"LeagueMono-{face}.otf" for face in ("CondensedLight", "NarrowMedium", "WideBold")),
    *("BebasNeue-Book.otf", "Dosis-Medium.otf", "B612Mono-Regular.otf", "OCRB.otf"),
    *("LiberationSerif-Regular.ttf", "DejaVuSansMono.ttf", "routed-gothic-narrow.ttf"),
)
HELD_OUT = (
    *("Lato-Regular.ttf", "Lato-Black.ttf", "Cantarell-Bold.otf", "Carlito-Bold.ttf"),
    *("Cabin-SemiBold.otf", "Manrope-Medium.ttf", "Hack-Bold.ttf", "Quicksand-Bold.ttf"),
    "YanoneKaffeesatz-Regular.otf",
)


@cache
def load_font(name: str, size: int) -> ImageFont.FreeTypeFont:
    """Pillow looks for the file in the system's font folders."""
    try:
        return ImageFont.truetype(name, size) if name else ImageFont.load_default(size)
    except OSError:
        raise SystemExit(f"Install the font {name}: docs/pictures.md lists the packages.") from None
