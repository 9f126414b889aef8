"""A position: a board and its total of mines."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Position:
    """A checked position. `read_position` and `read_text` make one from what callers hold.

    `cells` is the board in reading order, one ASCII byte a cell: `#`, `F` or `0`-`8`.
    """

    cells: bytes
    width: int
    height: int
    mines: int
    trust_flags: bool = False

    @property
    def board(self) -> list[str]:
        text = self.cells.decode()
        return [text[start : start + self.width] for start in range(0, len(text), self.width)]
