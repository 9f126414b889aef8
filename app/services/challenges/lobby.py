"""Making, finding, joining and starting challenges."""

from collections.abc import AsyncIterator
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from functools import partial
from random import SystemRandom

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from app.engine import Size
from app.errors import (
    ChallengeClosed,
    ChallengeFull,
    ChallengeNotStarted,
    InvalidRequest,
    NotFound,
    TooManyGames,
)
from app.runtime import Runtime, idempotency
from app.runtime.idempotency import Key
from app.runtime.ids import as_id, new_id
from app.runtime.paging import IdPart, Page, Pager, Paging, TimePart
from app.services import accounts, contests, games
from app.services.accounts import Account, Belongings, Piece, Player
from app.services.challenges import store
from app.services.challenges.challenge import Challenge, Standing
from app.services.contests import Contest
from app.services.games import Answer, SavedGame

MAX_PLAYERS = 1000
_USUAL_LIFE = timedelta(days=7)
_LONGEST_LIFE = timedelta(days=30)
_KEYS: TypeAdapter[tuple[datetime, str]] = TypeAdapter(tuple[TimePart, IdPart])


async def create(
    runtime: Runtime,
    *,
    player: Player,
    mode: str,
    size: Size,
    no_guess: bool,
    starts_at: datetime | None,
    closes_at: datetime | None,
    key: Key | None,
) -> Challenge:
    async def work() -> Challenge:
        now = runtime.clock()
        window = _window(starts_at, closes_at, now)
        state = await games.new_opened_layout(runtime, size, SystemRandom(), no_guess=no_guess)
        contest = Contest(
            state, new_id(), games.CHALLENGE.name, no_guess, *window, is_race=bool(starts_at)
        )
        async with accounts.write_as(runtime.db, player.id) as (connection, creator):
            await _require_room(runtime, connection, creator, now)
            await contests.store.add(
                connection,
                contest,
                creator_id=creator.id,
                created_at=now,
                size_name=mode,
                **asdict(size),
                is_unplayed=True,
            )
            await idempotency.claim(connection, key, creator.id, contest.id.encode(), now)
            return await _get(connection, contest.id)

    async def recall(receipt: bytes) -> Challenge:
        return await get(runtime, challenge_id=receipt.decode())

    return await idempotency.once(runtime, key, work=work, recall=recall)


async def get(runtime: Runtime, *, challenge_id: str) -> Challenge:
    async with runtime.db.read() as connection:
        return await _get(connection, challenge_id)


async def list_challenges(runtime: Runtime, *, player: Player, paging: Paging) -> Page[Challenge]:
    """Those that the player made or joined, newest first."""
    pager = Pager(paging, _KEYS, "challenges", player.id)
    async with runtime.db.read() as connection:
        found = await store.list_newest(connection, player.id, pager.after, limit=pager.fetch)
    return pager.page(found, lambda each: (each.created_at, each.id))


async def join(runtime: Runtime, *, player: Player, challenge_id: str) -> Challenge:
    async with accounts.write_as(runtime.db, player.id) as (connection, account):
        await _join(await _get(connection, challenge_id), connection, account, runtime.clock())
        return await _get(connection, challenge_id)  # Again, for the new count of players.


async def start_attempt(
    runtime: Runtime, *, player: Player, challenge_id: str, key: Key | None
) -> Answer:
    async with runtime.db.read() as connection:
        contest = await contests.store.find(connection, as_id(challenge_id))

    async def begin(
        connection: AsyncConnection, account: Account, now: datetime
    ) -> tuple[SavedGame, bool]:
        challenge = await _get(connection, challenge_id)
        assert contest
        if challenge.starts_at and now < challenge.starts_at:
            raise ChallengeNotStarted(
                f"The race starts in {(challenge.starts_at - now).total_seconds():,.1f} s. Until "
                "then, POST to its /players to wait in the lobby."
            )
        await _join(challenge, connection, account, now)
        await store.mark_played(connection, challenge.id)
        return await games.find_or_add_attempt(runtime, contest, connection, account, now)

    return await games.start(runtime, player=player, key=key, begin=begin)


async def read_standings(runtime: Runtime, *, challenge_id: str) -> list[Standing]:
    async with runtime.db.read() as connection:
        await _get(connection, challenge_id)
        rows = await store.list_first_attempts(connection, challenge_id)
    return await runtime.work.run(partial(store.standings_of, rows), size=store.size_of(rows))


async def _get(connection: AsyncConnection, challenge_id: str) -> Challenge:
    challenge = await store.find(connection, challenge_id)
    if challenge is None:
        raise NotFound("No challenge has this id.")
    return challenge


async def _require_room(
    runtime: Runtime, connection: AsyncConnection, creator: Account, now: datetime
) -> None:
    most = runtime.settings.max_unfinished_games
    if await store.count_open(connection, creator.id, now, since=now - _LONGEST_LIFE) >= most:
        raise TooManyGames(f"A player may have {most:,} open challenges. Let some close first.")


async def _join(
    challenge: Challenge, connection: AsyncConnection, account: Account, now: datetime
) -> None:
    if now >= challenge.closes_at:
        raise ChallengeClosed("This challenge has closed. Make a new one for a rematch.")
    if await store.has_joined(connection, challenge.id, account.id):
        return
    if await store.lock_and_count_players(connection, challenge.id) >= MAX_PLAYERS:
        raise ChallengeFull(f"This challenge has its {MAX_PLAYERS:,} players.")
    await store.add_player(connection, challenge, account.id)


def _window(
    starts_at: datetime | None, closes_at: datetime | None, now: datetime
) -> tuple[datetime, datetime]:
    """When the challenge opens and closes."""
    latest = now + _LONGEST_LIFE
    if starts_at and not now <= starts_at < latest:
        raise InvalidRequest(
            f"`starts_at` must lie in the next 30 days. The time here is {now:%Y-%m-%dT%H:%M:%SZ}.",
            field="starts_at",
        )
    opens_at = starts_at or now
    closes_at = closes_at or min(opens_at + _USUAL_LIFE, latest)
    if not opens_at < closes_at <= latest:
        raise InvalidRequest(
            "`closes_at` must lie after the start, and in the next 30 days.", field="closes_at"
        )
    return opens_at.astimezone(UTC), closes_at.astimezone(UTC)


async def _merge(_: Runtime, connection: AsyncConnection, guest: Account, account: Account) -> None:
    await store.hand_over(connection, guest.id, to=account.id)


async def _erase(_: Runtime, connection: AsyncConnection, account: Account) -> None:
    await store.hand_over(connection, account.id, to=None)


async def _export(runtime: Runtime, account: Account) -> AsyncIterator[Piece]:
    page = await list_challenges(runtime, player=account, paging=Paging(100, None))
    yield Piece("challenge", map(asdict, page.items))
    while page.next_cursor:
        page = await list_challenges(runtime, player=account, paging=Paging(100, page.next_cursor))
        yield Piece("challenge", map(asdict, page.items))


BELONGINGS = Belongings(("contests", "challenge_players"), _merge, _erase, _export)
