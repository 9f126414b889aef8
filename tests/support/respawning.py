"""`minesweeper serve`, started again whenever it is killed. A Server takes this as its `command`.

A cold start costs seconds of CPU. Here each server is a fork of one process that has loaded the
solver and built the app, but has never connected to anything.
"""

import importlib
import os
import signal
import sys

from app import cli, solver
from app.cli import serve


def main():
    for module in "app.cli.connections", "uvloop":
        importlib.import_module(module)
    solver.warm_up()
    app = serve.create_worker()
    app.openapi()  # FastAPI prepares its routes at their first use.
    serve.create_worker = lambda: app
    while pid := os.fork():
        print("Forked", pid, flush=True)
        status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        if status != -signal.SIGKILL:
            return status
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
