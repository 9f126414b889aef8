"""Challenges and their standings."""

import datetime as dt

from pydantic import Field

from app.engine import Status
from app.errors import InvalidRequest
from app.schemas.common import Page, RequestModel, ResponseModel
from app.schemas.examples import examples
from app.schemas.fields import Int64, Moment
from app.schemas.games import DifficultyName, SizeChoice
from app.schemas.open_sets import ChallengeMode, Difficulty
from app.schemas.players import Player
from app.services.challenges import Terms


class NewChallenge(SizeChoice):
    model_config = examples(
        {"mode": "intermediate"},
        {"mode": "custom", "width": 20, "height": 12, "mines": 45, "no_guess": True},
    )

    no_guess: bool | None = None
    """Logic alone clears the board from its open region."""
    difficulty: DifficultyName | None = None
    """With `no_guess`, as for a game. The challenge stays ranked."""
    seats: int | None = Field(default=None, ge=2, le=1000)
    """It takes this many players, and closes when all of them have finished a first attempt."""
    starts_at: Moment | None = None
    """Makes it a race: nobody gets the board before then, and first attempts start then."""
    closes_at: Moment | None = None
    """7 days after the start unless given, and at most 30 days from now."""

    def terms(self) -> Terms:
        if not self.no_guess:
            self._refuse("unless `no_guess` is true", "difficulty")
        if size := self._size():
            return Terms(self.mode, size, bool(self.no_guess), self.difficulty, self.seats)
        raise InvalidRequest(
            "A custom challenge needs `width`, `height` and `mines`.",
            fields=self._missing_measures(),
        )


class Rematch(RequestModel):
    model_config = examples({})

    starts_at: Moment | None = None
    """Makes it a race, if this request is the one that makes the rematch."""


class Challenge(ResponseModel):
    id: str
    """Anyone who has it can watch, and can play with a token."""
    creator: Player | None
    """Null if they have been erased or hidden, and in a tournament."""
    official: bool
    """It is a tournament, which the host made."""
    mode: ChallengeMode
    width: int
    height: int
    mines: int
    no_guess: bool
    difficulty: Difficulty | None
    seats: int | None
    starts_at: dt.datetime | None
    """Null unless it is a race."""
    closes_at: dt.datetime
    """Its mines stay hidden until then. Closing it early brings this forward."""
    closing: bool
    """Its creator has closed it to new players. It closes when the others' first attempts end."""
    rematch_id: str | None
    """The challenge that follows it, once a player has asked for that."""
    players: int
    """How many have joined, of 1,000 at most."""


class ChallengePage(Page[Challenge]):
    """A page of challenges."""


class Standing(ResponseModel):
    """A player's first attempt."""

    player: Player
    status: Status | None
    """Null while the player has joined and has no game yet."""
    progress: float
    """The share of the safe cells that are opened, from 0 to 1."""
    elapsed_ms: Int64 | None
    """As of their last move."""
    ranked: bool
    """False once a win could not go on the challenge's leaderboard, as after a hint."""


class Standings(ResponseModel):
    items: list[Standing]
    """Leaders first: ranked wins by time, other wins, then by progress, then those waiting."""
    closes_at: dt.datetime
    rematch_id: str | None
    """These two are the challenge's, so that a watcher learns of a change."""
