"""Makes a race happen at a chosen point."""

import asyncio
import threading

from app import solver


async def while_solving(monkeypatch, name, *, request, meanwhile):
    """The response to `request`, whose call of `solver.<name>` waits until `meanwhile` is done."""
    function, called, released = getattr(solver, name), threading.Event(), threading.Event()

    def held(*args, **kwargs):
        called.set()
        released.wait(60)
        return function(*args, **kwargs)

    monkeypatch.setattr(solver, name, held)
    pending = asyncio.create_task(request)
    try:
        assert await asyncio.to_thread(called.wait, 600)
        await meanwhile
    finally:
        released.set()
    return await pending
