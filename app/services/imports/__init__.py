"""Keeps games that were played elsewhere. Once stored, they are games like any other."""

import hashlib
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine, solver
from app.engine import FirstDig, GameState
from app.errors import InvalidRequest
from app.formats.recorded import RecordedGame
from app.runtime import Runtime
from app.runtime.idempotency import Key
from app.services import games
from app.services.accounts import Account, Player
from app.services.games import IMPORTED, Answer, Click, SavedGame
from app.services.imports import store

_LONGEST_GAME_MS = 365 * 24 * 3600 * 1000


@dataclass(frozen=True, slots=True)
class _Checked:
    end: GameState
    log: str
    wasted_clicks: int
    elapsed_ms: int | None
    # The same for the same game, however its request was written.
    digest: bytes


async def import_game(
    runtime: Runtime, *, player: Player, recorded: RecordedGame, key: Key | None
) -> Answer:
    """A game that the player has imported before is answered again, and not stored twice."""
    size = sum(map(len, recorded.layout)) + len(recorded.moves) + len(recorded.wasted)
    checked = await runtime.work.run(partial(_check, recorded), size=10 * size)

    async def begin(
        connection: AsyncConnection, account: Account, now: datetime
    ) -> tuple[SavedGame, bool]:
        known_id = await store.find_id(connection, account.id, checked.digest)
        if known_id and (known := await games.store.find(connection, known_id)):
            return known, False
        game = _as_saved(checked, account.id, now)
        await games.store.insert_all(connection, [game])
        await store.add_clicks_and_digest(connection, game, checked.log, checked.digest)
        return game, True

    return await games.start(runtime, player=player, key=key, begin=begin)


def _check(recorded: RecordedGame) -> _Checked:
    played = solver.play_layout(
        recorded.layout,
        recorded.moves,
        opening=recorded.opening,
        first_dig=recorded.first_dig or FirstDig.OPENING,
        wasted=recorded.wasted,
    )
    if not played.state.is_over:
        raise InvalidRequest(
            "These moves neither win nor lose the game, and only such a game can be imported. "
            "POST /v1/analysis/review judges any other.",
            field="moves",
        )
    clicks = _clicks(recorded, played.changed)
    log = ",".join(map(str, clicks))
    start = played.state.layout and played.state.layout.rows, engine.restart(played.state).board
    return _Checked(
        played.state,
        log,
        wasted_clicks=len(clicks) - played.state.clicks,
        elapsed_ms=next(click.at_ms for click in reversed(clicks) if not click.is_wasted),
        digest=hashlib.shake_128(repr((start, log)).encode()).digest(16),
    )


def _clicks(recorded: RecordedGame, changed: list[bool]) -> list[Click]:
    """All in order, with times that never run backwards. A move that changed nothing is wasted."""
    placed = [(each.before_move, each[:4], True) for each in recorded.wasted]
    placed += [(number, each, not changed[number]) for number, each in enumerate(recorded.moves)]
    # The sort is stable, so a wasted click stays ahead of the move that it names.
    placed.sort(key=lambda each: each[0])
    clicks, latest = [], 0
    for _, (action, x, y, at_ms), is_wasted in placed:
        if at_ms is not None:
            at_ms = latest = max(latest, at_ms)
        clicks.append(Click(engine.Move(action, x, y), at_ms, is_wasted))
    if latest > _LONGEST_GAME_MS:
        raise InvalidRequest(
            "This game lasts over a year. Count `at_ms` from the first dig, and not from 1970.",
            field="moves",
        )
    return clicks


def _as_saved(checked: _Checked, player_id: str, now: datetime) -> SavedGame:
    """A file does not say when it was played, so the game is dated as if it had just ended."""
    ms = checked.elapsed_ms
    return replace(
        IMPORTED.start(checked.end, player_id, now),
        unranked_reason=IMPORTED.name,
        started_at=None if ms is None else now - timedelta(milliseconds=ms),
        finished_at=now,
        wasted_clicks=checked.wasted_clicks,
    )
