"""Gives a host's user a token, and links the guest that they have played as."""

from contextlib import suppress
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import lock_name
from app.errors import CannotLink
from app.runtime import Runtime
from app.services import accounts, contests, player_data, results
from app.services.accounts import Account, IssuedToken, Session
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
                guest = await _find_guest(connection, guest_token) if guest_token else None
                account = await _find_or_link(runtime, connection, external_id, name, guest)
                issued = await accounts.add_token(
                    connection, account, runtime.clock(), keep=guest.token_id if guest else None
                )
    if guest_token:
        await player_data.finish_departures(runtime, merged_into=issued.player.id)
    return issued


async def _find_or_link(
    runtime: Runtime,
    connection: AsyncConnection,
    external_id: str,
    name: str | None,
    session: Session | None,
) -> Account:
    """The user's player, locked."""
    known = await accounts.store.list_accounts(connection, external_id=external_id)
    known_id = known[0].id if known else None
    guest_id = session.player.id if session else known_id
    if guest_id is None:
        new = accounts.new_account(name, "human", runtime.clock())
        await accounts.store.add(connection, new)
        return await _adopt(runtime, connection, new, external_id, new.name)
    if guest_id == known_id:  # There is no guest, or they have been linked already.
        if locked := await accounts.store.find(connection, guest_id, lock=True):
            return locked
        raise TryAgain

    both = await player_data.lock_with_games(connection, {guest_id, known_id or guest_id})
    guest = _require_guest(both[guest_id])
    if known_id:
        return await player_data.merge(runtime, connection, guest, both[known_id])
    return await _adopt(runtime, connection, guest, external_id, name)


async def _adopt(
    runtime: Runtime,
    connection: AsyncConnection,
    guest: Account,
    external_id: str,
    name: str | None,
) -> Account:
    """Make a guest the host's user. That user may have erased themselves, and so have a past."""
    sanctions = await accounts.erasure_marks.take_sanctions(connection, external_id)
    user = replace(guest, external_id=external_id, hidden=guest.hidden or "hidden" in sanctions)
    if "name_locked" in sanctions:  # They must not get round the lock by naming a new guest.
        user = replace(user, name=name or accounts.generated_name(), name_locked=True)
    await player_data.save_account(connection, guest, user)
    await contests.renumber(connection, user, now=runtime.clock())
    await results.recount_contests(connection, user)
    return user


async def _find_guest(connection: AsyncConnection, token: str) -> Session:
    if session := await accounts.store.find_session(connection, accounts.store.digest(token)):
        return session
    raise CannotLink("`guest_token` is unknown or revoked. Log the user in without it.")


def _require_guest(account: Account) -> Account:
    if account.external_id is not None:
        raise CannotLink("`guest_token` belongs to another of your users. Log in without it.")
    if account.kind != "human":
        raise CannotLink("`guest_token` belongs to a bot, and your users are ranked as humans.")
    return account
