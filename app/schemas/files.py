"""Files: how to read one, what was read, and what to write."""

from typing import Annotated

from pydantic import ConfigDict, Field, NonNegativeInt

from app import formats
from app.engine import MAX_SIDE
from app.formats.registry import read_as_text
from app.schemas.common import Cell, RequestModel, ResponseModel
from app.schemas.examples import examples
from app.schemas.fields import Int64
from app.schemas.games import GameStats
from app.schemas.open_sets import CroppedSide, Ending, FirstDigRule, ReadFormat, WrittenFormat
from app.schemas.replays import ReplayMove

_BOARD = {"board": ["1###", "1F##"], "mines": 2}
_Rows = Annotated[list[str], Field(max_length=MAX_SIDE)]


class TextOptions(RequestModel):
    model_config = ConfigDict(strict=False)  # A query holds only strings.

    symbols: str = ""
    """Your characters, mapped to ours: `x:H,.:0`. Write `H` for covered, as `#` ends a URL."""

    def read_text(self, body: bytes) -> formats.Reading:
        return read_as_text(body, symbols=formats.parse_symbols(self.symbols))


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

    def read_text(self, body: bytes) -> formats.Reading:
        sides = [side for each in self.cropped for side in each.split(",") if side]
        cropped = [] if sides == ["none"] else sides or None
        reading = super().read_text(body)
        return reading.amended(
            mines=self.mines,
            density=self.density,
            cropped=cropped,
            trust_flags=self.trust_flags,
        )


class TextBoard(ResponseModel):
    """A file's board in our characters."""

    board: list[str]
    mines: int | None
    """Null when the file states no total."""
    warnings: list[str]
    """What may have been misread, such as a blank edge that was dropped. Show these."""


class ImportedWastedClick(ReplayMove):
    before_move: Int64
    """The index in `moves` of the click that came next."""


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
    wasted: list[ImportedWastedClick]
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

    @classmethod
    def content(cls, reading: formats.Reading) -> dict[str, object]:
        """For `to_json`. A replay can have too many moves to make a model of each."""
        moves = None if reading.moves is None else (move._asdict() for move in reading.moves)
        wasted = (click._asdict() for click in reading.wasted)
        cells = (cell._asdict() for cell in reading.uncertain_cells)
        fields = {name: getattr(reading, name) for name in cls.model_fields}
        return fields | {"moves": moves, "wasted": wasted, "uncertain_cells": cells}


class ExportRequest(RequestModel):
    model_config = examples({"format": "mine", **_BOARD})

    format: WrittenFormat
    """`mine` and `emoji` are written from `board`, and the others from `layout`."""
    board: _Rows | None = None
    """Row strings: `#` covered, `F` flagged, `0`-`8` opened. At most 200 a side."""
    mines: int | None = None
    """The board's total, flags included. `mine` needs it."""
    layout: _Rows | None = None
    """Rows of `*` (mine) and `.` (safe). At most 200 a side."""
