"""Files: how to read one, what was read, and what to write."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field, NonNegativeInt

from app import formats
from app.engine import MAX_SIDE, FirstDig
from app.schemas.common import Cell, RequestModel, ResponseModel
from app.schemas.examples import examples
from app.schemas.fields import Int64
from app.schemas.games import GameStats
from app.schemas.open_sets import CroppedSide, Ending, FirstDigRule, ReadFormat, WrittenFormat
from app.schemas.replays import MAX_CLICKS, PlayedMove, PlayedWastedClick, ReplayMove, WastedClick

_Rows = Annotated[list[str], Field(max_length=MAX_SIDE)]


class TextOptions(RequestModel):
    model_config = ConfigDict(strict=False)  # A query holds only strings.

    symbols: str = ""
    """Your characters, mapped to ours: `x:H,.:0`. Write `H` for covered, as `#` ends a URL."""


class TextPositionOptions(TextOptions):
    mines: NonNegativeInt | None = None
    """The total, flags included, unless the file states it."""
    density: float | None = None
    """In place of `mines`: each covered cell's chance of a mine before the numbers are seen."""
    cropped: list[CroppedSide] = Field(default_factory=list)
    """Sides past which the board goes on: `top`, `right`, `bottom`, `left`. Repeat the parameter,
    or separate them with commas. Needs `density`. `none` says that the board is whole."""
    trust_flags: bool = False
    """Count flags as mines."""

    def known(self) -> dict[str, Any]:
        """The arguments of `Reading.amended`."""
        sides = [side for each in self.cropped for side in each.split(",") if side]
        cropped = [] if sides == ["none"] else sides or None
        return self.model_dump(exclude={"symbols"}) | {"cropped": cropped}


class TextBoard(ResponseModel):
    """A file's board in our characters."""

    board: list[str]
    mines: int | None
    """Null when the file states no total."""
    warnings: list[str]
    """What may have been misread, such as a blank edge that was dropped. Show these."""


class Imported(ResponseModel):
    """What a file holds. What it lacks is null, or an empty list."""

    format: ReadFormat
    board: list[str] | None
    """What a player sees: `#` covered, `F` flagged, `0`-`8` opened."""
    mines: int | None
    """The total, where the file settles it."""
    cropped: list[CroppedSide]
    """Sides past which the board goes on. Analyse such a board with a `density`."""
    layout: list[str] | None
    """Rows of `*` (mine) and `.` (safe), where the file shows every mine."""
    first_dig: FirstDigRule | None
    """What protected a replay's first dig."""
    opening: list[str] | None
    """The board before any move, where the file gives one."""
    moves: list[ReplayMove] | None
    """A replay's clicks that changed the board. `at_ms` counts from the first dig."""
    wasted: list[WastedClick]
    """Its other clicks."""
    status: Ending | None
    """`won` or `lost`. Null unless the moves end the game, as are the next two."""
    elapsed_ms: Int64 | None
    stats: GameStats | None
    uncertain_cells: list[Cell]
    """Cells of a picture that may be misread. Have the user check them."""
    board_box: list[float] | None
    """Where the board lies in a picture: its left, top, right and bottom edges, as shares of the
    upright picture's width and height. Use it to show an uncertain cell's piece of the picture."""
    warnings: list[str]
    """What else may have been misread, such as a blank edge that was dropped. Show these."""


class ExportRequest(RequestModel):
    model_config = examples({"format": "mine", "board": ["1###", "1F##"], "mines": 2})

    format: WrittenFormat
    """`mine` and `emoji` are written from `board`, `mbf` and `discord` from `layout`, and
    `rawvf` from `layout` and the fields after it. Only `mbf` is binary."""
    board: _Rows | None = None
    """Row strings: `#` covered, `F` flagged, `0`-`8` opened. At most 200 a side."""
    mines: int | None = None
    """The board's total, flags included. `mine` needs it."""
    layout: _Rows | None = None
    """Rows of `*` (mine) and `.` (safe). At most 200 a side."""
    moves: Annotated[list[PlayedMove], Field(max_length=MAX_CLICKS)] | None = None
    """Each with its `at_ms`."""
    wasted: Annotated[list[PlayedWastedClick], Field(max_length=MAX_CLICKS)] | None = None
    opening: _Rows | None = None
    """The board before any move. It is written as clicks at time 0."""
    first_dig: FirstDig | None = Field(default=None, strict=False)

    def read(self) -> dict[str, Any]:
        """The arguments of `formats.write`."""
        moves = [formats.TimedMove(**dict(each)) for each in self.moves or ()]
        wasted = [formats.WastedClick(**dict(each)) for each in self.wasted or ()]
        return dict(self) | {"moves": moves, "wasted": wasted}
