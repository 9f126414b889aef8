"""The limit on one request's work."""

from collections.abc import Iterator
from contextlib import contextmanager

from app.errors import PositionTooComplex

DEFAULT_STEPS = 2_000_000_000


class Budget:
    """Counted steps, each about a nanosecond's work. Counting, unlike timing, is repeatable."""

    __slots__ = ("left",)

    def __init__(self, steps: int = DEFAULT_STEPS) -> None:
        self.left = int(max(min(steps, 2**62), 0))  # The kernels hold it in 64 bits.

    def spend(self, steps: int) -> None:
        """Take steps. If too few are left, take them all and raise PositionTooComplex."""
        enough = steps <= self.left
        self.left = max(0, self.left - steps)
        if not enough:
            raise PositionTooComplex(
                "Solving this takes more steps than one request may use. Send fewer positions at "
                "a time, or one with narrower regions of undecided cells."
            )

    @contextmanager
    def portion(self, steps: int) -> Iterator["Budget"]:
        """Lend at most so many steps to work that can stop early. What it leaves comes back."""
        granted = min(steps, self.left)
        part = Budget(granted)
        try:
            yield part
        finally:
            self.left -= granted - max(0, part.left)
