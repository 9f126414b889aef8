"""The SQL of contests, and of the numbers of players' attempts at them."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, Label, bindparam, case, func, literal, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app import engine
from app.db.statements import AnyRow, upsert
from app.db.tables import contests, games
from app.engine import GameState, Status


@dataclass(frozen=True, slots=True)
class Contest:
    """Every attempt starts from `state`. A daily board's `id` is its date."""

    state: GameState
    id: str
    mode: str
    no_guess: bool
    opens_at: datetime
    closes_at: datetime
    # In a race, the clock of every first attempt runs from `opens_at`.
    is_race: bool = False
    # The host made it, so a win on it is worth a reward.
    is_official: bool = False
    difficulty: str | None = None


_FIELDS = [field.name for field in fields(Contest)]
_WINS = select(func.count(case((games.c.status == Status.WON.value, 1)))).filter_by(
    player_id=bindparam("player_id"), contest_id=bindparam("contest_id")
)


def closes_at_of(contest_id: ColumnElement[str]) -> Label[datetime]:
    """A contest that was closed early is closed for a replica whose clock is behind, too."""
    long_ago = literal(datetime(2000, 1, 1, tzinfo=UTC), contests.c.closes_at.type)
    closes_at = case((contests.c.is_closed_early, long_ago), else_=contests.c.closes_at)
    return select(closes_at).where(contests.c.id == contest_id).label("closes_at")


async def add(connection: AsyncConnection, contest: Contest, **columns: object) -> None:
    """If another replica has just stored a contest with this id, that one stands."""
    row = {name: getattr(contest, name) for name in _FIELDS} | {"state": engine.pack(contest.state)}
    insert = upsert(connection.dialect, contests).on_conflict_do_nothing()
    await connection.execute(insert, row | columns)


async def find(connection: AsyncConnection, contest_id: str) -> Contest | None:
    query = select(*contests.c[*_FIELDS]).filter_by(id=contest_id)
    row = (await connection.execute(query)).first()
    return None if row is None else Contest(engine.unpack(row[0]), *row[1:])


async def is_official(connection: AsyncConnection, contest_id: str) -> bool:
    return bool(await connection.scalar(select(contests.c.is_official).filter_by(id=contest_id)))


async def has_cleared(connection: AsyncConnection, player_id: str, contest_id: str) -> bool:
    return bool(await connection.scalar(_WINS, {"player_id": player_id, "contest_id": contest_id}))


async def sum_up_attempts(connection: AsyncConnection, player_id: str, contest_id: str) -> AnyRow:
    query = select(
        func.max(games.c.attempt).label("last_attempt"),
        func.max(case((games.c.finished_at.is_(None), games.c.id))).label("unfinished_id"),
        func.max(games.c.offline_at).label("offline_at"),
    ).where(games.c.player_id == player_id, games.c.contest_id == contest_id)
    return (await connection.execute(query)).one()


async def list_live(
    connection: AsyncConnection, player_id: str, now: datetime
) -> dict[str, datetime]:
    """The contests that the player has attempted and that have not closed, with when they will."""
    attempted = select(games.c.contest_id).filter_by(player_id=player_id)
    query = select(contests.c.id, contests.c.closes_at).where(
        contests.c.id.in_(attempted.where(games.c.contest_id.is_not(None))),
        contests.c.closes_at > now,
    )
    return {row.id: row.closes_at for row in await connection.execute(query)}


async def list_attempts(
    connection: AsyncConnection, player_ids: Collection[str]
) -> dict[str, list[AnyRow]]:
    """These players' attempts, by contest."""
    query = select(
        *games.c["id", "player_id", "contest_id", "attempt", "unranked_reason"],
        *games.c["created_at", "offline_at", "finished_at"],
    ).where(games.c.player_id.in_(player_ids), games.c.contest_id.is_not(None))
    found: dict[str, list[AnyRow]] = defaultdict(list)
    for row in await connection.execute(query):
        found[row.contest_id].append(row)
    return found


async def set_attempts(
    connection: AsyncConnection, by_game: Mapping[str, tuple[int, str | None]]
) -> None:
    """Give each game a new attempt number and `unranked_reason`."""
    one = update(games).filter_by(id=bindparam("game_id"))
    # By way of negative numbers, because the unique index is checked after each row.
    for sign in (-1, 1) if by_game else ():
        rows = [
            {"game_id": game_id, "attempt": sign * number, "unranked_reason": reason}
            for game_id, (number, reason) in by_game.items()
        ]
        await connection.execute(one, rows)
