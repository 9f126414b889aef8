"""Which leaderboards there are, and what a score on one is."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Self

from app import engine
from app.errors import InvalidRequest, NotFound
from app.services.leaderboards import periods
from app.services.leaderboards.measures import MEASURES, WonGame

NAMES = ("wins", *engine.CLASSIC_SIZES, "streak")
_DEFAULTS = ("standard", "time")


class Leaderboard(NamedTuple):
    """What scores are stored under.

    A size's `name` has its rules and its measure, as in `expert/classic/speed`, unless both are
    the defaults. A daily board or a challenge is stored under its mode, with its id as `period`.
    """

    name: str
    period: str = periods.ALL_TIME

    @classmethod
    def named(cls, name: str, rules: str = "standard", by: str = "time") -> Self:
        if name not in NAMES:
            raise NotFound(f"No leaderboard has this name. There are {', '.join(NAMES)}.")
        if (rules, by) == _DEFAULTS:
            return cls(name)
        if name not in engine.CLASSIC_SIZES:
            field = "by" if rules == "standard" else "rules"
            raise InvalidRequest(
                f"Leave out `{field}`. Only beginner, intermediate and expert have a choice of it.",
                field=field,
            )
        return cls(f"{name}/{rules}/{by}")

    @classmethod
    def of_contest(cls, mode: str, contest_id: str) -> Self:
        return cls(mode, contest_id)

    @classmethod
    def in_every_period(cls, name: str, moment: datetime) -> list[Self]:
        return [cls(name, period) for period in periods.containing(moment)]

    def during(self, period: str, now: datetime) -> Self:
        """This leaderboard in the period that a request asks for."""
        if period == "all":
            return self
        name, _, by = self.parts
        if name != "wins" and not (name in engine.CLASSIC_SIZES and MEASURES[by].is_of_one_game):
            raise InvalidRequest("This leaderboard has no `period` but all.", field="period")
        return self._replace(period=periods.read(period, now))

    @property
    def parts(self) -> tuple[str, str, str]:
        """The name, `rules` and `by` that a request gives for it."""
        name, *choices = self.name.split("/")
        rules, by = choices or _DEFAULTS
        return name, rules, by

    @property
    def sign(self) -> int:
        """Turns a value into its `sort_key`, in which lower is better, and back."""
        name, _, by = self.parts
        return -1 if name in ("wins", "streak") or MEASURES[by].more_is_better else 1


WINS = Leaderboard("wins")
STREAK = Leaderboard("streak")


@dataclass(frozen=True, slots=True)
class Score:
    board: Leaderboard
    value: int
    achieved_at: datetime
    game_id: str | None = None

    @property
    def sort_key(self) -> int:
        return self.board.sign * self.value

    def combined(self, other: "Score | None") -> "Score":
        """Wins add up. Any other score is a best, and of two equal ones the earlier stands."""
        if other is None:
            return self
        if self.board.name == WINS.name:
            latest = max(self.achieved_at, other.achieved_at)
            return Score(self.board, self.value + other.value, latest)
        return min(other, self, key=lambda score: (score.sort_key, score.achieved_at))


def scores_of(won: WonGame) -> list[Score]:
    """What a win scores on the leaderboards of its contest, or of its size and rules."""
    game, at = won.game, won.game.updated_at
    if game.contest_id and won.ms is not None:
        return [Score(Leaderboard.of_contest(game.mode, game.contest_id), won.ms, at, game.id)]
    scores = []
    for by, measure in MEASURES.items():
        if (value := measure.value(won)) is None:
            continue
        board = Leaderboard.named(game.mode, game.rules, by)
        if measure.is_of_one_game:
            boards = Leaderboard.in_every_period(board.name, at)
            scores += [Score(each, value, at, game.id) for each in boards]
        else:
            scores.append(Score(board, value, at))
    return scores


class Ladder(NamedTuple):
    """The scores that are ranked together: one kind of player's, on one leaderboard."""

    leaderboard: str
    period: str
    kind: str


class Rung(NamedTuple):
    """A score's place in its ladder's order. No two scores share one."""

    sort_key: int
    achieved_at: datetime
    player_id: str
