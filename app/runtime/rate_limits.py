"""Fixed-window rate limits, counted in Redis where there is one and else in this process."""

import asyncio
import logging
import math
from collections import OrderedDict
from dataclasses import dataclass

from app.config import Settings
from app.errors import RateLimited
from app.runtime.clock import Clock

logger = logging.getLogger(__name__)

_REDIS_TIMEOUT_SECONDS = 1
_REDIS_REST_SECONDS = 5
# One script, so that no counter is left without an expiry if a replica dies between two commands.
_COUNT_IN_REDIS = """
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], ARGV[1]) end
return {count, redis.call('PTTL', KEYS[1])}
"""


@dataclass(slots=True)
class Window:
    count: int
    ends_at: float


class Windows:
    """A count for each key, over the `seconds` from its first hit."""

    def __init__(self, seconds: int) -> None:
        self.seconds = seconds
        self._open: OrderedDict[str, Window] = OrderedDict()

    def hit(self, key: str, now: float) -> Window:
        window = self._open.get(key)
        if window is None or window.ends_at <= now:
            # Windows are all equally long, so those that have ended are at the front.
            while self._open and next(iter(self._open.values())).ends_at <= now:
                self._open.popitem(last=False)
            window = self._open[key] = Window(0, now + self.seconds)
        window.count += 1
        return window


@dataclass(frozen=True)
class _Limit:
    name: str  # In Redis.
    counted: str
    most: int
    windows: Windows


class RateLimits:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._enabled = settings.rate_limits
        self._clock = clock
        self._signups = _Limit(
            "sign-ups", "sign-ups and recoveries", settings.signups_per_hour, Windows(3600)
        )
        self._requests = _Limit("requests", "requests", settings.requests_per_minute, Windows(60))
        self._shared = _SharedWindows(settings.redis_url) if settings.redis_url else None

    async def count(self, caller: str, *, is_signup: bool) -> None:
        """Count one request, and raise RateLimited if it is one too many."""
        if not self._enabled:
            return
        limit = self._signups if is_signup else self._requests
        now = self._clock().timestamp()
        # Counted here as well as in Redis, so that losing Redis hands out no fresh allowance.
        window = limit.windows.hit(caller, now)
        if self._shared:
            key = f"minesweeper:{limit.name}:{caller}"
            window = await self._shared.hit(key, limit.windows.seconds, now) or window
        if window.count > limit.most:
            wait = max(1, math.ceil(window.ends_at - now))
            raise RateLimited(
                f"At most {limit.most:,} {limit.counted} in {limit.windows.seconds:,} seconds. "
                f"Try again in {wait:,} s.",
                retry_after=wait,
            )

    async def check_redis(self) -> None:
        """Warn if Redis cannot be used. The service starts all the same."""
        if self._shared and self._enabled:
            await self._shared.check()

    async def close(self) -> None:
        if self._shared:
            await self._shared.close()


class _SharedWindows:
    def __init__(self, url: str) -> None:
        # Imported late, because it is large and most installations have no Redis.
        from redis.asyncio import BlockingConnectionPool, Redis

        self._redis = Redis.from_pool(BlockingConnectionPool.from_url(url, protocol=2))
        self._count = self._redis.register_script(_COUNT_IN_REDIS)
        self._resting_until = 0.0

    async def hit(self, key: str, seconds: int, now: float) -> Window | None:
        """None while Redis is down. It is then left alone, so that few requests wait for it."""
        if now < self._resting_until:
            return None
        try:
            async with asyncio.timeout(_REDIS_TIMEOUT_SECONDS):
                count, milliseconds_left = await self._count(keys=[key], args=[seconds])
        except Exception as error:  # Whatever went wrong, it must not fail the request.
            if now >= self._resting_until:
                _warn_of(error)
            self._resting_until = now + _REDIS_REST_SECONDS
            return None
        return Window(count, now + milliseconds_left / 1000)

    async def check(self) -> None:
        try:
            async with asyncio.timeout(_REDIS_TIMEOUT_SECONDS):
                server = await self._redis.info("cluster")
        except Exception as error:
            _warn_of(error)
            return
        if server.get("cluster_enabled"):
            logger.warning(
                "MINESWEEPER_REDIS_URL names a Redis Cluster, which is not supported: rate limits "
                "will mostly be counted per process. Use a single Redis server."
            )

    async def close(self) -> None:
        await self._redis.aclose()


def _warn_of(error: Exception) -> None:
    # The message is left out, because a server may quote a command that holds the password.
    logger.warning(
        "Redis failed (%s), so rate limits are per process. See MINESWEEPER_REDIS_URL.",
        type(error).__name__,
    )
