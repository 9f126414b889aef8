"""Bearer tokens: issuing, checking, listing and revoking them."""

import secrets
from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from app.errors import NotFound, SignUpDisabled, Unauthorized
from app.runtime import Runtime
from app.runtime.ids import new_id
from app.runtime.paging import Page, Pager, Paging, SerialPart
from app.services.accounts import players, store
from app.services.accounts.player import Player, Session, new_account

_MAX_TOKENS = 20
_KEYS: TypeAdapter[int] = TypeAdapter(SerialPart)


@dataclass(frozen=True, slots=True)
class IssuedToken:
    id: str
    token: str
    player: Player


@dataclass(frozen=True, slots=True)
class ListedToken:
    id: str
    created_at: datetime
    label: str | None
    number: int
    current: bool


async def authenticate(connection: AsyncConnection, token_digest: bytes) -> Session:
    """Nothing is cached, so a revoked token stops at once."""
    if session := await store.find_session(connection, token_digest):
        return session
    raise Unauthorized.unknown_token()


async def sign_up(runtime: Runtime, *, name: str | None, kind: str) -> IssuedToken:
    if not runtime.settings.guests:
        raise SignUpDisabled("This server takes no guests. Log in to its site or app for a token.")
    async with runtime.db.write() as connection:
        account = new_account(name, kind, runtime.clock())
        await store.add(connection, account)
        return await add_token(connection, account, account.created_at)


async def issue(runtime: Runtime, *, player: Player, label: str | None) -> IssuedToken:
    async with players.write_as(runtime.db, player.id) as (connection, account):
        return await add_token(connection, account, runtime.clock(), label)


async def add_token(
    connection: AsyncConnection,
    player: Player,
    now: datetime,
    label: str | None = None,
    *,
    keep: str | None = None,
) -> IssuedToken:
    """The player must be locked, or new. Past the limit their oldest tokens go, but not `keep`."""
    held = await store.list_tokens(connection, player.id)
    excess = max(0, len(held) + 1 - _MAX_TOKENS)
    for oldest in [each for each in held if each.id != keep][:excess]:
        await store.delete_token(connection, player.id, oldest.id)
    issued = IssuedToken(new_id(), f"ms_{secrets.token_urlsafe(32)}", player)
    await store.add_token(
        connection,
        issued.token,
        id=issued.id,
        player_id=player.id,
        number=held[-1].number + 1 if held else 1,
        created_at=now,
        label=label,
    )
    return issued


async def list_tokens(runtime: Runtime, *, session: Session, paging: Paging) -> Page[ListedToken]:
    pager = Pager(paging, _KEYS, "tokens", session.player.id)
    async with runtime.db.read() as connection:
        rows = await store.list_tokens(connection, session.player.id, after=pager.after or 0)
    listed = [ListedToken(**row._asdict(), current=row.id == session.token_id) for row in rows]
    return pager.page(listed, lambda token: token.number)


async def revoke(runtime: Runtime, *, player: Player, token_id: str) -> None:
    async with players.write_as(runtime.db, player.id) as (connection, account):
        if not await store.delete_token(connection, account.id, token_id):
            raise NotFound("You have no token with this id. GET /v1/players/me/tokens lists them.")
