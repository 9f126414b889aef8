"""What the commands that run the solver share."""

import atexit
import gc
import logging
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def compiling_announced() -> Iterator[None]:
    """Say on standard error what the solver is compiling."""
    logger, terminal = logging.getLogger("app.solver"), logging.StreamHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(terminal)
    try:
        yield
    finally:
        logger.removeHandler(terminal)


@contextmanager
def short_solver_run() -> Iterator[None]:
    """Announce compiling, and collect garbage rarely.

    Numba makes millions of objects that live until the exit. Searching them for garbage, as the
    run goes and again at its end, would take a quarter of the time.
    """
    thresholds = gc.get_threshold()
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    try:
        with compiling_announced():
            yield
    finally:
        gc.set_threshold(*thresholds)
