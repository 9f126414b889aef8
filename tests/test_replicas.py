"""Real server processes on one database."""

import asyncio
from contextlib import ExitStack

import httpx
import pytest
from sqlalchemy import select

from app.config import Settings
from app.db import Database
from app.db.tables import players
from app.engine import dig, flag
from tests.faults import play_through_faults
from tests.support.api import as_json, ok
from tests.support.programs import wait_until
from tests.support.server import Server


@pytest.fixture
async def http():
    """Connects anew for each request, so that any worker may take it."""
    limits = httpx.Limits(max_keepalive_connections=0)
    async with httpx.AsyncClient(timeout=60, limits=limits, trust_env=False) as http:
        yield http


async def start_game(http, server):
    """Signs the client up. Returns the URL of its new game."""
    token = ok(await http.post(f"{server.url}/v1/players"))["token"]
    http.headers["Authorization"] = f"Bearer {token}"
    game = ok(await http.post(f"{server.url}/v1/games", json={"mode": "expert"}))
    return f"{server.url}/v1/games/{game['id']}"


async def play(http, game_url, *moves):
    return ok(await http.post(f"{game_url}/moves", json={"moves": as_json(moves)}))["game"]


async def test_four_replicas_start_at_once_and_agree_on_the_daily(blank_database_url, http):
    with ExitStack() as stack:
        replicas = [Server(blank_database_url) for _ in range(4)]
        for replica in replicas:
            replica.start()
            stack.callback(replica.close)
        for replica in replicas:
            replica.wait_until_ready()
        asked = [http.get(f"{replica.url}/v1/daily/2026-01-01") for replica in replicas]
        assert len({tuple(ok(each)["board"]) for each in await asyncio.gather(*asked)}) == 1


async def test_two_workers_on_sqlite_lose_no_move_even_when_killed(sqlite_url, http):
    with Server(sqlite_url, workers=2) as server:
        wait_until(lambda: server.log.count("startup complete") == 2, "both workers")
        game_url = await start_game(http, server)
        await asyncio.gather(*(play(http, game_url, flag(x, y)) for x in range(30) for y in (0, 1)))
        last = await play(http, game_url, dig(10, 10))
        assert (last["board"][:2], last["version"]) == (["F" * 30] * 2, 62)

        server.kill()
        server.start()
        server.wait_until_ready()
        resumed = ok(await http.get(game_url))
        assert resumed == {**last, "elapsed_ms": resumed["elapsed_ms"]}


async def test_sigterm_lets_a_move_in_flight_finish(postgres, postgres_url, http):
    with Server(postgres_url, database_timeout=60) as server:
        game_url = await start_game(http, server)
        every_dig = [dig(x, y) for y in range(16) for x in range(30)]
        settings = Settings(database_url=postgres_url, database_timeout=60)
        async with Database(settings) as db, db.write() as blocker:
            await blocker.execute(select(players).with_for_update())
            # A move that ends its game waits for the player's lock.
            move = asyncio.create_task(play(http, game_url, flag(0, 0), *every_dig))
            await postgres.until_blocked(1)
            server.process.terminate()
            await asyncio.to_thread(wait_until, lambda: "Shutting down" in server.log, "SIGTERM")
        assert (await move)["version"] == 2
        server.process.wait(60)
    assert postgres.sql("SELECT clicks FROM click_log", postgres_url).startswith("flag 0 0 0,")


async def test_nothing_is_lost_or_doubled_when_replicas_and_postgresql_crash(postgres):
    counts = await play_through_faults(postgres, rounds=1, seed=1)
    assert min(counts["retries"], counts["wins"], counts["socket answers"]) > 0
