"""The SQL of players, tokens and erasure marks."""

import hashlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict, fields
from datetime import datetime
from typing import Any

from sqlalchemy import bindparam, delete, insert, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow, delete_some, inline, put
from app.db.tables import erasure_marks, players, tokens
from app.runtime.ids import as_id
from app.services.accounts.player import Account, Departure, Player, Session

PLAYER_COLUMNS = [players.c[field.name] for field in fields(Player)]

_ACCOUNTS = select(*(players.c[field.name] for field in fields(Account))).where(
    players.c.departure.is_(None), players.c.merged_into.is_(None)
)
_BY_ID = _ACCOUNTS.where(players.c.id == bindparam("id"))
# The weaker lock still lets other transactions insert rows that refer to the player.
_LOCK_BY_ID = _BY_ID.with_for_update(key_share=True)
_SESSION = (
    select(tokens.c.id, *PLAYER_COLUMNS).join(players).where(tokens.c.digest == bindparam("digest"))
)


async def add(connection: AsyncConnection, account: Account) -> None:
    await connection.execute(insert(players), asdict(account))


async def save(connection: AsyncConnection, account: Account) -> None:
    await connection.execute(update(players).filter_by(id=account.id).values(asdict(account)))


async def find(
    connection: AsyncConnection, player_id: str, *, lock: bool = False
) -> Account | None:
    """None also for a player who has been merged or erased."""
    query = _LOCK_BY_ID if lock else _BY_ID
    row = (await connection.execute(query, {"id": as_id(player_id)})).first()
    return None if row is None else Account(*row)


async def list_accounts(
    connection: AsyncConnection, *, external_id: str | None, after: str = "", limit: int = 1
) -> list[Account]:
    """In the order of their ids. With an `external_id` there is at most one."""
    query = _ACCOUNTS.where(players.c.id > after).order_by(players.c.id).limit(inline(limit))
    if external_id is not None:
        query = query.where(players.c.external_id == external_id)
    return [Account(*row) for row in await connection.execute(query)]


async def merged_into(connection: AsyncConnection, player_id: str) -> str | None:
    query = select(players.c.merged_into).filter_by(id=player_id)
    successor: str | None = await connection.scalar(query)
    return successor


async def list_merged(connection: AsyncConnection, player_id: str) -> list[str]:
    """The guests that the player has absorbed."""
    return list(await connection.scalars(select(players.c.id).filter_by(merged_into=player_id)))


async def mark_merged(connection: AsyncConnection, guest_id: str, into_id: str) -> None:
    """The guest's row stays, to redirect their late requests and their recovery code."""
    marked = {"name": "", "merged_into": into_id, "departure": Departure.MERGING.value}
    await connection.execute(update(players).filter_by(id=guest_id).values(marked))


async def mark_erased(connection: AsyncConnection, player_id: str) -> None:
    """Blank the rows of the player and of the guests merged into them."""
    await connection.execute(delete(tokens).filter_by(player_id=player_id))
    blank = dict.fromkeys(["external_id", "recovery_digest", "merged_into"])
    erase = update(players).values(**blank, name="", departure=Departure.ERASING.value)
    # Guests first: a batch that is moving one's games holds that row, and needs the player's.
    await connection.execute(erase.filter_by(merged_into=player_id))
    await connection.execute(erase.filter_by(id=player_id))


async def list_departing(connection: AsyncConnection, merged_into: str | None) -> list[str]:
    query = select(players.c.id).where(players.c.departure.is_not(None))
    return list(
        await connection.scalars(query.filter_by(merged_into=merged_into) if merged_into else query)
    )


async def lock_departure(
    connection: AsyncConnection, player_id: str
) -> tuple[str | None, str | None]:
    """The player's `departure` and `merged_into`."""
    query = select(players.c.departure, players.c.merged_into).filter_by(id=player_id)
    departure, merged_into = (
        await connection.execute(query.with_for_update(key_share=True))
    ).first() or (None, None)
    return departure, merged_into


async def end_merge(connection: AsyncConnection, guest_id: str) -> None:
    await connection.execute(update(players).filter_by(id=guest_id).values(departure=None))


async def delete_player(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(delete(players).filter_by(id=player_id))


async def set_recovery_code(connection: AsyncConnection, player_id: str, code: str) -> None:
    await connection.execute(
        update(players).filter_by(merged_into=player_id).values(recovery_digest=None)
    )
    await connection.execute(
        update(players).filter_by(id=player_id).values(recovery_digest=digest(code))
    )


async def find_by_recovery_code(connection: AsyncConnection, code: str) -> str | None:
    query = select(players.c.id).filter_by(recovery_digest=digest(code))
    player_id: str | None = await connection.scalar(query)
    return player_id


async def find_session(connection: AsyncConnection, token_digest: bytes) -> Session | None:
    row = (await connection.execute(_SESSION, {"digest": token_digest})).first()
    return None if row is None else Session(Player(*row[1:]), row[0], token_digest)


async def move_tokens(connection: AsyncConnection, guest_id: str, *, to: str) -> None:
    """Number both players' tokens as one list, oldest first."""
    both = tokens.c.player_id.in_([guest_id, to])
    query = select(tokens.c.digest, tokens.c.number).where(both).order_by("created_at", "number")
    if rows := (await connection.execute(query)).all():
        first = max(row.number for row in rows) + 1
        moved = [{"of": row.digest, "number": number} for number, row in enumerate(rows, first)]
        one = update(tokens).filter_by(digest=bindparam("of")).values(player_id=to)
        await connection.execute(one, moved)


async def add_token(connection: AsyncConnection, token: str, **columns: Any) -> None:
    await connection.execute(insert(tokens), {"digest": digest(token), **columns})


async def list_tokens(
    connection: AsyncConnection, player_id: str, *, after: int = 0
) -> Sequence[AnyRow]:
    """Oldest first."""
    query = select(*tokens.c["id", "created_at", "label", "number"]).filter_by(player_id=player_id)
    return (await connection.execute(query.where(tokens.c.number > after).order_by("number"))).all()


async def delete_token(connection: AsyncConnection, player_id: str, token_id: str) -> bool:
    theirs = delete(tokens).filter_by(player_id=player_id, id=as_id(token_id))
    return bool((await connection.execute(theirs)).rowcount)


async def add_marks(
    connection: AsyncConnection, user: bytes, marks: Mapping[str, datetime | None]
) -> None:
    rows = [{"digest": user, "mark": mark, "expires_at": end} for mark, end in marks.items()]
    await put(connection, erasure_marks, rows)


async def find_marks(connection: AsyncConnection, user: bytes, now: datetime) -> set[str]:
    current = or_(erasure_marks.c.expires_at.is_(None), erasure_marks.c.expires_at > now)
    return set(
        await connection.scalars(select(erasure_marks.c.mark).filter_by(digest=user).where(current))
    )


async def delete_marks(
    connection: AsyncConnection, user: bytes, marks: Collection[str]
) -> set[str]:
    """Returns those that the user had."""
    theirs = delete(erasure_marks).filter_by(digest=user).where(erasure_marks.c.mark.in_(marks))
    return set(await connection.scalars(theirs.returning(erasure_marks.c.mark)))


async def delete_expired_marks(connection: AsyncConnection, now: datetime) -> int:
    return await delete_some(connection, erasure_marks, erasure_marks.c.expires_at <= now)


def digest(secret: str) -> bytes:
    # Tokens and codes are long and random, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).digest()
