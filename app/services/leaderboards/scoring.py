"""Changing a player's scores. The player must be locked."""

from collections import Counter
from collections.abc import AsyncIterator, Collection, Iterable, Mapping

from sqlalchemy.ext.asyncio import AsyncConnection

from app.runtime import Runtime
from app.services.accounts import Account, Belongings, Piece
from app.services.leaderboards import rank_store, store
from app.services.leaderboards.boards import Ladder, Leaderboard, Rung, Score


async def read_scores(
    connection: AsyncConnection, player_id: str, boards: Collection[Leaderboard] | None = None
) -> dict[Leaderboard, Score]:
    """The player's scores on these leaderboards, or on all."""
    return {score.board: score for score in await store.list_scores(connection, player_id, boards)}


async def add_scores(
    connection: AsyncConnection, account: Account, scores: Collection[Score]
) -> list[Score]:
    """Combine each with the player's score on its leaderboard. Returns those that changed."""
    old = await read_scores(connection, account.id, {score.board for score in scores})
    new = [score.combined(old.get(score.board)) for score in scores]
    await replace_scores(connection, account, old, new)
    return [score for score in new if score != old.get(score.board)]


async def replace_scores(
    connection: AsyncConnection,
    account: Account,
    old: Mapping[Leaderboard, Score],
    new: Collection[Score],
) -> None:
    """Store `new` in place of `old`, which must hold the present score on each of their boards."""
    came = [score for score in new if score != old.get(score.board)]
    went = set(old.values()) - set(new)
    await store.delete_scores(connection, account.id, old.keys() - {score.board for score in new})
    await store.save_scores(connection, account, came)
    if not account.hidden:
        await _note_changes(connection, account, came=came, went=went)


async def _remove_all(connection: AsyncConnection, account: Account) -> list[Score]:
    """Returns the scores that were removed."""
    old = await read_scores(connection, account.id)
    await replace_scores(connection, account, old, [])
    await rank_store.delete_cancelled_changes(connection, account.id)
    return list(old.values())


async def set_hidden(connection: AsyncConnection, account: Account, *, hidden: bool) -> None:
    """Take the player's scores off every leaderboard, or put them back. None is lost."""
    if hidden != account.hidden:
        scores = await store.list_scores(connection, account.id, None)
        await store.set_hidden(connection, account.id, hidden=hidden)
        came, went = ([], scores) if hidden else (scores, [])
        await _note_changes(connection, account, came=came, went=went)


async def _note_changes(
    connection: AsyncConnection, account: Account, *, came: Iterable[Score], went: Iterable[Score]
) -> None:
    def place(score: Score) -> tuple[Ladder, Rung]:
        return Ladder(*score.board, account.kind), Rung(
            score.sort_key, score.achieved_at, account.id
        )

    changes = Counter(map(place, came))
    changes.subtract(map(place, went))
    await rank_store.add_changes(connection, changes)


async def _merge(_: Runtime, connection: AsyncConnection, guest: Account, account: Account) -> None:
    await add_scores(connection, account, await _remove_all(connection, guest))


async def _erase(_: Runtime, connection: AsyncConnection, account: Account) -> None:
    await _remove_all(connection, account)


async def _export(runtime: Runtime, account: Account) -> AsyncIterator[Piece]:
    async with runtime.db.read() as connection:
        scores = await read_scores(connection, account.id)
    lines = (
        {
            "leaderboard": board.name,
            "period": board.period or "all",
            "value": score.value,
            "achieved_at": score.achieved_at,
            "game_id": score.game_id,
        }
        for board, score in sorted(scores.items())
    )
    yield Piece("score", lines)


BELONGINGS = Belongings(("scores", "score_ranges", "score_changes"), _merge, _erase, _export)
