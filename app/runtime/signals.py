"""Lets the app notice a stop signal that the server is handling."""

import asyncio
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from types import FrameType


@contextmanager
def on_stop_signal(callback: Callable[[], None]) -> Iterator[None]:
    """Call back on the event loop at SIGINT or SIGTERM. The present handlers still run."""
    loop = asyncio.get_running_loop()

    def handle(present: Callable[..., object], number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(callback)
        present(number, frame)

    with ExitStack() as stack:
        for number in signal.SIGINT, signal.SIGTERM:
            present = signal.getsignal(number)
            # Only the main thread may set a handler.
            if callable(present) and threading.current_thread() is threading.main_thread():
                signal.signal(number, partial(handle, present))
                stack.callback(signal.signal, number, present)
        yield
