"""A throwaway PostgreSQL cluster, and a PgBouncer to put before it."""

import asyncio
import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.programs import free_port, require, wait_until

# Both programs refuse to run as root.
_USER = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def _program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return require(name, folders=debian)


class Postgres:
    """`with Postgres() as cluster:` runs one. Unless `durable`, it never waits for the disk."""

    def __init__(self, *, durable=False):
        self.port = free_port()
        self._durable = durable
        self._numbers = itertools.count()
        self._process = None

    def __enter__(self):
        initdb = _program("initdb")
        self._folder = Path(tempfile.mkdtemp(prefix="minesweeper-postgres-"))
        if _USER:
            shutil.chown(self._folder, _USER)
        self._data = self._folder / "data"
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        if self._spawn(initdb, self._data, "--no-sync", *options).wait():
            raise RuntimeError((self._folder / "log").read_text())
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "fsync": "on" if self._durable else "off",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        self._process = self._spawn(_program("postgres"), "-D", self._data, *options)
        wait_until(self._is_ready, f"PostgreSQL: see {self._folder}/log")

    def crash(self):
        """Stop at once, so that the next start has to recover from the write-ahead log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    @contextmanager
    def frozen(self):
        """Keep every connection open and answer none, like a server behind a dead network."""
        children = self.sql("SELECT pid FROM pg_stat_activity").split()
        pids = [self._process.pid, *map(int, children)]
        _signal(pids, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal(pids, signal.SIGCONT)

    async def until_blocked(self, sessions):
        """Until that many sessions are waiting for a lock."""
        count = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
        await asyncio.to_thread(wait_until, lambda: int(self.sql(count)) == sessions, "a lock wait")

    @contextmanager
    def with_tls(self):
        """Offer TLS, and give the path of the self-signed certificate. It names only 127.0.0.1."""
        request = "req -x509 -noenc -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
        certificate, key = self._data / "server.crt", self._data / "server.key"
        options = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
        assert self._spawn(require("openssl"), *request.split(), *options).wait() == 0
        self._switch_tls("on")
        try:
            yield certificate
        finally:
            self._switch_tls("off")

    def create_database(self):
        """The URL of a new, empty database."""
        name = f"minesweeper_{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name}")
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def sql(self, script, url=None):
        url = url or f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        command = [_program("psql"), "-XAtq", "--set=ON_ERROR_STOP=1", url]
        return subprocess.check_output(command, input=script, encoding="utf-8")

    def dump(self, url):
        """Lines of SQL that make the database again."""
        command = [_program("pg_dump"), "--inserts", "--no-owner", "--no-privileges", url]
        lines = subprocess.check_output(command, encoding="utf-8").splitlines()
        return [line for line in lines if line and not line.startswith(("--", "\\"))]

    @contextmanager
    def pgbouncer(self, url):
        """`url` as reached through transaction pooling, with few server connections to share."""
        port = free_port()
        config = self._folder / "pgbouncer.ini"
        config.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 3\n"
            "server_round_robin = 1\n"
        )
        process = self._spawn(_program("pgbouncer"), config)
        try:
            self._wait_for(port)
            yield url.replace(f":{self.port}/", f":{port}/")
        finally:
            process.kill()
            process.wait()

    def _is_ready(self):
        """The server says so in this file, which is much cheaper to poll than a connection."""
        with suppress(FileNotFoundError):
            return (self._data / "postmaster.pid").read_text().rstrip().endswith("ready")

    def _switch_tls(self, value):
        self.sql(f"ALTER SYSTEM SET ssl = {value}; SELECT pg_reload_conf()")
        wait_until(lambda: self.sql("SHOW ssl").strip() == value, "the new setting")

    def _spawn(self, *command):
        with (self._folder / "log").open("a") as log:
            return subprocess.Popen(command, user=_USER, cwd=self._folder, stdout=log, stderr=log)

    def _wait_for(self, port):
        ask = [_program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(port), "-U", "postgres"]
        wait_until(lambda: subprocess.call(ask) == 0, f"port {port}: see {self._folder}/log")


def _signal(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)
