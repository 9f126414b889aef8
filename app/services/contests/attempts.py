"""Who may see a contest's mines, and which attempt is a player's first, the only ranked one."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow
from app.runtime import Runtime
from app.services.accounts import Account, Belongings, erasure_marks
from app.services.contests import store


class _Game(Protocol):
    @property
    def contest_id(self) -> str | None: ...
    @property
    def closes_at(self) -> datetime | None: ...


async def secret_among(
    connection: AsyncConnection, games: Iterable[_Game], viewer_id: str | None, now: datetime
) -> set[str]:
    """Those of the games' contests that are still live, and that the viewer has not cleared."""
    live = {
        game.contest_id
        for game in games
        if game.contest_id and game.closes_at and now < game.closes_at
    }
    if viewer_id is None:
        return live
    return {each for each in live if not await store.has_cleared(connection, viewer_id, each)}


async def next_attempt(
    connection: AsyncConnection, account: Account, contest_id: str, last: int | None, now: datetime
) -> int:
    """A host's user who attempted the contest before erasing themselves has had their first."""
    if last is None:
        last = int(contest_id in await erasure_marks.read(connection, account.external_id, now))
    return last + 1


async def renumber(
    connection: AsyncConnection, account: Account, *guest_ids: str, now: datetime
) -> None:
    """Make all that this person has attempted one sequence for each contest, in the order begun.

    That is their own attempts, those of these guests, and those from before an erasure.
    """
    player_ids = [account.id, *guest_ids]
    seen_before = await erasure_marks.read(connection, account.external_id, now)
    changed: dict[str, tuple[int, str | None]] = {}
    for contest_id, attempts in (await store.list_attempts(connection, player_ids)).items():
        if contest_id not in seen_before and len({each.player_id for each in attempts}) == 1:
            continue
        attempts.sort(
            key=lambda each: (each.created_at, each.attempt, player_ids.index(each.player_id))
        )
        has_first = attempts[0].attempt == 1 and contest_id not in seen_before
        for number, attempt in enumerate(attempts, 1 if has_first else 2):
            spoilt = _spoilt_by(attempts[1:], attempt) if number == 1 else "retry"
            changed[attempt.id] = number, attempt.unranked_reason or spoilt
    await store.set_attempts(connection, changed)


def _spoilt_by(others: Sequence[AnyRow], first: AnyRow) -> str | None:
    """A first attempt loses its rank if another has shown its player a mine, or still could."""
    for other in others:
        shown_at = other.offline_at or other.finished_at
        if first.finished_at is None or (shown_at and shown_at < first.finished_at):
            return "offline" if other.offline_at else "retry"
    return None


async def _merge(
    runtime: Runtime, connection: AsyncConnection, guest: Account, account: Account
) -> None:
    await renumber(connection, account, guest.id, now=runtime.clock())


async def _erase(runtime: Runtime, connection: AsyncConnection, account: Account) -> None:
    live = await store.list_live(connection, account.id, runtime.clock())
    await erasure_marks.leave(connection, account.external_id, live)


BELONGINGS = Belongings(merge=_merge, erase=_erase)
