"""The SQL of scores. Each ladder is one stretch of the index `scores_in_order`."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, and_, bindparam, delete, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow, inline, put
from app.db.tables import players, scores
from app.services.accounts import Account, Player
from app.services.accounts.store import PLAYER_COLUMNS
from app.services.leaderboards.boards import Ladder, Leaderboard, Rung, Score

ORDER = scores.c[*Rung._fields]

_THEIRS = select(*scores.c["leaderboard", "period", "sort_key", "achieved_at", "game_id"]).where(
    scores.c.player_id == bindparam("player_id")
)
_THEIRS_IN_PERIODS = _THEIRS.where(
    scores.c.leaderboard.in_(bindparam("names", expanding=True)),
    scores.c.period.in_(bindparam("periods", expanding=True)),
)


class Listing(NamedTuple):
    rung: Rung
    player: Player
    game_id: str | None


def is_on(ladder: Ladder) -> ColumnElement[bool]:
    named = (scores.c[name] == value for name, value in ladder._asdict().items())
    return and_(*named, ~scores.c.hidden)


async def list_scores(
    connection: AsyncConnection, player_id: str, boards: Collection[Leaderboard] | None
) -> list[Score]:
    """The player's scores on these leaderboards, or on all."""
    if boards is None:
        rows = await connection.execute(_THEIRS, {"player_id": player_id})
    else:
        names, periods = {each.name for each in boards}, {each.period for each in boards}
        which = {"player_id": player_id, "names": list(names), "periods": list(periods)}
        rows = await connection.execute(_THEIRS_IN_PERIODS, which)
    found = [_score_of(row) for row in rows]
    # The query also gives each name in each other period.
    return found if boards is None else [score for score in found if score.board in boards]


def _score_of(row: AnyRow) -> Score:
    board = Leaderboard(row.leaderboard, row.period)
    return Score(board, board.sign * row.sort_key, row.achieved_at, row.game_id)


async def save_scores(connection: AsyncConnection, account: Account, new: Iterable[Score]) -> None:
    rows = [
        {
            "player_id": account.id,
            "leaderboard": score.board.name,
            "period": score.board.period,
            "kind": account.kind,
            "hidden": account.hidden,
            "sort_key": score.sort_key,
            "achieved_at": score.achieved_at,
            "game_id": score.game_id,
        }
        for score in new
    ]
    await put(connection, scores, rows)


async def delete_scores(
    connection: AsyncConnection, player_id: str, boards: Collection[Leaderboard]
) -> None:
    if boards:
        one = delete(scores).filter_by(
            player_id=player_id, leaderboard=bindparam("name"), period=bindparam("of")
        )
        await connection.execute(one, [{"name": name, "of": period} for name, period in boards])


async def set_hidden(connection: AsyncConnection, player_id: str, *, hidden: bool) -> None:
    await connection.execute(update(scores).filter_by(player_id=player_id).values(hidden=hidden))


async def lists_game(
    connection: AsyncConnection, player_id: str, names: Collection[str], game_id: str
) -> bool:
    query = select(scores.c.hidden).filter_by(player_id=player_id, game_id=game_id)
    return await connection.scalar(query.where(scores.c.leaderboard.in_(names)).limit(1)) is False


async def list_below(
    connection: AsyncConnection, ladder: Ladder, rung: Rung | None, *, limit: int
) -> list[Listing]:
    """The next scores after `rung`, or the first of all."""
    query = select(scores).where(is_on(ladder)).order_by(*ORDER).limit(inline(limit))
    return await _listings(connection, query.where(tuple_(*ORDER) > rung) if rung else query)


async def list_above(
    connection: AsyncConnection, ladder: Ladder, rung: Rung, *, limit: int
) -> list[Listing]:
    query = select(scores).where(is_on(ladder), tuple_(*ORDER) < rung)
    upwards = query.order_by(*(column.desc() for column in ORDER))
    return await _listings(connection, upwards.limit(inline(limit)))


async def list_players(
    connection: AsyncConnection, ladder: Ladder, player_ids: Collection[str]
) -> list[Listing]:
    # Only the primary key is asked for, and the limit keeps the other conditions outside.
    # With those, a planner might walk the whole ladder in search of these few players.
    theirs = select(scores).filter_by(leaderboard=ladder.leaderboard, period=ladder.period)
    few = theirs.where(scores.c.player_id.in_(player_ids)).limit(len(player_ids)).subquery()
    return await _listings(connection, select(few).filter_by(kind=ladder.kind, hidden=False))


async def _listings(connection: AsyncConnection, query: Select[*tuple[Any, ...]]) -> list[Listing]:
    """Best first. Players are joined after the limit, so no plan reads more than it shows."""
    few = query.subquery()
    joined = select(*few.c[*Rung._fields, "game_id"], *PLAYER_COLUMNS)
    rows = await connection.execute(joined.join_from(few, players, players.c.id == few.c.player_id))
    return sorted(
        (Listing(Rung(*row[:3]), Player(*row[4:]), row[3]) for row in rows),
        key=lambda each: each.rung,
    )
