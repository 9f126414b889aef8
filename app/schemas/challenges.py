"""Challenges and their standings."""

import datetime as dt

from app.engine import Size, Status
from app.errors import InvalidRequest
from app.schemas.common import Page, ResponseModel
from app.schemas.examples import examples
from app.schemas.fields import Int64, Moment
from app.schemas.games import SizeChoice
from app.schemas.open_sets import ChallengeMode
from app.schemas.players import Player


class NewChallenge(SizeChoice):
    model_config = examples(
        {"mode": "intermediate"},
        {"mode": "custom", "width": 20, "height": 12, "mines": 45, "no_guess": True},
    )

    no_guess: bool | None = None
    """Logic alone clears the board from its open region."""
    starts_at: Moment | None = None
    """Makes it a race: nobody gets the board before then, and every clock runs from then."""
    closes_at: Moment | None = None
    """7 days after the start unless given, and at most 30 days from now."""

    def size(self) -> Size:
        if size := self._size():
            return size
        raise InvalidRequest(
            "A custom challenge needs `width`, `height` and `mines`.",
            fields=self._missing_measures(),
        )


class Challenge(ResponseModel):
    id: str
    """Anyone who has it can watch, and can play with a token."""
    creator: Player | None
    """Null if they have been erased or hidden."""
    mode: ChallengeMode
    width: int
    height: int
    mines: int
    no_guess: bool
    starts_at: dt.datetime | None
    """Null unless it is a race."""
    closes_at: dt.datetime
    """Its mines stay hidden until then."""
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
