"""Making a challenge: a player's, the host's tournament, or the one rematch of another."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from random import SystemRandom

from sqlalchemy.ext.asyncio import AsyncConnection

from app.errors import InvalidRequest, NotFound, TooManyGames
from app.runtime import Runtime, idempotency
from app.runtime.idempotency import Key
from app.runtime.ids import new_id
from app.services import accounts, contests, games
from app.services.accounts import Player
from app.services.challenges import lobby, store
from app.services.challenges.challenge import Challenge, Terms
from app.services.contests import Contest

_USUAL_LIFE = timedelta(days=7)
_LONGEST_LIFE = timedelta(days=30)


async def create(
    runtime: Runtime,
    *,
    player: Player | None,
    terms: Terms,
    starts_at: datetime | None,
    closes_at: datetime | None,
    key: Key | None,
) -> Challenge:
    """Without a player, it is the host's."""

    async def work() -> str:
        contest = await _new_contest(runtime, terms, starts_at, closes_at, official=not player)
        async with accounts.write_for(runtime.db, player) as (connection, maker_id):
            await _add(runtime, connection, contest, terms, maker_id if player else None)
            await idempotency.claim(connection, key, maker_id, contest.id.encode(), runtime.clock())
        return contest.id

    return await once(runtime, key, work)


async def rematch(
    runtime: Runtime,
    *,
    player: Player,
    challenge_id: str,
    starts_at: datetime | None,
    key: Key | None,
) -> Challenge:
    """Join the challenge that follows this one. Whoever asks first makes it."""

    async def work() -> str:
        async with runtime.db.read() as connection:
            earlier = await store.get(connection, challenge_id)
            if not await store.has_joined(connection, earlier.id, player.id):
                raise NotFound("Only a player of this challenge can ask for its rematch.")
        new = None
        if earlier.rematch_id is None:
            new = await _new_contest(runtime, earlier.terms, starts_at, None, official=False)
        async with accounts.write_as(runtime.db, player.id) as (connection, account):
            # Of two players who ask at once, the second waits here and then finds the first's.
            await store.get_controls(connection, earlier.id, lock="change")
            next_id = (await store.get(connection, earlier.id)).rematch_id or earlier.rematch_id
            if next_id is None:
                assert new
                await _add(runtime, connection, new, earlier.terms, account.id, earlier.id)
                next_id = new.id
            if not await store.has_joined(connection, next_id, account.id):
                await lobby.enter(connection, next_id, account, runtime.clock())
            await idempotency.claim(connection, key, account.id, next_id.encode(), runtime.clock())
        return next_id

    return await once(runtime, key, work)


async def once(runtime: Runtime, key: Key | None, work: Callable[[], Awaitable[str]]) -> Challenge:
    """The challenge whose id `work` gives. That id is the key's receipt."""

    async def recall(receipt: bytes) -> str:
        return receipt.decode()

    challenge_id = await idempotency.once(runtime, key, work=work, recall=recall)
    return await lobby.get(runtime, challenge_id=challenge_id)


async def _new_contest(
    runtime: Runtime,
    terms: Terms,
    starts_at: datetime | None,
    closes_at: datetime | None,
    *,
    official: bool,
) -> Contest:
    window = _window(starts_at, closes_at, runtime.clock())
    state = await games.new_opened_layout(
        runtime, terms.size, SystemRandom(), no_guess=terms.no_guess, difficulty=terms.difficulty
    )
    return Contest(
        *(state, new_id(), games.CHALLENGE.name, terms.no_guess, *window),
        is_race=starts_at is not None,
        is_official=official,
        difficulty=terms.difficulty,
    )


async def _add(
    runtime: Runtime,
    connection: AsyncConnection,
    contest: Contest,
    terms: Terms,
    creator_id: str | None,
    rematch_of: str | None = None,
) -> None:
    now, most = runtime.clock(), runtime.settings.max_unfinished_games
    since = now - _LONGEST_LIFE
    if creator_id and await store.count_open(connection, creator_id, now, since=since) >= most:
        raise TooManyGames(f"A player may have {most:,} open challenges. Close some first.")
    await contests.store.add(
        connection,
        contest,
        creator_id=creator_id,
        created_at=now,
        size_name=terms.mode,
        **asdict(terms.size),
        seats=terms.seats,
        rematch_of=rematch_of,
        is_unplayed=True,
    )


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
