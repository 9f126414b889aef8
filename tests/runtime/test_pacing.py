import asyncio
import time

import pytest

from app.runtime import pacing
from app.runtime.pacing import Pacer


@pytest.fixture
def waits(monkeypatch):
    """Notes the pacer's waits, and skips them."""
    asked, sleep = [], asyncio.sleep

    async def note(seconds):
        asked.extend([seconds] if seconds else [])
        await sleep(0)

    monkeypatch.setattr(asyncio, "sleep", note)
    monkeypatch.setattr(pacing, "BURST_SECONDS", 0)
    monkeypatch.setattr(pacing, "SHARE", 0.001)
    monkeypatch.setattr(pacing, "_ACTIVE_SECONDS", 600)
    return asked


async def never_awaiting():
    end = time.thread_time() + 0.002
    while time.thread_time() < end:
        pass


async def awaiting():
    await never_awaiting()
    await asyncio.sleep(0)


@pytest.mark.parametrize("costly", [awaiting, never_awaiting])
@pytest.mark.parametrize(
    ("others", "in_flight", "is_paced"), [(["bo"], 3, True), ([], 3, False), (["bo"], 1, False)]
)
async def test_only_parallel_costly_requests_wait_and_only_for_others_sake(
    waits, costly, others, in_flight, is_paced
):
    pacer = Pacer()

    async def one_after_another():
        for _ in range(3):
            await pacer.run("ada", costly)

    await pacer.run("ada", costly)
    for other in others:
        await pacer.run(other, costly)
    await asyncio.gather(*(one_after_another() for _ in range(in_flight)))
    assert bool(waits) == is_paced
    assert all(seconds <= 1 for seconds in waits)


async def test_errors_and_cancellations_pass_through():
    async def fail():
        await asyncio.sleep(0)
        raise KeyError

    with pytest.raises(KeyError):
        await Pacer().run("ada", fail)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(Pacer().run("ada", asyncio.Event().wait), 0.01)
