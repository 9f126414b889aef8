"""Live standings. A worker polls each watched challenge once, however many are watching it.

Polling works alike on SQLite, PostgreSQL and PgBouncer, and sees the moves of every replica.
Standings are state and not a log, so a watcher who falls behind just gets the newest.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic

from app.errors import DatabaseUnavailable, NotFound, Overloaded, RateLimited
from app.runtime import Runtime
from app.services.challenges import store
from app.services.challenges.challenge import Standings

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.25
# Proxies drop a silent connection, and only a write shows that a watcher has vanished.
KEEPALIVE_SECONDS = 15
LONGEST_SECONDS = 30 * 60
CHALLENGES_AN_ADDRESS = 20
_WOKEN_AT_ONCE = 10

Encode = Callable[[Standings], bytes]


@dataclass(slots=True)
class _Channel:
    latest: bytes | None = None
    wakers: set[asyncio.Event] = field(default_factory=set)


class Watchers:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._channels: dict[str, _Channel] = {}
        self._pollers: set[asyncio.Task[None]] = set()
        self._streams: dict[str, Counter[str]] = {}  # By address, then by challenge.
        self._is_ending = False

    @contextmanager
    def watch(
        self, challenge_id: str, address: str, encode: Encode
    ) -> Iterator[AsyncIterator[bytes | None]]:
        """Gives the encoded standings now and after each change, and None to keep a link alive."""
        self._require_room(challenge_id, address)
        if challenge_id not in self._channels:
            self._channels[challenge_id] = _Channel()
            poller = asyncio.create_task(self._poll(challenge_id, encode))
            self._pollers.add(poller)
            poller.add_done_callback(self._pollers.discard)
        channel, waker = self._channels[challenge_id], asyncio.Event()
        own = self._streams.setdefault(address, Counter())
        own[challenge_id] += 1
        channel.wakers.add(waker)
        try:
            yield self._updates(channel, waker)
        finally:
            channel.wakers.remove(waker)
            own -= Counter([challenge_id])
            if not own:
                del self._streams[address]

    def end_streams(self) -> None:
        """For a shutdown. Clients reconnect to another replica."""
        self._is_ending = True
        for channel in self._channels.values():
            for waker in channel.wakers:
                waker.set()

    async def close(self) -> None:
        self.end_streams()
        await asyncio.gather(*self._pollers)

    def _require_room(self, challenge_id: str, address: str) -> None:
        most = self._runtime.settings.max_streams
        if sum(len(channel.wakers) for channel in self._channels.values()) >= most:
            raise Overloaded("This server has all the streams that it can hold.", retry_after=5)
        own = self._streams.get(address, Counter())
        is_greedy = 2 * own.total() >= most or len({challenge_id, *own}) > CHALLENGES_AN_ADDRESS
        if is_greedy and self._runtime.settings.rate_limits:
            raise RateLimited(
                f"An address may hold {most // 2:,} streams, of {CHALLENGES_AN_ADDRESS} "
                "challenges. Close some first.",
                retry_after=5,
            )

    async def _updates(
        self, channel: _Channel, waker: asyncio.Event
    ) -> AsyncIterator[bytes | None]:
        deadline, sent = monotonic() + LONGEST_SECONDS, None
        while not self._is_ending and monotonic() < deadline:
            waker.clear()
            if channel.latest is not sent:
                yield (sent := channel.latest)
            elif sent:
                yield None
            await waker.wait()

    async def _poll(self, challenge_id: str, encode: Encode) -> None:
        channel, seen, woken_at = self._channels[challenge_id], None, monotonic()
        while channel.wakers and not self._is_ending:
            before, next_poll_at = channel.latest, monotonic() + POLL_SECONDS
            try:
                async with self._runtime.db.read() as connection:
                    challenge = await store.get(connection, challenge_id)
                    rows = await store.list_first_attempts(connection, challenge_id)
                old, seen = seen, (challenge.closes_at, challenge.rematch_id, rows)
                if seen != old:
                    channel.latest = encode(store.standings_of(challenge, rows))
            except (DatabaseUnavailable, NotFound):
                pass  # The database is away, or the challenge was pruned. Watchers keep the last.
            except Exception:
                logger.exception("The standings could not be read.")
            if channel.latest is not before or monotonic() > woken_at + KEEPALIVE_SECONDS:
                woken_at = monotonic()
                await _wake(list(channel.wakers))
            await asyncio.sleep(next_poll_at - monotonic())
        del self._channels[challenge_id]


async def _wake(wakers: Sequence[asyncio.Event]) -> None:
    """A few at a time, so that other requests are served between their writes."""
    for first in range(0, len(wakers), _WOKEN_AT_ONCE):
        for waker in wakers[first : first + _WOKEN_AT_ONCE]:
            waker.set()
        await asyncio.sleep(0)
