"""The limit on one request's work."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.errors import PositionTooComplex

DEFAULT_STEPS = 2_000_000_000
_MOST_STEPS = 2**62  # The kernels count steps in 64 bits.


class Budget:
    """Counted steps, each about a nanosecond's work. Counting, unlike timing, is repeatable."""

    __slots__ = ("left",)

    def __init__(self, steps: int = DEFAULT_STEPS) -> None:
        self.left = _MOST_STEPS if steps > _MOST_STEPS else int(steps) if steps > 0 else 0

    def spend(self, steps: int) -> None:
        """Take steps. If too few are left, take them all and raise PositionTooComplex."""
        self.left -= int(steps)
        if self.left < 0:
            self.left = 0
            raise PositionTooComplex(
                "Solving this takes more steps than one request may use. Send fewer positions at "
                "a time, or one with narrower regions of undecided cells."
            )

    @contextmanager
    def portion(self, steps: int) -> Iterator["Budget"]:
        """Lend at most so many steps to work that can stop early. What it leaves comes back."""
        granted = min(int(steps), self.left)
        part = Budget(granted)
        try:
            yield part
        finally:
            self.left -= granted - max(0, part.left)
