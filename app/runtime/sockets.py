"""How many sockets a worker, an address and a player may hold."""

from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from app.config import Settings
from app.errors import Overloaded, RateLimited
from app.metrics import Metrics

_MOST_FOR_A_PLAYER = 20
_RETRY_SECONDS = 5


class OpenSockets:
    def __init__(self, settings: Settings, metrics: Metrics) -> None:
        self._settings = settings
        self._gauge = metrics.sockets
        self._total = 0
        self._by_holder: Counter[str] = Counter()

    @contextmanager
    def of_address(self, address: str) -> Iterator[None]:
        """Counts a socket from its handshake."""
        most = self._settings.max_sockets
        if self._total >= most:
            raise Overloaded("This server has all its sockets in use.", retry_after=_RETRY_SECONDS)
        with self._held(address, "An address", max(1, most // 2)), self._gauge.track_inprogress():
            self._total += 1
            try:
                yield
            finally:
                self._total -= 1

    def of_player(self, player_id: str) -> AbstractContextManager[None]:
        return self._held(player_id, "A player", _MOST_FOR_A_PLAYER)

    @contextmanager
    def _held(self, holder: str, kind: str, most: int) -> Iterator[None]:
        if self._by_holder[holder] >= most and self._settings.rate_limits:
            message = f"{kind} may hold {most:,} sockets. Close some first."
            raise RateLimited(message, retry_after=_RETRY_SECONDS)
        self._by_holder[holder] += 1
        try:
            yield
        finally:
            self._by_holder[holder] -= 1
            if not self._by_holder[holder]:
                del self._by_holder[holder]
