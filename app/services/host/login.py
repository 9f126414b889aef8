"""Gives a host's user a token, and links the guest that they have played as."""

from contextlib import suppress
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import lock_name
from app.errors import CannotLink
from app.runtime import Runtime
from app.services import accounts, player_data
from app.services.accounts import Account, IssuedToken
from app.services.player_data import TryAgain


async def log_in(
    runtime: Runtime, *, external_id: str, name: str | None, guest_token: str | None
) -> IssuedToken:
    issued = None
    while issued is None:
        with suppress(TryAgain):
            async with runtime.db.write() as connection:
                # A new user has no row to lock yet.
                await lock_name(connection, f"user {external_id}")
                account = await _find_or_link(runtime, connection, external_id, name, guest_token)
                issued = await accounts.add_token(connection, account, runtime.clock())
    if guest_token:
        await player_data.finish_departures(runtime, merged_into=issued.player.id)
    return issued


async def _find_or_link(
    runtime: Runtime,
    connection: AsyncConnection,
    external_id: str,
    name: str | None,
    guest_token: str | None,
) -> Account:
    """The user's player, locked."""
    known = await accounts.store.list_accounts(connection, external_id=external_id)
    known_id = known[0].id if known else None
    guest_id = await _guest_id(connection, guest_token) if guest_token else known_id
    if guest_id is None:
        account = replace(
            accounts.new_account(name, "human", runtime.clock()), external_id=external_id
        )
        await accounts.store.add(connection, account)
        return await player_data.apply_erasure_marks(connection, account, runtime.clock())
    if guest_id == known_id:  # There is no guest, or they have been linked already.
        if locked := await accounts.store.find(connection, guest_id, lock=True):
            return locked
        raise TryAgain

    both = await player_data.lock_with_games(connection, {guest_id, known_id or guest_id})
    guest = _require_guest(both[guest_id])
    if known_id:
        return await player_data.merge(runtime, connection, guest, both[known_id])
    adopted = replace(guest, external_id=external_id)
    await accounts.store.save(connection, adopted)
    return await player_data.apply_erasure_marks(connection, adopted, runtime.clock())


async def _guest_id(connection: AsyncConnection, token: str) -> str:
    session = (await accounts.store.find_sessions(connection, [token])).get(token)
    if session is None:
        raise CannotLink("`guest_token` is unknown or revoked. Log the user in without it.")
    return session.player.id


def _require_guest(account: Account) -> Account:
    if account.external_id is not None:
        raise CannotLink("`guest_token` belongs to another of your users. Log in without it.")
    if account.kind != "human":
        raise CannotLink("`guest_token` belongs to a bot, and your users are ranked as humans.")
    return account
