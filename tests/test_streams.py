"""Live standings and exports, through real servers."""

import asyncio
import json
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager

import httpx
import pytest
import uvicorn

from app.services import challenges, games
from tests.support.api import ok, refusal, running_app
from tests.support.programs import free_port
from tests.support.server import Server


@asynccontextmanager
async def serving(api):
    """A client of that app over a real connection, on which an answer can be read in pieces."""
    port = free_port()
    server = uvicorn.Server(
        uvicorn.Config(api.app, port=port, lifespan="off", ws="none", log_config=None)
    )
    task = asyncio.create_task(server.serve())
    await until(lambda: server.started)
    try:
        async with httpx.AsyncClient(
            base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False
        ) as http:
            yield http
    finally:
        server.should_exit = True
        await task


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@asynccontextmanager
async def watching(http, challenge, url=""):
    """Gives the stream's events, each as its list of standings. A comment is None."""

    async def events(lines):
        async for line in lines:
            if line.startswith(":"):
                yield None
            elif line:
                assert line == "event: standings"
                yield json.loads((await anext(lines)).removeprefix("data: "))["items"]

    async with http.stream("GET", f"{url}/v1/challenges/{challenge['id']}/events") as response:
        assert response.headers["content-type"].startswith("text/event-stream")
        yield events(response.aiter_lines())


@pytest.mark.parametrize("database", ["sqlite", "postgres", "pgbouncer"])
async def test_a_move_on_one_replica_reaches_the_watchers_of_another(request, database, clock):
    with ExitStack() as stack:
        url = request.getfixturevalue("sqlite_url" if database == "sqlite" else "postgres_url")
        if database == "pgbouncer":
            url = stack.enter_context(request.getfixturevalue("postgres").pgbouncer(url))
        async with (
            running_app(url, clock) as one,
            running_app(url, clock) as other,
            serving(other) as http,
        ):
            ada = await one.sign_up()
            challenge = await ada.new_challenge("expert")
            async with watching(http, challenge) as events:
                assert await anext(events) == []
                game = await ada.attempt(challenge)
                assert await anext(events) == await one.standings(challenge)
                await ada.finish(game)
                [standing] = await anext(events)
                assert (standing["status"], standing["progress"]) == ("won", 1)


async def test_watchers_share_one_poll_which_ends_with_the_last(sqlite_api, monkeypatch):
    monkeypatch.setattr("app.services.challenges.watching.KEEPALIVE_SECONDS", 0)
    challenge, polls = await (await sqlite_api.sign_up()).new_challenge(), []
    read = challenges.store.list_first_attempts
    monkeypatch.setattr(
        challenges.store, "list_first_attempts", lambda *args: polls.append(1) or read(*args)
    )
    async with serving(sqlite_api) as http:
        async with AsyncExitStack() as stack:
            streams = [
                await stack.enter_async_context(watching(http, challenge)) for _ in range(20)
            ]
            assert [await anext(each) for each in streams] == [[]] * 20
            polls.clear()
            # Each poll ends with a comment to every watcher.
            assert [await anext(streams[-1]) for _ in range(3)] == [None] * 3
            assert len(polls) < 20
        await until(lambda: not sqlite_api.services.watchers._pollers)


async def test_streams_are_limited_for_a_worker_and_for_an_address(sqlite_url):
    for settings, allowed, refused in [
        ({"max_streams": 2}, 2, (503, "overloaded")),
        ({"max_streams": 2, "rate_limits": True}, 1, (429, "rate_limited")),
    ]:
        async with running_app(sqlite_url, **settings) as api, serving(api) as http:
            challenge = await (await api.sign_up()).new_challenge()
            assert refusal(await http.get("/v1/challenges/none/events")) == (404, "not_found")
            for _ in range(2):  # The second round shows that the places are given back.
                async with AsyncExitStack() as stack:
                    for _ in range(allowed):
                        await stack.enter_async_context(watching(http, challenge))
                    assert (
                        refusal(await http.get(f"/v1/challenges/{challenge['id']}/events"))
                        == refused
                    )
                await until(lambda: not api.services.watchers._streams)


async def test_head_of_a_stream_ends_at_once(sqlite_api):
    challenge = await (await sqlite_api.sign_up()).new_challenge()
    async with asyncio.timeout(60):
        response = await sqlite_api.head(f"/v1/challenges/{challenge['id']}/events")
    assert response.headers["content-type"].startswith("text/event-stream")


async def test_a_watcher_who_stops_reading_is_dropped(sqlite_api, monkeypatch):
    monkeypatch.setattr("app.routers.streaming.PATIENCE_SECONDS", 0.05)
    challenge, never = await (await sqlite_api.sign_up()).new_challenge(), asyncio.Event()

    async def send(message):
        if message["type"] == "http.response.body":
            await never.wait()

    path = f"/v1/challenges/{challenge['id']}/events"
    scope = {"type": "http", "method": "GET", "path": path, "query_string": b"", "headers": []}
    await asyncio.wait_for(sqlite_api.app(scope, never.wait, send), 60)
    assert not sqlite_api.services.watchers._streams


async def test_a_client_that_hangs_up_on_an_export_costs_no_connection(database_url, monkeypatch):
    reading, hung_up = asyncio.Event(), asyncio.Event()
    list_oldest = games.bulk_store.list_oldest

    async def slowly(*args):
        reading.set()
        await hung_up.wait()
        return await list_oldest(*args)

    monkeypatch.setattr(games.bulk_store, "list_oldest", slowly)
    async with running_app(database_url, database_pool_size=1) as api, serving(api) as http:
        ada = await api.sign_up()
        async with http.stream("GET", "/v1/players/me/export", headers=ada.headers):
            await reading.wait()
        await asyncio.sleep(0.1)
        hung_up.set()
        assert [line["type"] for line in await ada.export()] == ["player", "token"]


async def test_sigterm_ends_streams_without_waiting_for_their_clients(sqlite_url):
    with Server(sqlite_url) as server:
        async with httpx.AsyncClient(base_url=server.url, timeout=60, trust_env=False) as http:
            http.headers["Authorization"] = f"Bearer {ok(await http.post('/v1/players'))['token']}"
            challenge = ok(await http.post("/v1/challenges", json={"mode": "beginner"}))
            async with watching(http, challenge) as events:
                await anext(events)
                server.process.terminate()
                # A stream that the shutdown's time limit cut off would raise here.
                assert [each async for each in events if each is not None] == []
        server.process.wait(60)
        assert "timeout graceful shutdown exceeded" not in server.log
