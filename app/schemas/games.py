"""Games and moves."""

import datetime as dt
from typing import Literal, Self

from pydantic import Field, model_validator

from app import engine
from app.engine import CLASSIC_SIZES, MAX_SIDE, Action, FirstDig, Size, Status
from app.errors import InvalidRequest
from app.schemas.common import Page, RequestModel, ResponseModel
from app.schemas.examples import MOVES, NEW_GAME, examples
from app.schemas.fields import Date, Int64, Seed
from app.schemas.open_sets import Difficulty, FirstDigRule, GameMode, Measure, Rules, UnrankedReason
from app.schemas.players import Streak
from app.services.games import OWN_MODES, Play, Setup

ModeName = Literal[
    "beginner",
    "intermediate",
    "expert",
    "custom",
    "daily",
    "challenge",
    "spare",
    "practice",
    "imported",
]
RulesName = Literal["standard", "no_guess", "classic"]
DifficultyName = Literal["easy", "medium", "hard"]

MEASURES = ("width", "height", "mines")


class SizeChoice(RequestModel):
    """What a new game and a new challenge share."""

    mode: Literal["beginner", "intermediate", "expert", "custom"]
    """9×9 with 10 mines, 16×16 with 40, 30 wide × 16 high with 99, or your own."""
    width: int | None = Field(default=None, ge=1, le=MAX_SIDE)
    """`custom` only."""
    height: int | None = Field(default=None, ge=1, le=MAX_SIDE)
    """`custom` only."""
    mines: int | None = Field(default=None, ge=1)
    """For `custom`, at most the number of cells minus 9."""

    def _size(self) -> Size | None:
        """None for a custom size that lacks a measure."""
        if self.mode != "custom":
            self._refuse("unless `mode` is `custom`", *MEASURES)
            return CLASSIC_SIZES[self.mode]
        if self.width and self.height and self.mines:
            return Size(self.width, self.height, self.mines)
        return None

    def _missing_measures(self) -> list[tuple[str, str]]:
        return [(name, "Field required") for name in MEASURES if not getattr(self, name)]

    def _refuse(self, when: str, *names: str) -> None:
        for name in names:
            if getattr(self, name) is not None:
                raise InvalidRequest(f"Leave out `{name}` {when}.", field=name)


class NewGame(SizeChoice):
    model_config = examples(
        {"mode": "beginner"},
        {"mode": "expert", "orientation": "portrait", "no_guess": True},
        {"mode": "custom", "width": 20, "height": 12, "mines": 45, "seed": "friday"},
        NEW_GAME,
        {"mode": "practice", "opening": ["###", "121", "000"], "mines": 2},
    )

    mode: Literal["beginner", "intermediate", "expert", "custom", "practice"]  # type: ignore[assignment]
    """9×9 with 10 mines, 16×16 with 40, 30 wide × 16 high with 99, or your own. `practice` plays on
    from `opening`, on `layout` or on a layout that is drawn to fit it and `mines`."""
    opening: list[str] | None = None
    """`practice` only: the board to start from, as rows of `#`, `F` and `0`-`8`."""
    orientation: Literal["landscape", "portrait"] = "landscape"
    """`portrait` makes expert 16 wide × 30 high, on the same leaderboard. Other modes ignore it."""
    layout: list[str] | None = None
    """For `custom` in place of the three measures, and for `practice` in place of `mines`: rows of
    `*` (mine) and `.` (safe). The first dig can lose."""
    seed: Seed | None = None
    """The same seed and measures give everyone the same layout, with the same region open."""
    no_guess: bool = False
    """Logic alone clears the board from its first dig. Not with `seed` or `layout`."""
    difficulty: DifficultyName | None = None
    """With `no_guess`: single numbers clear an `easy` board, a `medium` one needs a pattern, and a
    `hard` one needs enumeration or the mine count. The game is unranked."""
    first_dig: Literal["opening", "safe"] | None = None
    """`opening`, the default, keeps mines off the first dig and its neighbours. `safe` is the
    classic rule, which protects only the dug cell. It does not go with `seed`, `layout` or
    `no_guess`."""

    @model_validator(mode="after")
    def _without_unused_layout(self) -> Self:
        """Generated clients send an empty `layout` or `opening` beside the size that they mean."""
        self.opening = self.opening or None
        if self.layout == [] and (self.mode != "custom" or self.width or self.height or self.mines):
            self.layout = None
        return self

    def practice(self) -> tuple[list[str], list[str] | int]:
        """The opening, and its layout or its total. Raises as `setup` does."""
        self._refuse(
            "when `mode` is `practice`", "width", "height", "seed", "first_dig", "difficulty"
        )
        if self.no_guess:
            self._refuse("when `mode` is `practice`", "no_guess")
        if self.layout:
            self._refuse("with `layout`", "mines")
        if not self.opening or not (mines := self.layout or self.mines):
            raise InvalidRequest(
                "Practice needs `opening`, and either `layout` or `mines`.",
                field="mines" if self.opening else "opening",
            )
        return self.opening, mines

    def setup(self) -> Setup:
        """Raises InvalidRequest for fields that do not go together."""
        self._refuse("unless `mode` is `practice`", "opening")
        first_dig = FirstDig(self.first_dig or FirstDig.OPENING)
        if self.no_guess:
            self._refuse("with `no_guess`", "seed", "layout")
        else:
            self._refuse("unless `no_guess` is true", "difficulty")
        if first_dig is FirstDig.SAFE and (self.no_guess or self.seed or self.layout):
            self._refuse("with `seed`, `layout` or `no_guess`", "first_dig")
        mode = OWN_MODES[self.mode]
        return Setup(mode, self._board(), self.seed, self.no_guess, first_dig, self.difficulty)

    def _board(self) -> Size | list[str]:
        if self.mode != "custom":
            self._refuse("unless `mode` is `custom`", *MEASURES, "layout")
        if self.layout is not None:
            self._refuse("with `layout`", *MEASURES, "seed")
            return self.layout
        if size := self._size():
            is_portrait = self.mode != "custom" and self.orientation == "portrait"
            return size.transposed() if is_portrait else size
        raise InvalidRequest(
            "A custom game needs `width`, `height` and `mines`, or else a `layout`.",
            fields=self._missing_measures(),
        )


class Move(RequestModel):
    action: Action = Field(strict=False)
    x: int
    """The column, from 0 at the left."""
    y: int
    """The row, from 0 at the top."""
    at_ms: Int64 | None = Field(default=None, gt=-(2**53), lt=2**53)
    """When it was clicked, by the device, on the game's clock. It is stored no earlier than the
    click before it, and no later than its arrival. Ranked times are the server's."""


class Moves(RequestModel):
    model_config = examples(MOVES)

    moves: list[Move] = Field(min_length=1, max_length=1000)
    """Applied in order. Those after the one that ends the game are dropped."""
    expected_version: int | None = None
    """Refuse with `version_conflict` unless the game is at this version."""

    def play(self) -> Play:
        moves = [engine.Move(move.action, move.x, move.y) for move in self.moves]
        return Play(moves, [move.at_ms for move in self.moves], self.expected_version)


class GameStats(ResponseModel):
    bbbv: int
    """3BV: the fewest digs that clear this layout."""
    bbbv_cleared: int
    bbbv_per_second: float | None
    """Null over zero time, and for an offline game."""
    clicks: int
    """The moves that changed the board."""
    total_clicks: Int64
    """All clicks, the wasted ones too."""
    efficiency: float | None
    """`bbbv_cleared` over `total_clicks`, which players call IOE. Chording can take it above 1."""
    flagless: bool
    """No flag was ever placed."""


class Game(ResponseModel):
    id: str
    mode: GameMode
    width: int
    height: int
    mines: int
    status: Status
    """`ready` until the first dig or chord. That starts the clock, except in a challenge."""
    board: list[str]
    """Rows, top first: `#` covered, `F` flagged, `0`-`8` opened. A loss also shows `X` (the dug
    mine), `*` (another mine) and `W` (a wrong flag). A win shows every mine as `F`."""
    mines_left: int
    """Mines minus flags. It can be negative."""
    version: int
    """Rises with every request that changes the game."""
    seed: str | None
    no_guess: bool
    difficulty: Difficulty | None
    """The level that was asked of a no-guess board."""
    first_dig: FirstDigRule
    """With `safe` only the dug cell is protected, and with `any` (a given layout) none is."""
    rules: Rules
    """`classic` is `first_dig: safe`. Each has its own leaderboards and records."""
    date: Date | None
    """The date of a daily or a spare game."""
    challenge_id: str | None
    attempt: int | None
    """Which try at that daily board or challenge this is, from 1."""
    layout: list[str] | None
    """Only in an offline daily or a spare game: rows of `*` (mine) and `.` (safe)."""
    ranked: bool
    """Whether a win's time goes on a leaderboard."""
    unranked_reason: UnrankedReason | None
    fair: bool | None
    """Whether it counts for win rates, win streaks and mastery. Null for a game that was begun
    before the service kept those, which counts for none."""
    disqualified: bool
    """A fair game had a hint, or was won at an implausible speed, so it is no win in those."""
    share_id: str | None
    """While the game is shared."""
    paused: bool
    """The clock stands still until a move changes the board, or the game is resumed."""
    created_at: dt.datetime
    updated_at: dt.datetime
    started_at: dt.datetime | None
    """This and the next two are always null in an offline game."""
    finished_at: dt.datetime | None
    elapsed_ms: Int64 | None
    """By the server's clock, as of this answer, less any pauses. Null before the start."""
    stats: GameStats | None
    """Null until the end, and while they would give away something of a live daily or challenge."""


class GamePage(Page[Game]):
    """A page of games."""


class Change(ResponseModel):
    x: int
    y: int
    value: str
    """The cell's new character in `board`."""


class Win(ResponseModel):
    """What a win means for its player."""

    personal_best: bool
    """It is ranked, and their fastest in this mode under these rules. Never in a challenge, as
    those all differ."""
    records: list[Measure]
    """The leaderboards' values of `by` in which it beat their best at this size and rules."""
    streak: Streak
    """With this win counted."""


class MoveResult(ResponseModel):
    game: Game
    changes: list[Change]
    """Exactly the difference between the board before and after, in reading order."""
    applied: int
    """How many moves were read, those with nothing to do included."""
    outcome: Win | None
    """Null unless this request won the game."""
