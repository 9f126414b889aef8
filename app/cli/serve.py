"""`minesweeper serve`."""

import argparse
import ctypes
import gc
import logging.config
import os
import platform
import re
import signal
import sys
from contextlib import ExitStack, suppress
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from app.cli.database import with_database

if TYPE_CHECKING:
    from fastapi import FastAPI

logger = logging.getLogger(__name__)

# By default a worker may hold 10,000 sockets and 4,000 streams, and requests come on top.
_OPEN_FILES_NEEDED, _OPEN_FILES_WANTED = 16_384, 1_048_576


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("serve", help="migrate the database, then serve the API")
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=_port, default=8000, help="default: %(default)s")
    parser.add_argument("--workers", type=_workers, default=1, help="processes (default: 1)")
    parser.add_argument(
        "--root-path",
        type=_root_path,
        default="",
        metavar="PREFIX",
        help="where a proxy shows the service, such as /mines; the proxy must strip it",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    import uvicorn

    from app.config import Settings
    from app.logs import log_config
    from app.metrics import SHARED_FOLDER_VARIABLE
    from app.middleware import MAX_BODY_BYTES

    settings = Settings()
    logging.config.dictConfig(log_config(settings.log_level))
    # A worker would wait for the database. At the start, a wrong URL is better reported at once.
    with_database(lambda db: db.migrate())
    _allow_many_open_files()
    # Uvicorn finishes its requests and then raises the signal again. With the default handler that
    # ends the process at once. Python's own would first wait for the solver to finish compiling.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with ExitStack() as stack:
        if args.workers > 1:
            folder = stack.enter_context(TemporaryDirectory(prefix="minesweeper-metrics-"))
            os.environ[SHARED_FOLDER_VARIABLE] = folder
        uvicorn.run(
            f"{__name__}:create_worker",
            factory=True,
            host=args.host,
            port=args.port,
            workers=args.workers,
            root_path=args.root_path,
            http="app.cli.connections:Connection",
            log_config=log_config(settings.log_level),
            access_log=False,
            proxy_headers=False,  # The app decides which proxies to believe.
            server_header=False,
            ws="app.cli.connections:Socket",
            ws_max_size=MAX_BODY_BYTES,
            ws_per_message_deflate=False,  # It would keep buffers for every socket.
            ws_ping_interval=20,  # Sooner than proxies drop a silent connection.
            ws_ping_timeout=20,
            timeout_keep_alive=75,  # Longer than load balancers keep an idle connection.
            timeout_graceful_shutdown=25,
            # A busy worker needs time to answer. But one that dies during the check is replaced
            # only after this long, so it should not be more.
            timeout_worker_healthcheck=15,
        )


def create_worker() -> "FastAPI":
    """The app, and the tuning of the interpreter that `create_app` must not force on a host."""
    from app.main import create_app

    app = create_app()
    # While a solver thread runs Python, the event loop waits this long for the GIL each time.
    sys.setswitchinterval(0.00005)
    # A full collection would otherwise walk every imported object, and stop all requests to do it.
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000)
    _return_large_blocks_at_once()
    return app


def _allow_many_open_files() -> None:
    """Each connection is a file, and most systems start a process with a limit of 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in _OPEN_FILES_WANTED, _OPEN_FILES_NEEDED:  # Some systems refuse the larger.
        limit = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, limit), hard))
            break
    if (allowed := resource.getrlimit(resource.RLIMIT_NOFILE)[0]) < _OPEN_FILES_NEEDED:
        logger.warning(
            "The system lets a worker hold fewer than %d connections. "
            "Raise the hard limit of open files (ulimit -Hn) to %d or more.",
            allowed,
            _OPEN_FILES_NEEDED,
        )


def _return_large_blocks_at_once() -> None:
    """Left to itself, glibc keeps freed blocks of up to 32 MiB, and in each thread separately."""
    if platform.libc_ver()[0] == "glibc":
        libc, trim_threshold, mmap_threshold = ctypes.CDLL(None), -1, -3
        libc.mallopt(mmap_threshold, 2 * 1024 * 1024)
        libc.mallopt(trim_threshold, 4 * 1024 * 1024)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("give a number from 0 to 65535")
    return int(text)


def _root_path(text: str) -> str:
    prefix = text.rstrip("/")
    if not re.fullmatch(r"(/[\w.~-]+)*", prefix, re.ASCII):
        raise argparse.ArgumentTypeError("give a path such as /mines or /games/mines")
    return prefix


def _workers(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a number from 1")
    return int(text)
