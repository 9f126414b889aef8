"""Merging a guest into another player."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow
from app.runtime import Runtime
from app.services import accounts, challenges, leaderboards, results
from app.services.accounts import Account, erasure_marks
from app.services.games import ContestId
from app.services.player_data import store


@dataclass(frozen=True, slots=True)
class PlayerMerged:
    account: Account
    guest_id: str
    at: datetime


class TryAgain(Exception):
    """Another request changed one of the players meanwhile. Roll back and start over."""


async def lock_with_games(
    connection: AsyncConnection, player_ids: Collection[str]
) -> dict[str, Account]:
    """Lock these players, by id, with every game of theirs that a move could still change."""
    await store.lock_unfinished(connection, player_ids)
    locked = {}
    for player_id in sorted(player_ids):
        account = await accounts.store.find(connection, player_id, lock=True)
        if account is None:
            raise TryAgain
        locked[player_id] = account
    # A game may have begun between those locks. Its move would wait for us, so we must not wait.
    if not await store.try_to_lock_unfinished(connection, player_ids):
        raise TryAgain
    return locked


async def merge(
    runtime: Runtime, connection: AsyncConnection, guest: Account, account: Account
) -> Account:
    """Move all that counts, for two players from `lock_with_games`. `finish_departure` follows."""
    now = runtime.clock()
    if guest.hidden:
        account = await _hide(connection, account)
    await results.merge_results(connection, guest, account)
    await challenges.store.hand_over(connection, guest.id, to=account.id)

    seen_before = await erasure_marks.read(connection, account.external_id, now)
    own = await store.list_contests(connection, account.id)
    theirs = await store.list_contests(connection, guest.id)
    repeated = [each for each in theirs if each in own or str(each) in seen_before]
    await _renumber_attempts(connection, repeated, [account.id, guest.id], seen_before)
    await store.move_current_games(connection, guest.id, to=account.id, now=now)
    if repeated:
        await results.recount_contests(connection, account)

    await accounts.store.mark_merged(connection, guest.id, account.id)
    await runtime.events.emit(connection, PlayerMerged(account, guest.id, now))
    return account


async def apply_erasure_marks(
    connection: AsyncConnection, account: Account, now: datetime
) -> Account:
    """For a locked player who has just been given an `external_id`, which may have a past."""
    assert account.external_id
    if await erasure_marks.take_hidden(connection, account.external_id):
        account = await _hide(connection, account)
    if seen_before := await erasure_marks.read(connection, account.external_id, now):
        contests = await store.list_contests(connection, account.id)
        repeated = [each for each in contests if str(each) in seen_before]
        await _renumber_attempts(connection, repeated, [account.id], seen_before)
        await results.recount_contests(connection, account)
    return account


async def _hide(connection: AsyncConnection, account: Account) -> Account:
    await leaderboards.set_hidden(connection, account, hidden=True)
    hidden = replace(account, hidden=True)
    await accounts.store.save(connection, hidden)
    return hidden


async def _renumber_attempts(
    connection: AsyncConnection,
    contests: Collection[ContestId],
    player_ids: Sequence[str],
    seen_before: Collection[str],
) -> None:
    """Make these players' attempts at each contest one sequence, in the order they were begun."""

    def begun(attempt: AnyRow) -> tuple[object, ...]:
        return attempt.created_at, attempt.attempt, player_ids.index(attempt.player_id)

    numbers: dict[str, int] = {}
    for contest, attempts in (await store.list_attempts(connection, player_ids, contests)).items():
        attempts.sort(key=begun)
        # Number 1 is the ranked attempt, so it goes only to one that had that number already.
        keeps_first = attempts[0].attempt == 1 and str(contest) not in seen_before
        numbers |= {each.id: n for n, each in enumerate(attempts, 1 if keeps_first else 2)}
    await store.set_attempts(connection, numbers)
