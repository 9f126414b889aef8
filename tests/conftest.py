"""Fixtures for all tests. One that takes `database_url`, `api` or `ada` runs on both databases."""

import asyncio
import gc
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

# Before Numba is imported: its kernels check no bounds otherwise.
os.environ["NUMBA_BOUNDSCHECK"] = "1"

import pytest

from app import cli, solver
from app.config import Settings
from app.db import Database
from tests.support.api import HOST_KEY, Host, running_app
from tests.support.clock import Clock
from tests.support.postgres import Postgres

# A developer's own settings, and above all their database, must not reach a test.
for name in list(os.environ):
    if name.upper().startswith("MINESWEEPER_") or name.upper() == "DATABASE_URL":
        del os.environ[name]

_EMPTY_ALL_TABLES = """
    SELECT format('DELETE FROM %I', tablename) FROM pg_tables
    WHERE schemaname = 'public' AND tablename <> 'alembic_version' \\gexec
"""


def pytest_sessionstart():
    """Compile once, before any worker or server needs the kernels."""
    solver.warm_up()


def pytest_collection_finish():
    """Otherwise the garbage collector walks all that has been imported, again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def _reused_postgres_url(postgres):
    return postgres.create_database()


@pytest.fixture
def postgres_url(postgres, _reused_postgres_url):
    """A database with no rows. Emptying one is much quicker than making and migrating another."""
    postgres.sql(_EMPTY_ALL_TABLES, _reused_postgres_url)
    return _reused_postgres_url


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'minesweeper.db'}"


@pytest.fixture(scope="session")
def _migrated_sqlite_file(tmp_path_factory):
    async def migrate():
        async with Database(Settings(database_url=f"sqlite:///{path}")) as db:
            await db.migrate()

    path = tmp_path_factory.mktemp("template") / "minesweeper.db"
    with ThreadPoolExecutor(1) as thread:  # This thread may have a test's event loop.
        thread.submit(asyncio.run, migrate()).result()
    return path


@pytest.fixture
def _migrated_sqlite_url(sqlite_url, _migrated_sqlite_file):
    """Copying a database is much quicker than migrating another."""
    shutil.copy(_migrated_sqlite_file, sqlite_url.removeprefix("sqlite:///"))
    return sqlite_url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    is_sqlite = request.param == "sqlite"
    return request.getfixturevalue("_migrated_sqlite_url" if is_sqlite else "postgres_url")


@pytest.fixture(params=["sqlite", "postgres"])
def blank_database_url(request):
    """A database with no tables."""
    if request.param == "sqlite":
        return request.getfixturevalue("sqlite_url")
    return request.getfixturevalue("postgres").create_database()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def api(database_url, clock):
    async with running_app(database_url, clock) as api:
        yield api


@pytest.fixture
async def sqlite_api(_migrated_sqlite_url, clock):
    """For a test of something in which the database plays no part."""
    async with running_app(_migrated_sqlite_url, clock) as api:
        yield api


@pytest.fixture
async def ada(api):
    return await api.sign_up("Ada")


@pytest.fixture
async def host(database_url, clock):
    """On an app of its own that has a host key. Its `sign_up` makes guests there."""
    async with running_app(database_url, clock, host_key=HOST_KEY) as api:
        yield Host(api.app)


@pytest.fixture
def minesweeper(monkeypatch, capsys):
    """Runs a command on a database, in this process. Returns its status and what it printed."""

    def run(database_url, *arguments):
        monkeypatch.setenv("MINESWEEPER_DATABASE_URL", database_url)
        capsys.readouterr()
        # The command starts an event loop, and this thread may have the test's.
        with ThreadPoolExecutor(1) as thread:
            status = thread.submit(cli.main, arguments).result()
        return status, "".join(capsys.readouterr())

    return run
