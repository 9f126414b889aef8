"""The SQL of games' summaries."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from sqlalchemy import LargeBinary, Select, bindparam, func, literal, select, union_all
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow, inline, upsert
from app.db.tables import game_summaries, games
from app.services.contests.store import closes_at_of
from app.services.games import PRACTICE

_ENDINGS = ("won", "lost", "resigned")


async def list_latest(
    connection: AsyncConnection,
    player_id: str,
    mode: str | None,
    hidden_contests: Collection[str],
    *,
    limit: int,
) -> Sequence[AnyRow]:
    """Finished games that had a move, newest first, each with its `summary` if it has one."""
    query = _latest(mode, bool(hidden_contests), limit)
    values = {"player_id": player_id, "hidden": list(hidden_contests)}
    return (await connection.execute(query, values)).all()


async def add(connection: AsyncConnection, game_id: str, summary: bytes) -> None:
    """Does nothing if the game has a summary already, or has been erased."""
    row = select(games.c.id, literal(summary, LargeBinary)).filter_by(id=game_id)
    insert = upsert(connection.dialect, game_summaries).on_conflict_do_nothing()
    row = row.with_for_update(read=True, key_share=True)
    await connection.execute(insert.from_select(["game_id", "summary"], row))


@cache
def _latest(mode: str | None, hides_contests: bool, limit: int) -> Select[*tuple[Any, ...]]:
    played = select(*games.c["updated_at", "id", "contest_id"]).where(
        games.c.player_id == bindparam("player_id"),
        games.c.clicks > 0,
        # In practice the player may have seen the mines, which would spoil every figure.
        games.c.mode == inline(mode) if mode else games.c.mode != PRACTICE.name,
    )
    if hides_contests:
        played = played.where(func.coalesce(games.c.contest_id, "").not_in(bindparam("hidden")))
    played = played.order_by(games.c.updated_at.desc(), games.c.id.desc()).limit(inline(limit))
    # One short walk of an index for each status.
    walks = (played.filter_by(status=inline(each)).subquery().select() for each in _ENDINGS)
    found = union_all(*walks).subquery()
    newest = select(found).order_by(found.c.updated_at.desc(), found.c.id.desc())
    page = newest.limit(inline(limit)).subquery()
    return select(
        page.c.id,
        page.c.contest_id,
        closes_at_of(page.c.contest_id),
        select(game_summaries.c.summary).filter_by(game_id=page.c.id).label("summary"),
    ).order_by(page.c.updated_at.desc(), page.c.id.desc())
