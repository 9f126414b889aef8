"""Each mode's rules: how it starts, what it counts for and why it is unranked."""

import datetime as dt
import random
from dataclasses import dataclass, replace
from typing import ClassVar

from app import engine
from app.engine import FirstDig, GameState, Size, Status
from app.errors import ChallengeStillLive, DailyStillLive, MinesweeperError, SpareTooEarly
from app.runtime.ids import new_id
from app.services.contests import Contest
from app.services.games.game import SavedGame, elapsed_ms

_FASTEST_HUMAN_BBBV_PER_SECOND = 15


@dataclass(frozen=True, slots=True)
class Setup:
    """What a player asks to play on: a size to place mines in, or the rows of a layout."""

    mode: "Classic"
    board: Size | list[str]
    seed: str | None = None
    no_guess: bool = False
    first_dig: FirstDig = FirstDig.OPENING
    difficulty: str | None = None


@dataclass(frozen=True)
class Mode:
    """The defaults, under which a win counts for nothing."""

    name: str
    # The least 3BV that the community's rankings accept at this size.
    least_bbbv: int = 0
    # Whether its games are alike enough for a faster one to be a personal best.
    compares_times: ClassVar[bool] = True
    # Whether each win without a seed adds one to `wins`.
    counts_wins: ClassVar[bool] = False
    # Whether its games are in their player's totals, and in the host's feed.
    is_counted: ClassVar[bool] = True

    def unranked_reason(self, game: SavedGame, now: dt.datetime) -> str | None:
        """The first reason that applies. A finished game keeps the one that it ended with."""
        if game.finished_at:
            return game.unranked_reason
        return self._own_reason(game, max(now, game.updated_at)) or game.unranked_reason

    def finish(self, game: SavedGame, *, human: bool, in_one_request: bool) -> SavedGame:
        """Settle the end and the ranking of a game whose last change ended it."""
        now = game.updated_at
        reason, disqualified = self.unranked_reason(game, now), game.disqualified
        if game.state.status is Status.WON:
            bbbv, ms = game.state.bbbv, elapsed_ms(game) or 0
            if bbbv < self.least_bbbv:
                reason = reason or "low_3bv"
            if in_one_request or (human and bbbv * 1000 > _FASTEST_HUMAN_BBBV_PER_SECOND * ms):
                reason = reason or "implausible_speed"
                disqualified = disqualified or bool(game.fair)
        return replace(game, finished_at=now, unranked_reason=reason, disqualified=disqualified)

    def check_move(self, game: SavedGame, now: dt.datetime) -> None:
        """Raise if the mode allows no move now."""

    def counted_date(self, game: SavedGame) -> dt.date | None:
        """The date that this win adds to the player's streak."""
        return None

    def spoiler_refusal(self, game: SavedGame) -> MinesweeperError:
        raise NotImplementedError("Only a contest keeps its mines secret.")

    def _own_reason(self, game: SavedGame, now: dt.datetime) -> str | None:
        raise NotImplementedError

    def _new_game(self, state: GameState, player_id: str, now: dt.datetime) -> SavedGame:
        return SavedGame(state, new_id(), player_id, self.name, created_at=now, updated_at=now)


class Classic(Mode):
    """One of the three classic sizes, on a layout of the player's own."""

    counts_wins = True

    def first_state(self, setup: Setup) -> GameState:
        if not isinstance(setup.board, Size):
            return engine.layout_game(setup.board)
        if setup.seed is not None:
            return engine.seeded_game(setup.board, setup.seed)
        return engine.new_game(setup.board, random.SystemRandom(), first_dig=setup.first_dig)

    def start(self, setup: Setup, state: GameState, player_id: str, now: dt.datetime) -> SavedGame:
        return replace(
            self._new_game(state, player_id, now),
            seed=setup.seed,
            no_guess=setup.no_guess,
            difficulty=setup.difficulty,
            fair=self.name in engine.CLASSIC_SIZES and setup.seed is None and not setup.difficulty,
        )

    def _own_reason(self, game: SavedGame, now: dt.datetime) -> str | None:
        if game.seed is not None:
            return "seeded"
        return "difficulty" if game.difficulty else None


class Custom(Classic):
    counts_wins = False  # A tiny board would make wins easy to farm.

    def _own_reason(self, game: SavedGame, now: dt.datetime) -> str | None:
        return "custom"


class Shared(Mode):
    """Numbered attempts at a contest. Only a first attempt that ends in time is ranked."""

    def start(self, contest: Contest, attempt: int, player_id: str, now: dt.datetime) -> SavedGame:
        return replace(
            self._new_game(contest.state, player_id, now),
            contest_id=contest.id,
            closes_at=contest.closes_at,
            attempt=attempt,
            no_guess=contest.no_guess,
            difficulty=contest.difficulty,
        )

    def _own_reason(self, game: SavedGame, now: dt.datetime) -> str | None:
        if game.offline_at:
            return "offline"
        # Also for an attempt that was begun in time, because by now others' replays are public.
        if game.closes_at and now >= game.closes_at:
            return "archive"
        return None if game.attempt == 1 else "retry"


class Dated(Shared):
    """A game for a date: an attempt at its board, or a spare with a layout of its own.

    A spare is always offline. An attempt is offline once its device has been given the layout.
    """

    def start(self, contest: Contest, attempt: int, player_id: str, now: dt.datetime) -> SavedGame:
        game = super().start(contest, attempt, player_id, now)
        return replace(game, date=dt.date.fromisoformat(contest.id))

    def start_spare(
        self, state: GameState, day: dt.date, player_id: str, now: dt.datetime, *, no_guess: bool
    ) -> SavedGame:
        game = self._new_game(state, player_id, now)
        return replace(game, date=day, offline_at=now, no_guess=no_guess)

    def check_move(self, game: SavedGame, now: dt.datetime) -> None:
        assert game.date
        if now < engine.opens_at(game.date):
            raise SpareTooEarly(
                f"This board is for {game.date}. Send its moves from 10:00 UTC on the day before."
            )

    def counted_date(self, game: SavedGame) -> dt.date | None:
        """A game that was offline before its date closed counts until 7 days after that."""
        assert game.date
        taken_at = max(game.offline_at or game.created_at, engine.opens_at(game.date))
        counts = engine.clear_counts(
            game.date, won_at=game.updated_at, created_at=taken_at, offline=bool(game.offline_at)
        )
        return game.date if counts else None

    def spoiler_refusal(self, game: SavedGame) -> MinesweeperError:
        return DailyStillLive(
            f"This would show the mines of {game.date}. Clear that board, or wait until it closes."
        )


class Challenge(Shared):
    compares_times = False

    def start(self, contest: Contest, attempt: int, player_id: str, now: dt.datetime) -> SavedGame:
        """The clock runs once the board is handed out. In a race, first attempts share a start."""
        started_at = contest.opens_at if contest.is_race and attempt == 1 else now
        return replace(super().start(contest, attempt, player_id, now), started_at=started_at)

    def spoiler_refusal(self, game: SavedGame) -> MinesweeperError:
        return ChallengeStillLive(
            "This would show the challenge's mines. Clear its board, or wait until it closes."
        )


class Uncounted(Mode):
    """A game whose player may have known the mines, so that it counts for nothing at all."""

    is_counted = False

    def start(self, state: GameState, player_id: str, now: dt.datetime) -> SavedGame:
        return self._new_game(state, player_id, now)

    def spoiler_refusal(self, game: SavedGame) -> MinesweeperError:
        return ChallengeStillLive("This would show the mines of a contest. Wait until it closes.")

    def _own_reason(self, game: SavedGame, now: dt.datetime) -> str | None:
        return self.name


# The modes that `POST /v1/games` starts from a `Setup`.
OWN_MODES = {
    mode.name: mode
    for mode in (
        Classic("beginner", least_bbbv=2),
        Classic("intermediate", least_bbbv=30),
        Classic("expert", least_bbbv=100),
        Custom("custom"),
    )
}
DAILY = Dated("daily", least_bbbv=30)
CHALLENGE = Challenge("challenge")
SPARE = Dated("spare")
PRACTICE = Uncounted("practice")
IMPORTED = Uncounted("imported")
MODES = {
    mode.name: mode for mode in (*OWN_MODES.values(), DAILY, CHALLENGE, SPARE, PRACTICE, IMPORTED)
}


def mode_of(game: SavedGame) -> Mode:
    return MODES[game.mode]
