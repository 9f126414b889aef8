"""Bearer tokens: who is calling, and the ways to get a token."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db import Database
from app.db.tables import tokens
from app.errors import NotFound, Unauthorized
from app.services import players
from app.services.clock import Clock
from app.services.ids import as_id, new_id
from app.services.paging import Page, Pager, Paging, SerialPart
from app.services.players import PLAYER_COLUMNS, Player

_MAX_TOKENS = 20
_KEYS: TypeAdapter[int] = TypeAdapter(SerialPart)
HOLDER = select(*PLAYER_COLUMNS).join(tokens).where(tokens.c.digest == bindparam("digest"))


@dataclass(frozen=True, slots=True)
class IssuedToken:
    id: str
    token: str
    player: Player


@dataclass(frozen=True, slots=True)
class ListedToken:
    id: str
    created_at: datetime
    number: int


async def authenticate(db: Database, token: str) -> Player:
    async with db.read() as connection:
        return await holder(connection, token)


async def holder(connection: AsyncConnection, token: str) -> Player:
    """The player who has this token, or Unauthorized."""
    row = (await connection.execute(HOLDER, {"digest": digest(token)})).first()
    if row is None:
        raise Unauthorized("This token is unknown or revoked. Get one from POST /v1/players.")
    return Player(*row)


async def sign_up(db: Database, *, name: str | None, kind: str, clock: Clock) -> IssuedToken:
    async with db.write() as connection:
        now = clock()
        player = await players.add(connection, name=name, kind=kind, now=now)
        return await _issue(connection, player, now)


async def issue_hosted(
    db: Database, *, external_id: str, name: str | None, clock: Clock
) -> IssuedToken:
    async with db.write() as connection:
        now = clock()
        player = await players.add_hosted(connection, external_id=external_id, name=name, now=now)
        return await _issue(connection, player, now)


async def issue(db: Database, *, player: Player, clock: Clock) -> IssuedToken:
    async with db.write() as connection:
        await players.lock(connection, player)
        return await _issue(connection, player, clock())


async def list_all(db: Database, *, player: Player, paging: Paging) -> Page[ListedToken]:
    pager = Pager(paging, _KEYS, "tokens", player.id)
    query = (
        select(tokens.c.id, tokens.c.created_at, tokens.c.number)
        .where(tokens.c.player_id == player.id, tokens.c.number > (pager.after or 0))
        .order_by(tokens.c.number)
        .limit(pager.fetch)
    )
    async with db.read() as connection:
        found = [ListedToken(*row) for row in await connection.execute(query)]
    return pager.page(found, lambda token: token.number)


async def revoke(db: Database, *, player: Player, token_id: str) -> None:
    theirs = tokens.c.player_id == player.id, tokens.c.id == as_id(token_id)
    async with db.write() as connection:
        if not (await connection.execute(delete(tokens).where(*theirs))).rowcount:
            raise NotFound("You have no token with this id. GET /v1/players/me/tokens lists them.")


async def _issue(connection: AsyncConnection, player: Player, now: datetime) -> IssuedToken:
    """The player must be locked, or new."""
    theirs = tokens.c.player_id == player.id
    numbers = sorted(await connection.scalars(select(tokens.c.number).where(theirs)))
    if len(numbers) >= _MAX_TOKENS:
        await connection.execute(delete(tokens).where(theirs, tokens.c.number == numbers[0]))
    issued = IssuedToken(new_id(), f"ms_{secrets.token_urlsafe(32)}", player)
    await connection.execute(
        insert(tokens).values(
            digest=digest(issued.token),
            id=issued.id,
            player_id=player.id,
            number=max(numbers, default=0) + 1,
            created_at=now,
        )
    )
    return issued


def digest(token: str) -> bytes:
    # A token is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).digest()
