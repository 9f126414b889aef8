"""What the benchmarks on large databases share."""

import itertools
import statistics
import time
from collections import defaultdict
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from tests.support.filling import Filler
from tests.support.postgres import Postgres


@contextmanager
def fillers(kind):
    """Gives a function that makes a `Filler` on a new database of that kind."""
    if kind == "postgres":
        with Postgres(durable=True) as postgres:
            yield lambda: Filler(postgres.create_database(), postgres)
    else:
        with TemporaryDirectory() as folder:
            names = itertools.count()
            yield lambda: Filler(f"sqlite:///{folder}/{next(names)}.db")


class Timings:
    """The times of named requests on one installation."""

    def __init__(self):
        self.seconds = defaultdict(list)

    async def time(self, name, request):
        start = time.perf_counter()
        response = await request
        self.seconds[name].append(time.perf_counter() - start)
        assert response.is_success, response.text
        return response


async def print_growth(stack, installation, new_filler, *, size, rounds, small=10_000):
    """Measures an `installation` of each of the two sizes in turns, and returns the larger."""
    smaller, larger = installation(), installation()
    await smaller.start(stack, new_filler(), small)
    await larger.start(stack, new_filler(), size)
    for _ in range(rounds):
        await smaller.measure()
        await larger.measure()
    print(f"{'median ms':<44}{small:>10,}{size:>12,}{'ratio':>8}")
    for name, seconds in smaller.seconds.items():
        before, after = (statistics.median(each) * 1000 for each in (seconds, larger.seconds[name]))
        print(f"{name:<44}{before:>10.2f}{after:>12.2f}{after / before:>8.2f}")
    return larger
