import asyncio

import httpx
import pytest

from tests.support.api import refusal, running_app

JSON = {"Content-Type": "application/json"}


async def in_chunks(body):
    for start in range(0, len(body), 50_000):
        yield body[start : start + 50_000]


@pytest.mark.parametrize("send", [bytes, in_chunks])
@pytest.mark.parametrize(
    ("path", "body", "limit"),
    [
        ("/v1/players", b"{}", 128 * 1024),
        ("/v1/analysis", b'{"board": ["1#"], "mines": 1}', 4 * 1024 * 1024),
    ],
)
async def test_a_body_may_reach_its_limit_and_no_more(path, body, limit, send):
    async with running_app("sqlite://") as api:
        assert (await api.post(path, content=send(body.rjust(limit)), headers=JSON)).is_success
        response = await api.post(path, content=send(body.rjust(limit + 1)), headers=JSON)
    assert refusal(response) == (413, "body_too_large")
    assert response.json()["title"] == "Content Too Large"


async def test_an_endless_body_is_not_read_to_its_end():
    async def endless():
        while True:
            yield b" " * 50_000

    async with running_app("sqlite://") as api:
        response = await api.post("/v1/analysis/text", content=endless())
    assert refusal(response) == (413, "body_too_large")


@pytest.mark.parametrize("declared", [True, False], ids=["declared", "chunked"])
async def test_one_address_has_a_cap_on_the_bytes_in_flight(declared):
    body = b'{"board": ["1#"], "mines": 1}'.rjust(4 * 1024 * 1024)
    headers = JSON | ({"Content-Length": str(len(body))} if declared else {})
    stalled, go_on = asyncio.Barrier(13), asyncio.Event()

    async def stalling():
        yield body[:-1]
        await stalled.wait()
        await go_on.wait()
        yield body[-1:]

    def upload(client, content):
        return client.post("/v1/analysis", content=content, headers=headers)

    async with running_app("sqlite://", rate_limits=True) as api, asyncio.timeout(120):
        uploads = asyncio.gather(*(upload(api, stalling()) for _ in range(12)))
        await stalled.wait()
        response = await upload(api, in_chunks(body))
        assert refusal(response) == (429, "rate_limited")
        assert response.headers["retry-after"] == "1"
        await api.sign_up()
        transport = httpx.ASGITransport(api.app, client=("192.0.2.1", 1))
        async with httpx.AsyncClient(transport=transport, base_url="http://test") as other:
            assert (await upload(other, in_chunks(body))).is_success
        go_on.set()
        assert [each.status_code for each in await uploads] == [200] * 12
        assert (await upload(api, in_chunks(body))).is_success


async def test_a_worker_has_a_cap_on_large_bodies_even_with_no_rate_limits():
    stalled = asyncio.Barrier(33)

    async def stalling():
        await stalled.wait()
        await asyncio.Future()
        yield b""

    def upload():
        headers = {"Content-Length": str(16 * 1024 * 1024)}
        return api.post("/v1/analysis/import", content=stalling(), headers=headers)

    async with running_app("sqlite://") as api, asyncio.timeout(120):
        uploads = [asyncio.create_task(upload()) for _ in range(32)]
        await stalled.wait()
        assert refusal(await upload()) == (503, "overloaded")
        await api.sign_up()
        for each in uploads:
            each.cancel()
        await asyncio.wait(uploads)
        body = b'{"board": ["1#"], "mines": 1}'.rjust(200_000)
        assert (await api.post("/v1/analysis", content=body, headers=JSON)).is_success
