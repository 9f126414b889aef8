"""Makes a race happen at a chosen point."""

import asyncio
import threading

from app import solver
from app.runtime import work


async def while_solving(monkeypatch, name, *, request, meanwhile):
    """The response to `request`, whose call of `solver.<name>` waits until `meanwhile` is done."""
    function, called, released = getattr(solver, name), threading.Event(), threading.Event()

    def held(*args, **kwargs):
        called.set()
        assert released.wait(60)
        return function(*args, **kwargs)

    monkeypatch.setattr(solver, name, held)
    monkeypatch.setattr(work, "_TRIES", ())  # The first try would hold the event loop itself.
    pending = asyncio.create_task(request)
    try:
        assert await asyncio.to_thread(called.wait, 600)
        await meanwhile
    finally:
        released.set()
    return await pending
