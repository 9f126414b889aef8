"""The one way that a game changes, and the one way that a request starts one."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import TypeAlias

from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import Write, write_together
from app.engine import Move
from app.errors import GameConflict, TooManyGames
from app.runtime import Runtime, idempotency
from app.runtime.idempotency import Key
from app.services import accounts
from app.services.accounts import Account, Player
from app.services.games import answers, store
from app.services.games.answers import Answer, Outcome
from app.services.games.finding import get_own
from app.services.games.game import SavedGame
from app.services.games.modes import mode_of
from app.services.games.views import show


@dataclass(frozen=True, slots=True)
class Edit:
    """The game as it is to be, the `moves` that changed its board, and how many were read."""

    game: SavedGame
    moves: Sequence[Move] = ()
    applied: int = 0


@dataclass(slots=True)
class GameFinished:
    """Emitted with the game and its player locked. A listener fills in a win's `outcome`."""

    account: Account
    game: SavedGame
    outcome: Outcome | None = None


Preparation: TypeAlias = Callable[[], Awaitable[None]]


async def change(
    runtime: Runtime,
    *,
    player: Player,
    game_id: str,
    key: Key | None,
    decide: Callable[[SavedGame, datetime], Edit | Preparation],
) -> Answer:
    """Lock the player's game, ask `decide` what becomes of it, store that and commit.

    `decide` must be quick, because on SQLite the lock stops every other write. If it needs slow
    work first, it returns that work. The work is done with no lock held, and then `decide` is
    asked again, about the game as it is by then.
    """

    async def work() -> Answer:
        while True:
            async with runtime.db.write() as connection:
                game = await get_own(connection, player, game_id, lock=True)
                now = game.time(runtime.clock())
                try:
                    decision = decide(game, now)
                except GameConflict as conflict:
                    conflict.game = await show(connection, game, now)
                    raise
                if isinstance(decision, Edit):
                    return await _save(runtime, connection, game, decision, key, now)
            await decision()

    return await _once(runtime, key, work)


async def add(
    runtime: Runtime,
    *,
    player: Player,
    key: Key | None,
    make: Callable[[AsyncConnection, Account, datetime], Awaitable[SavedGame]],
) -> Answer:
    """Lock the player, and store the new game that `make` gives."""

    async def work() -> Answer:
        async with accounts.write_as(runtime.db, player.id) as (connection, account):
            now = runtime.clock()
            game = await make(connection, account, now)
            await require_room(runtime, connection, account, new_games=1)
            answer = Answer(await show(connection, game, now), created=True)
            await _write(connection, [store.inserting(game)], game, answer, key, now)
            return answer

    return await _once(runtime, key, work)


async def require_room(
    runtime: Runtime, connection: AsyncConnection, account: Account, *, new_games: int
) -> None:
    most = runtime.settings.max_unfinished_games
    if await store.count_unfinished(connection, account.id) + new_games > most:
        raise TooManyGames(
            f"A player may have {most:,} unfinished games. Finish or resign some of those that "
            "GET /v1/games?status=ready&status=playing lists."
        )


async def _save(
    runtime: Runtime,
    connection: AsyncConnection,
    before: SavedGame,
    edit: Edit,
    key: Key | None,
    now: datetime,
) -> Answer:
    game, writes, outcome = edit.game, [], None
    if game is not before:
        game = replace(game, version=game.version + 1, updated_at=now)
        if game.state.is_over:
            # The player's lock puts two of their wins in order, so the second sees the first.
            account = await accounts.lock(connection, game.player_id)
            game = mode_of(game).finish(
                game, human=account.kind == "human", in_one_request=before.started_at is None
            )
            finished = GameFinished(account, game)
            await runtime.events.emit(connection, finished)
            outcome = finished.outcome
        writes.append(store.updating(game))
    if edit.moves:
        writes.append(store.logging(game, edit.moves))
    answer = Answer(
        await show(connection, game, now),
        board_before=before.state.board if edit.moves else None,
        applied=edit.applied,
        outcome=outcome,
    )
    await _write(connection, writes, game, answer, key, now)
    return answer


async def _write(
    connection: AsyncConnection,
    writes: Sequence[Write],
    game: SavedGame,
    answer: Answer,
    key: Key | None,
    now: datetime,
) -> None:
    if key:
        await idempotency.claim(
            connection,
            key,
            *writes,
            owner_id=game.player_id,
            subject_id=game.id,
            answer=answers.to_record(answer),
            now=now,
        )
    elif writes:
        await write_together(connection, *writes)


async def _once(runtime: Runtime, key: Key | None, work: Callable[[], Awaitable[Answer]]) -> Answer:
    recall = partial(answers.from_record, runtime)
    return await idempotency.once(runtime, key, work=work, recall=recall)
