"""A game at one moment, and how it is shown."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import partial
from itertools import compress, count, repeat
from operator import ne
from typing import NamedTuple

from app.arguments import integer
from app.engine.grid import split_rows
from app.engine.layout import FLAG, Layout

# Added to a cell's character by `overlay` where the cell holds a mine.
MINED = 0x80


def mined(characters: bytes) -> bytes:
    return bytes(character + MINED for character in characters)


_SHOW_LOSS = bytes.maketrans(b"F" + mined(b"#FX"), b"W*FX")
_SHOW_WIN = bytes.maketrans(b"#", b"F")


class Status(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    RESIGNED = "resigned"


class FirstDig(StrEnum):
    """Which cells are kept free of mines when the first dig is made."""

    OPENING = "opening"  # The dug cell and its neighbours, so that the dig floods.
    SAFE = "safe"  # Only the dug cell. This is the classic rule.
    ANY = "any"  # None, because the mines were placed beforehand.


class Change(NamedTuple):
    """A cell and what it now shows. It is a tuple, since one dig can make 40,000 of them."""

    x: int
    y: int
    value: str


@dataclass(frozen=True, slots=True)
class Stats:
    """`clicks` are the moves that changed the board, and `total_clicks` includes the wasted ones.

    `efficiency` is 3BV cleared per click of any kind. `flagless` means that no flag was placed.
    """

    bbbv: int
    bbbv_cleared: int
    bbbv_per_second: float | None
    clicks: int
    efficiency: float | None
    flagless: bool
    total_clicks: int


@dataclass(frozen=True, slots=True)
class GameState:
    """A game, as `new_game` or `apply` returns it. A fair bot reads only `board`."""

    width: int
    height: int
    mines: int
    # What the player has done, in reading order: `#`, `F`, `0`-`8`, and `X` for a dug mine.
    cells: bytes = field(repr=False)
    # An ordinary game has only its key until the first dig, and only its layout afterwards.
    layout: Layout | None = field(default=None, repr=False)
    key: bytes = field(default=b"", repr=False)
    # The index that a seeded or daily board was opened at.
    start: int | None = field(default=None, repr=False)
    # The `cells` that a resumed game began with. Empty for any other game.
    resumed_from: bytes = field(default=b"", repr=False)
    first_dig: FirstDig = FirstDig.ANY
    status: Status = Status.READY
    clicks: int = 0
    flagless: bool = True
    # Counted once, when the game ends, so that showing a finished game stays cheap.
    bbbv: int = 0
    bbbv_cleared: int = 0

    @property
    def is_over(self) -> bool:
        return self.status not in (Status.READY, Status.PLAYING)

    @property
    def mines_left(self) -> int:
        """Mines minus the flags that the board shows. It can be negative."""
        return 0 if self.status is Status.WON else self.mines - self.cells.count(FLAG)

    @property
    def board(self) -> list[str]:
        """What the player sees. The end of the game shows the mines."""
        if self.is_over and self.status is not Status.WON and self.layout:
            return split_rows(overlay(self).translate(_SHOW_LOSS), self.width)
        return self.concealed_board

    @property
    def concealed_board(self) -> list[str]:
        """The board for a layout that may be tried again: a loss shows only its `X`."""
        cells = self.cells.translate(_SHOW_WIN) if self.status is Status.WON else self.cells
        return split_rows(cells, self.width)

    def stats(self, elapsed_ms: int | None = None, wasted: int = 0) -> Stats | None:
        """None before the end, and for a game that ended with no mines placed.

        A game does not keep the clicks that changed nothing, so give their number as `wasted`.
        """
        if not self.is_over or self.layout is None:
            return None
        total_clicks = self.clicks + integer("wasted", wasted)
        return Stats(
            bbbv=self.bbbv,
            bbbv_cleared=self.bbbv_cleared,
            bbbv_per_second=self.bbbv_cleared * 1000 / float(elapsed_ms) if elapsed_ms else None,
            clicks=self.clicks,
            efficiency=self.bbbv_cleared / total_clicks if total_clicks else None,
            flagless=self.flagless,
            total_clicks=total_clicks,
        )


def overlay(state: GameState) -> bytes:
    """`cells` with MINED added wherever there is a mine, so that one `translate` can read both."""
    if state.layout is None:
        return state.cells
    both = int.from_bytes(state.cells) + MINED * int.from_bytes(state.layout.mask)
    return both.to_bytes(len(state.cells))


def changes(before: Sequence[str], after: Sequence[str]) -> list[Change]:
    """The cells in which two boards of one size differ, in reading order."""
    # This makes each Change in C. Calling the class would run Python code for every cell.
    as_change = partial(tuple.__new__, Change)
    found: list[Change] = []
    for y, (old, new) in enumerate(zip(before, after, strict=True)):
        if old != new:
            if len(old) != len(new):
                raise ValueError(f"Row {y} has {len(old)} cells before, and {len(new)} after.")
            found += map(as_change, compress(zip(count(), repeat(y), new), map(ne, old, new)))
    return found
