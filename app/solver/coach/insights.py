"""Reviews, summed: how a player's games are lost, and which technique would help them most."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from statistics import median

from app.engine import Move, Status
from app.formats import TimedMove
from app.solver.coach.explanation import TECHNIQUES
from app.solver.coach.review import JudgedMove, Review
from app.solver.results import Result

# Those that can prove a cell safe, simplest first.
_TECHNIQUES = TECHNIQUES[TECHNIQUES.index("satisfied") :]
# Of one technique in one game. Only a board larger than expert has more, and keeps a sample.
_MOST_TIMES = 400

_HABITUAL_MISSES = 2
_HABITUAL_MISS_RATE = 0.1
_LEAST_TIMES_TO_BE_SLOW = 3
_SLOW = 1.75
# Counting takes anybody longer than seeing a pattern does.
_TIME_ALLOWED = {"enumeration": 2, "mine_count": 2}


@dataclass(frozen=True, slots=True)
class GameSummary:
    """What insights need of one review. The service stores it, so a new field needs a default."""

    won: bool
    expected_wins: float
    losing_verdict: str | None
    # The rest is by technique.
    used: dict[str, int]
    missed: dict[str, int]
    think_ms: dict[str, list[int]]
    finding_ms: dict[str, list[int]]


@dataclass(frozen=True, slots=True)
class Losses:
    """How many games a move of each verdict has lost."""

    blunder: int
    needless_guess: int
    weaker_guess: int
    best_guess: int


@dataclass(frozen=True, slots=True)
class TechniqueUse:
    technique: str
    used: int
    missed: int
    median_think_ms: int | None


@dataclass(frozen=True, slots=True)
class Insights(Result):
    games: int
    won: int
    expected_wins: float
    losses: Losses
    techniques: list[TechniqueUse]
    weakest: str | None


def summarize(review: Review, moves: Sequence[Move | TimedMove]) -> GameSummary:
    """The little that `insights` needs of a review, and of the moves that it judged."""
    safe = [move for move in review.moves if move.verdict == "safe"]
    think_ms = defaultdict(list)
    for move in safe:
        if move.technique and move.think_ms is not None:
            think_ms[move.technique].append(move.think_ms)
    won = review.status is Status.WON
    return GameSummary(
        won=won,
        expected_wins=won - sum(map(_luck, review.moves), 0.0),
        losing_verdict=next((move.verdict for move in review.moves if move.hit_cells), None),
        used=dict(Counter(move.technique for move in safe if move.technique)),
        missed=dict(Counter(move.lesson.technique for move in review.moves if move.lesson)),
        think_ms={name: _sample(times) for name, times in think_ms.items()},
        finding_ms=_finding_times(review, moves),
    )


def insights(summaries: Iterable[GameSummary]) -> Insights:
    """What one player's games add up to.

    >>> from app.engine import dig, layout_game
    >>> from app.solver import review
    >>> moves = [dig(1, 0)]
    >>> toss = insights([summarize(review(layout_game(["*."]), moves), moves)])
    >>> toss.won, toss.expected_wins
    (1, 0.5)
    """
    games = list(summaries)
    lost_by = Counter(game.losing_verdict for game in games)
    techniques = [_use_of(name, games) for name in _TECHNIQUES]
    expected_wins = sum(game.expected_wins for game in games)
    return Insights(
        games=len(games),
        won=sum(game.won for game in games),
        # Lucky guesses in a game that was then thrown away can take it below 0.
        expected_wins=round(float(min(max(expected_wins, 0), len(games))), 2),
        losses=Losses(*(lost_by[verdict] for verdict in Losses.__dataclass_fields__)),
        techniques=techniques,
        weakest=_weakest(techniques, games),
    )


def _luck(move: JudgedMove) -> float:
    """The chance of winning after a move's result was seen, less that chance just before.

    It averages 0 over the two results, however rough the estimate of that chance is.
    """
    risk = move.mine_probability
    if not risk or risk == 1 or move.win_estimate is None:
        return 0.0
    if_survived = min(move.win_estimate / (1 - risk), 1.0)
    return (risk - 1 if move.hit_cells else risk) * if_survived


def _finding_times(review: Review, moves: Sequence[Move | TimedMove]) -> dict[str, list[int]]:
    """The longest pause between the dig before a pattern and the first dig that used it.

    `think_ms` would hide a slow pattern. A player flags its mines first, and the further cells
    that it proves take no thought.
    """
    found = defaultdict(list)
    for number, (before, move) in enumerate(pairwise(review.moves), 1):
        recent = [each.technique for each in review.moves[max(0, number - 2) : number]]
        if move.verdict != "safe" or not move.technique or move.technique in ("satisfied", *recent):
            continue
        clicks = moves[before.index : move.index + 1]
        times = [each.at_ms for each in clicks if isinstance(each, TimedMove)]
        pauses = [b - a for a, b in pairwise(times) if a is not None and b is not None]
        if pauses:
            found[move.technique].append(int(max(0, *pauses)))
    return {name: _sample(times) for name, times in found.items()}


def _sample(times: list[int]) -> list[int]:
    """At most _MOST_TIMES of them, with about the same median."""
    step = -(-len(times) // _MOST_TIMES)
    return sorted(times)[step // 2 :: step]


def _use_of(technique: str, games: Sequence[GameSummary]) -> TechniqueUse:
    times = list(chain.from_iterable(game.think_ms.get(technique, ()) for game in games))
    return TechniqueUse(
        technique,
        used=sum(game.used.get(technique, 0) for game in games),
        missed=sum(game.missed.get(technique, 0) for game in games),
        median_think_ms=round(median(times)) if times else None,
    )


def _weakest(techniques: Sequence[TechniqueUse], games: Sequence[GameSummary]) -> str | None:
    """A habit of missing one loses games, so it comes before a slow one, and that before a slip."""
    missed = [each for each in techniques if each.missed]
    habits = [
        each
        for each in missed
        if each.missed >= max(_HABITUAL_MISSES, _HABITUAL_MISS_RATE * (each.used + each.missed))
    ]
    return _most_missed(habits) or _slowest(games) or _most_missed(missed)


def _most_missed(techniques: Sequence[TechniqueUse]) -> str | None:
    return max(techniques, key=lambda each: each.missed).technique if techniques else None


def _slowest(games: Sequence[GameSummary]) -> str | None:
    """Of those found far more slowly than the others, the one that costs most time in all."""
    paces, counts = {}, {}
    for name in _TECHNIQUES:
        times = [ms for game in games for ms in game.finding_ms.get(name, ())]
        if len(times) >= _LEAST_TIMES_TO_BE_SLOW:
            paces[name], counts[name] = median(times) / _TIME_ALLOWED.get(name, 1), len(times)
    time_lost = {}
    for name, pace in paces.items():
        others = [paces[other] for other in paces if other != name]
        # Single numbers are the quickest for everybody, so they are the standard of last resort.
        usual = median(others) if others else _use_of("satisfied", games).median_think_ms
        if usual is not None and pace > _SLOW * usual:
            time_lost[name] = counts[name] * (pace - usual)
    return max(time_lost, key=time_lost.__getitem__, default=None)
