import asyncio
import threading
from functools import partial

import pytest

from app.errors import Overloaded
from app.metrics import Metrics
from app.runtime import fair_queue
from app.runtime.fair_queue import Caller, FairQueue


def caller(name):
    """A player's address is their letter in lower case, so `a` and `A` share one."""
    return Caller(name.lower(), name)


class Harness:
    def __init__(self, threads=1, size=100, rest=0):
        self.metrics = Metrics()
        self.queue = FairQueue(
            "long", threads=threads, size=size, rest=lambda _: rest, metrics=self.metrics
        )
        self.gate = threading.Event()
        self.ran = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.gate.set()
        self.queue.close()

    async def occupy(self, name):
        """Hold a thread until the gate opens."""
        started = threading.Event()
        self.occupying = self.start(name, lambda: (started.set(), self.gate.wait()))
        await asyncio.to_thread(started.wait)

    def start(self, name, job):
        return asyncio.create_task(self.queue.run(caller(name), job))

    def submit(self, *names):
        """A job's caller is the first letter of its name."""
        return [self.start(name[0], partial(self.ran.append, name)) for name in names]

    async def finish(self, futures):
        self.gate.set()
        return await asyncio.gather(*futures, return_exceptions=True)


async def test_callers_take_turns():
    with Harness() as harness:
        await harness.occupy("a")
        await harness.finish(harness.submit("a1", "a2", "a3", "b1", "b2", "c1"))
    assert harness.ran == ["b1", "c1", "a1", "b2", "a2", "a3"]


async def test_a_caller_leaves_the_other_threads_free():
    with Harness(threads=2) as harness:
        await harness.occupy("a")
        second, other = harness.submit("a2", "b1")
        await other
        assert harness.ran == ["b1"]
        await harness.finish([second])
    assert harness.ran == ["b1", "a2"]


async def test_more_accounts_at_one_address_buy_no_more_turns_and_no_more_threads():
    with Harness() as harness:
        await harness.occupy("c")
        await harness.finish(harness.submit("a1", "a2", "A1", "A2", "b1", "b2", "b3"))
    assert harness.ran == ["a1", "b1", "A1", "b2", "a2", "b3", "A2"]

    with Harness(threads=2) as harness:
        await harness.occupy("a")
        neighbour, other = harness.submit("A1", "b1")
        await other
        assert harness.ran == ["b1"]
        await harness.finish([neighbour])


async def test_a_resting_caller_holds_up_nobody_else_at_their_address():
    with Harness(rest=600) as harness:
        await harness.occupy("a")
        resting, *others = harness.submit("a1", "A1", "b1")
        await harness.finish(others)
        assert not resting.done()
    assert sorted(harness.ran) == ["A1", "b1"]


async def test_a_full_queue_drops_the_newest_jobs_of_the_greediest_caller():
    with Harness(size=3) as harness:
        await harness.occupy("a")
        futures = harness.submit("a1", "a2", "a3", "a4", "b1")
        await asyncio.sleep(0)
        assert b'minesweeper_solver_queue_depth{lane="long"} 3.0' in harness.metrics.render()
        results = await harness.finish(futures)
    assert [type(result) is Overloaded for result in results] == [False, False, True, True, False]
    assert sorted(harness.ran) == ["a1", "a2", "b1"]
    assert b'minesweeper_solver_queue_depth{lane="long"} 0.0' in harness.metrics.render()


async def test_among_equals_the_newcomer_is_refused():
    with Harness(size=2) as harness:
        await harness.occupy("a")
        results = await harness.finish(harness.submit("b1", "c1", "d1"))
    assert [type(result) is Overloaded for result in results] == [False, False, True]


async def test_a_job_that_waited_too_long_is_not_run(monkeypatch):
    with Harness() as harness:
        await harness.occupy("a")
        monkeypatch.setattr(fair_queue, "PATIENCE_SECONDS", 0)
        with pytest.raises(Overloaded):
            await harness.submit("b1")[0]
    assert harness.ran == []


async def test_a_failed_or_abandoned_job_leaves_the_queue_working():
    with Harness() as harness:
        await harness.occupy("a")
        [abandoned] = harness.submit("b1")
        await asyncio.sleep(0)
        abandoned.cancel()
        failing = harness.start("a", lambda: 1 / 0)
        failure, last = await harness.finish([failing, harness.start("b", lambda: "done")])
    assert isinstance(failure, ZeroDivisionError)
    assert last == "done"
