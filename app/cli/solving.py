"""What the commands that run the solver share."""

import atexit
import gc
import logging
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def short_solver_run() -> Iterator[None]:
    """Say on standard error what the solver is compiling, and collect garbage rarely.

    Numba makes millions of objects that live until the exit. Searching them for garbage, as the
    run goes and again at its end, would take a quarter of the time.
    """
    logger, terminal = logging.getLogger("app.solver"), logging.StreamHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(terminal)
    thresholds = gc.get_threshold()
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        logger.removeHandler(terminal)
