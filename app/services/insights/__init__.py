"""What a player's latest games say about them.

A game is reviewed when its player first asks, so no move waits for that, and only a small summary
of the review is kept.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from time import monotonic
from typing import NamedTuple

from pydantic import TypeAdapter

from app import solver
from app.db.statements import AnyRow
from app.runtime import Runtime
from app.services import contests, games
from app.services.accounts import Belongings, Player
from app.services.games import ClickLog, SavedGame
from app.services.insights import store

_GAMES = 100
# After this long, a request starts no other review, and reports the rest as pending.
_SECONDS_TO_REVIEW = 2
_MOST_SEARCHES = 3
_MISTAKES_A_GAME = 5
_MOST_CELLS_OF_A_MISTAKE = 2500


class MissedPosition(NamedTuple):
    """A move, counted as in the replay, that passed over a cell which this technique proves."""

    game_id: str
    move: int
    technique: str


@dataclass(frozen=True, slots=True)
class _Stored:
    summary: solver.GameSummary
    # A move and a technique each, the last first.
    mistakes: list[tuple[int, str]]


_STORED = TypeAdapter(_Stored)


async def read(
    runtime: Runtime, *, player: Player, mode: str | None
) -> tuple[solver.Insights, int]:
    """The insights of the games that are reviewed, and how many others are still pending."""
    stored, pending = await _reviewed(runtime, player.id, mode)

    def add_up() -> solver.Insights:
        return solver.insights(_STORED.validate_json(each).summary for each in stored.values())

    return await runtime.work.run(add_up, size=_size(stored)), pending


async def missed_positions(runtime: Runtime, player_id: str) -> list[MissedPosition]:
    """The player's latest needless guesses and blunders, newest first."""
    stored, _ = await _reviewed(runtime, player_id, None)

    def collect() -> list[MissedPosition]:
        return [
            MissedPosition(game_id, *mistake)
            for game_id, each in stored.items()
            for mistake in _STORED.validate_json(each).mistakes
        ]

    return await runtime.work.run(collect, size=_size(stored))


async def position_of(runtime: Runtime, missed: MissedPosition) -> solver.Position | None:
    """What the player saw before that move. None if the game has been erased."""
    if (found := await _read_game(runtime, missed.game_id)) is None:
        return None
    game, log = found
    state = await runtime.work.run(
        partial(games.state_before, game, log, missed.move),
        size=len(game.state.cells) + 10 * log.size,
    )
    return solver.Position(state.cells, state.width, state.height, state.mines)


async def _reviewed(
    runtime: Runtime, player_id: str, mode: str | None
) -> tuple[dict[str, bytes], int]:
    """The stored summaries by game, newest first, and how many games have none yet."""
    deadline = monotonic() + _SECONDS_TO_REVIEW
    stored, pending = {}, 0
    for row in await _list_reviewable(runtime, player_id, mode):
        summary = row.summary
        if summary is None and monotonic() < deadline:
            summary = await _review(runtime, row.id)
        if summary is None:
            pending += 1
        else:
            stored[row.id] = summary
    return stored, pending


async def _list_reviewable(runtime: Runtime, player_id: str, mode: str | None) -> Sequence[AnyRow]:
    """A contest's games are left out while their replays are hidden, and older ones move up."""
    hidden: set[str] = set()
    async with runtime.db.read() as connection:
        for _ in range(_MOST_SEARCHES):
            rows = await store.list_latest(connection, player_id, mode, hidden, limit=_GAMES)
            secret = await contests.secret_among(connection, rows, player_id, runtime.clock())
            hidden |= secret
            if not secret or len(rows) < _GAMES:
                break
    return [row for row in rows if row.contest_id not in hidden]


async def _review(runtime: Runtime, game_id: str) -> bytes | None:
    if (found := await _read_game(runtime, game_id)) is None:
        return None
    summary = await runtime.work.run(partial(_summarize, *found))
    async with runtime.db.write() as connection:
        await store.add(connection, game_id, summary)
    return summary


def _summarize(game: SavedGame, log: ClickLog) -> bytes:
    moves = list(log.moves)
    review = solver.review(game.state, moves, wasted=list(log.wasted))
    mistakes = [(move.index, move.lesson.technique) for move in review.moves if move.lesson]
    kept = _MISTAKES_A_GAME if len(game.state.cells) <= _MOST_CELLS_OF_A_MISTAKE else 0
    return _STORED.dump_json(_Stored(solver.summarize(review, moves), mistakes[::-1][:kept]))


async def _read_game(runtime: Runtime, game_id: str) -> tuple[SavedGame, ClickLog] | None:
    async with runtime.db.read() as connection:
        game = await games.store.find(connection, game_id)
    return (game, await games.store.read_log(runtime.db, game)) if game else None


def _size(stored: dict[str, bytes]) -> int:
    """Adding up ten bytes of summaries is about as much work as handling one cell."""
    return sum(map(len, stored.values())) // 10


# A summary belongs to its game, so it is merged and erased with that. An export has the game, from
# which the summary follows.
BELONGINGS = Belongings(("game_summaries",))
