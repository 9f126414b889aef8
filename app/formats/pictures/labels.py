"""What a square of a picture can show. The networks give a chance for each, in this order."""

from app.formats.pictures.lattice import Floats

QUESTION, MINE, WRONG_FLAG = "?", "*", "W"
HIDDEN = "~"  # A cell under something else, such as a button.
CUT = "/"  # A cell that the edge of the picture or of a scrolled view cuts.
OUTSIDE = " "

DIGITS = "12345678"
CELLS = "0" + DIGITS + "#F" + QUESTION + MINE + WRONG_FLAG
LABELS = CELLS + HIDDEN + CUT + OUTSIDE

# The labels that each of a board's symbols stands for. A lost board is read as the player saw it
# before the losing dig.
SYMBOLS = {digit: digit for digit in "012345678"} | {
    "#": "#" + QUESTION + MINE,
    "F": "F" + WRONG_FLAG,
}


def chance_of(chances: Floats, labels: str) -> Floats:
    """For each square, the chance that it has any of these labels."""
    total: Floats = chances[..., [LABELS.index(label) for label in labels]].sum(axis=-1)
    return total
