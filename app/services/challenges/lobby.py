"""Making, finding, joining and starting challenges."""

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
from app.runtime import Runtime
from app.runtime.idempotency import Key
from app.runtime.ids import new_id
from app.runtime.paging import IdPart, Page, Pager, Paging, TimePart
from app.services import accounts, games
from app.services.accounts import Account, Player
from app.services.challenges import store
from app.services.challenges.challenge import Challenge, Standing
from app.services.games import Answer, Contest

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
) -> Challenge:
    now = runtime.clock()
    starts_at, closes_at = _window(starts_at, closes_at, now)
    state = await games.new_opened_layout(runtime, size, SystemRandom(), no_guess=no_guess)
    async with accounts.write_as(runtime.db, player.id) as (connection, creator):
        most = runtime.settings.max_unfinished_games
        if await store.count_open(connection, creator.id, now, since=now - _LONGEST_LIFE) >= most:
            raise TooManyGames(f"A player may have {most:,} open challenges. Let some close first.")
        challenge = Challenge(
            id=new_id(),
            mode=mode,
            width=size.width,
            height=size.height,
            mines=size.mines,
            no_guess=no_guess,
            created_at=now,
            starts_at=starts_at,
            closes_at=closes_at,
            creator=creator,
            players=0,
        )
        await store.add(connection, challenge, creator.id, state)
    return challenge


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
        challenge = await _get(connection, challenge_id)
        state = await store.read_state(connection, challenge.id)
    contest = Contest(
        games.CHALLENGE,
        challenge.id,
        state,
        challenge.no_guess,
        challenge.closes_at,
        challenge.starts_at,
    )
    admit = partial(_admit, challenge)
    return await games.start_attempt(runtime, player=player, contest=contest, admit=admit, key=key)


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


async def _admit(
    challenge: Challenge, connection: AsyncConnection, account: Account, now: datetime
) -> None:
    if challenge.starts_at and now < challenge.starts_at:
        raise ChallengeNotStarted(
            f"The race starts in {(challenge.starts_at - now).total_seconds():,.1f} s. Until then, "
            "POST to its /players to wait in the lobby."
        )
    await _join(challenge, connection, account, now)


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
) -> tuple[datetime | None, datetime]:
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
    return starts_at and starts_at.astimezone(UTC), closes_at.astimezone(UTC)
