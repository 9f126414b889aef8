"""Finding, joining and starting challenges."""

from datetime import datetime
from functools import partial

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from app.db.statements import AnyRow
from app.errors import ChallengeClosed, ChallengeFull, ChallengeNotStarted
from app.runtime import Runtime
from app.runtime.idempotency import Key
from app.runtime.ids import as_id
from app.runtime.paging import IdPart, Page, Pager, Paging, TimePart
from app.services import accounts, contests, games
from app.services.accounts import Account, Player
from app.services.challenges import store
from app.services.challenges.challenge import MAX_PLAYERS, Challenge, Standings
from app.services.games import Answer, SavedGame

_KEYS: TypeAdapter[tuple[datetime, str]] = TypeAdapter(tuple[TimePart, IdPart])


async def get(runtime: Runtime, *, challenge_id: str) -> Challenge:
    async with runtime.db.read() as connection:
        return await store.get(connection, challenge_id)


async def list_challenges(runtime: Runtime, *, player: Player, paging: Paging) -> Page[Challenge]:
    """Those that the player made or joined, newest first."""
    pager = Pager(paging, _KEYS, "challenges", player.id)
    async with runtime.db.read() as connection:
        found = await store.list_newest(connection, player.id, pager.after, limit=pager.fetch)
    return pager.page(found, lambda each: (each.created_at, each.id))


async def read_standings(runtime: Runtime, *, challenge_id: str) -> Standings:
    async with runtime.db.read() as connection:
        challenge = await store.get(connection, challenge_id)
        rows = await store.list_first_attempts(connection, challenge_id)
    job = partial(store.standings_of, challenge, rows)
    return await runtime.work.run(job, size=store.size_of(rows))


async def join(runtime: Runtime, *, player: Player, challenge_id: str) -> Challenge:
    async with accounts.write_as(runtime.db, player.id) as (connection, account):
        await enter(connection, challenge_id, account, runtime.clock())
        return await store.get(connection, challenge_id)


async def start_attempt(
    runtime: Runtime, *, player: Player, challenge_id: str, key: Key | None
) -> Answer:
    async with runtime.db.read() as connection:
        contest = await contests.store.find(connection, as_id(challenge_id))

    async def begin(
        connection: AsyncConnection, account: Account, now: datetime
    ) -> tuple[SavedGame, bool]:
        controls = await enter(connection, challenge_id, account, now)
        if controls.is_race and now < controls.opens_at:
            raise ChallengeNotStarted(
                f"The race starts in {(controls.opens_at - now).total_seconds():,.1f} s. Until "
                "then, POST to its /players to wait in the lobby."
            )
        if controls.is_unplayed:
            await store.change(connection, challenge_id, is_unplayed=False)
        assert contest
        return await games.find_or_add_attempt(runtime, contest, connection, account, now)

    return await games.start(runtime, player=player, key=key, begin=begin)


async def enter(
    connection: AsyncConnection, challenge_id: str, account: Account, now: datetime
) -> AnyRow:
    """Seat a locked player unless they have a seat, and keep the challenge open meanwhile."""
    controls = await store.get_controls(connection, challenge_id, lock=None)
    is_new = not await store.has_joined(connection, challenge_id, account.id)
    # All who wait for a race start at once, so they share the lock.
    will_change = is_new or controls.is_unplayed
    controls = await store.get_controls(
        connection, challenge_id, lock="change" if will_change else "share"
    )
    if is_closed(controls, now) or (is_new and controls.is_closing):
        raise ChallengeClosed("This challenge has closed. Its players can ask for a rematch.")
    if is_new:
        await _require_seat(connection, controls, account)
        await store.add_player(connection, challenge_id, account.id)
    return controls


def is_closed(controls: AnyRow, now: datetime) -> bool:
    return bool(controls.is_closed_early or now >= controls.closes_at)


async def _require_seat(connection: AsyncConnection, controls: AnyRow, account: Account) -> None:
    earlier_id = controls.rematch_of
    if earlier_id and not await store.has_joined(connection, earlier_id, account.id):
        raise ChallengeFull("This is a rematch, whose seats are for the earlier game's players.")
    seats = controls.seats or MAX_PLAYERS
    if await store.count_players(connection, controls.id) >= seats:
        raise ChallengeFull(f"This challenge has its {seats:,} players.")
