"""Running numbered games in batches: here, on several cores, or on a Dask cluster."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from typing import Any, TypeVar

import joblib
from rich import progress as bars
from rich.console import Console

from app import solver
from app.errors import InvalidRequest

T = TypeVar("T")

_CONNECT_SECONDS = 10


def run_batches(
    work: Callable[[range], T],
    batches: Sequence[range],
    *,
    jobs: int = 1,
    dask: str | None = None,
    progress: bool = False,
) -> Iterator[T]:
    """Yield `work(batch)` for each range of game numbers, in order.

    `jobs` is the number of processes, or -1 for one on each core. `dask` is a scheduler's address,
    and takes its place.

    >>> list(run_batches(sum, [range(3), range(3, 5)]))
    [3, 7]
    """
    if jobs < 1 and jobs != -1:
        raise InvalidRequest("`jobs` must be 1 or more, or -1 for all cores.", field="jobs")
    with ExitStack() as stack:
        if dask:
            stack.enter_context(_connect(dask))
        else:
            solver.warm_up()  # Otherwise every worker would compile the same code.
        with joblib.parallel_config("dask" if dask else "loky", n_jobs=-1 if dask else jobs):
            parallel = joblib.Parallel(batch_size=1, return_as="generator")
        bar = stack.enter_context(_progress_bar(progress))
        task = bar.add_task("", total=sum(map(len, batches)))
        results = parallel(joblib.delayed(work)(batch) for batch in batches)
        for result, batch in zip(results, batches, strict=True):
            bar.advance(task, len(batch))
            yield result


def _connect(address: str) -> Any:
    from distributed import Client  # It takes half a second to import.

    try:
        client = Client(address, timeout=_CONNECT_SECONDS)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InvalidRequest(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    try:
        client.wait_for_workers(1, timeout=_CONNECT_SECONDS)
    except TimeoutError:
        client.close()  # type: ignore[no-untyped-call]
        raise InvalidRequest(f"The Dask scheduler at {address} has no workers.") from None
    return client


def _progress_bar(wanted: bool) -> bars.Progress:
    return bars.Progress(
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        "games",
        bars.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        disable=not (wanted and sys.stderr.isatty()),
    )
