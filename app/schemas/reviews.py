"""Reviews, of this service's games and of those played anywhere else."""

from typing import Annotated

from pydantic import Field, model_validator

from app.engine import Action, FirstDig, Status
from app.formats.recorded import RecordedGame, TimedMove, WastedClick
from app.schemas.coaching import Lesson
from app.schemas.common import Cell, RequestModel, ResponseModel
from app.schemas.examples import examples
from app.schemas.fields import Int64
from app.schemas.files import Imported
from app.schemas.games import GameStats
from app.schemas.open_sets import Technique, Verdict
from app.schemas.replays import MAX_CLICKS, PlayedMove, PlayedWastedClick, Replay


class PlayedGame(RequestModel):
    """A game from anywhere, finished or not.

    A `Replay`, or the answer of `/v1/analysis/import`, can be sent as it is: their other fields
    are ignored.
    """

    model_config = examples(
        {
            "layout": ["*..", "...", "..*"],
            "moves": [
                {"action": "dig", "x": 2, "y": 0, "at_ms": 0},
                {"action": "flag", "x": 0, "y": 0, "at_ms": 900},
                {"action": "dig", "x": 0, "y": 2, "at_ms": 2500},
            ],
            "first_dig": "any",
        }
    )

    layout: list[str]
    """Rows of `*` (mine) and `.` (safe). At most 200 a side."""
    moves: Annotated[list[PlayedMove], Field(max_length=MAX_CLICKS)]
    """In order, up to the limit of a game of that size. One that changes nothing counts as
    wasted. One that is off the board or after the end is refused, with its index."""
    wasted: Annotated[list[PlayedWastedClick], Field(max_length=MAX_CLICKS)] | None = None
    """Clicks that are left out of `moves`, in order. They count in `stats` and `think_ms`."""
    opening: list[str] | None = None
    """The board before any move, if it was not all covered."""
    first_dig: FirstDig = Field(default=FirstDig.OPENING, strict=False)
    """`opening` or `safe` if the first dig could not hit a mine, and `any` if it could."""

    @model_validator(mode="before")
    @classmethod
    def _without_the_rest_of_an_answer(cls, sent: object) -> object:
        if not isinstance(sent, dict):
            return sent
        ignored = {*Replay.model_fields, *Imported.model_fields} - {*cls.model_fields}
        return {name: value for name, value in sent.items() if name not in ignored}

    def read(self) -> RecordedGame:
        moves = [TimedMove(each.action, each.x, each.y, each.at_ms) for each in self.moves]
        wasted = [
            WastedClick(each.action, each.x, each.y, each.at_ms, each.before_move)
            for each in self.wasted or ()
        ]
        return RecordedGame(self.layout, moves, wasted, self.opening, self.first_dig)


class JudgedMove(ResponseModel):
    index: int
    """Its place among all the game's moves, from 0."""
    action: Action
    x: int
    y: int
    mine_probability: float | None
    """The risk as it could be known then. For a chord, that of all the cells it dug."""
    verdict: Verdict | None
    """A `best_guess` gave up no chance of winning, a `needless_guess` passed over a proven safe
    cell, and a `blunder` was certain to hit a mine. Null once the solver's budget is spent."""
    better: Cell | None
    """The cell to have dug instead."""
    win_loss: float | None
    """The chance of winning that it gave up against the best dig, and 0 for a best one. Exact in
    an endgame, and an estimate before. Null where the solver's budget ran short."""
    text: str
    """The verdict in plain English."""
    hit_cells: list[Cell]
    """The mines that it dug."""
    wrong_flags: list[Cell]
    """The flags on safe cells that a chord relied on."""
    think_ms: Int64 | None
    """Since the click before it, wasted or not. Null without times."""
    technique: Technique | None
    """For a safe move, the hardest technique in its simplest proof. Otherwise the `lesson`'s."""
    lesson: Lesson | None
    """For a needless guess or a blunder, the easiest safe cell that was missed. This and
    `technique` may be null in a very long review."""
    win_estimate: float | None
    """The chance of winning by this move and the best play after it. Null for a `safe` move, and
    where `win_loss` is."""


class Difficulty(ResponseModel):
    """How much work a layout is."""

    bbbv: int
    """3BV: the fewest digs that clear it."""
    zini: int
    """Greedy ZiNi: the clicks that clear it with the help of flags and chords."""
    openings: int
    """Connected groups of zeros."""
    islands: int
    """Connected groups of numbers that touch no zero."""


class Review(ResponseModel):
    moves: list[JudgedMove]
    """Every dig and chord."""
    guesses: int
    survival_odds: float | None
    """The chance of getting through all the risks taken. Null if some move was not judged."""
    layout: Difficulty | None
    """Null if the game ended before its mines were placed."""
    status: Status | None
    """This and the next two are null if the game is unfinished."""
    elapsed_ms: Int64 | None
    """Also null without times."""
    stats: GameStats | None
