"""`minesweeper serve` and the other commands, as real processes."""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx

from tests.support.programs import free_port, wait_until

_COMMAND = [sys.executable, "-m", "app.cli"]


def _environment(database_url, settings):
    settings = {"database_url": database_url, "rate_limits": "off", **settings}
    return os.environ | {f"MINESWEEPER_{name.upper()}": str(v) for name, v in settings.items()}


def run_command(database_url, *arguments):
    environment = _environment(database_url, {})
    return subprocess.run([*_COMMAND, *arguments], env=environment, capture_output=True, text=True)


class Server:
    """`with Server(database_url, host_key="…") as server:` serves at `server.url`.

    `options` go to `serve`. Other keywords are settings. Rate limits are off by default.
    """

    def __init__(self, database_url, *, workers=1, command=_COMMAND, options=(), **settings):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self.process = None
        self._command = [*command, "serve", f"--port={port}", f"--workers={workers}", *options]
        self._environment = _environment(database_url, settings)
        descriptor, name = tempfile.mkstemp(prefix="minesweeper-", suffix=".log")
        os.close(descriptor)
        self._log = Path(name)

    def __enter__(self):
        self.start()
        try:
            self.wait_until_ready()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()

    @property
    def log(self):
        """All that it has printed."""
        return self._log.read_text()

    def start(self):
        """Launch it, without waiting for it to be ready."""
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, env=self._environment, stdout=log, stderr=log, process_group=0
            )

    def wait_until_ready(self):
        with httpx.Client(base_url=self.url, verify=False, trust_env=False) as http:
            # The first start compiles the solver.
            wait_until(lambda: self._is_ready(http), "the server", timeout=600)

    def kill(self):
        """SIGKILL, to its workers too."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def close(self):
        self.kill()
        self._log.unlink()

    def _is_ready(self, http):
        if self.process.poll() is not None:
            raise RuntimeError(f"The server exited:\n{self.log}")
        try:
            return http.get("/readyz").is_success
        except httpx.TransportError:
            return False
