"""The limits on a connection, on a real uvicorn whose patience is cut to a second."""

import asyncio
import itertools
import json
import socket
from contextlib import asynccontextmanager, suppress

import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse, StreamingResponse
from starlette.routing import Route, WebSocketRoute
from websockets.asyncio.client import connect

from app.cli.connections import Connection, Socket

PATIENCE = 1
GET = b"GET / HTTP/1.1\r\nHost: test\r\n"


def post(size, path="/", headers=""):
    return (
        f"POST {path} HTTP/1.1\r\nHost: test\r\n{headers}Content-Length: {size}\r\n\r\n"
    ).encode()


async def measure(request):
    await asyncio.sleep(float(request.query_params.get("wait", 0)))
    return PlainTextResponse(f"<{len(await request.body())} bytes>")


async def echo(websocket):
    await websocket.accept()
    async for text in websocket.iter_text():
        await websocket.send_text(text)


class Served:
    def __init__(self):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = self.listener.getsockname()
        self.download_ended = asyncio.Event()

    async def download(self, scope, receive, send):
        await StreamingResponse(itertools.repeat(bytes(1_000_000)))(scope, receive, send)
        self.download_ended.set()

    @asynccontextmanager
    async def client(self, *first_bytes):
        reader, writer = await asyncio.open_connection(*self.address)
        writer.writelines(first_bytes)
        try:
            async with asyncio.timeout(30):
                yield reader, writer
        finally:
            writer.transport.abort()


@pytest.fixture
async def served(monkeypatch):
    monkeypatch.setattr(Connection, "patience", PATIENCE)
    served = Served()
    routes = [
        Route("/", measure, methods=["GET", "POST"]),
        Route("/refuse", PlainTextResponse("<refused>", 413), methods=["POST"]),
        Route("/download", lambda _: served.download),
        WebSocketRoute("/", echo),
    ]
    config = uvicorn.Config(
        Starlette(routes=routes), http=Connection, ws=Socket, log_config=None, timeout_keep_alive=2
    )
    served.server = uvicorn.Server(config)
    serving = asyncio.create_task(served.server.serve([served.listener]))
    yield served
    served.server.should_exit = True
    await serving


async def until_closed(reader):
    with suppress(ConnectionError):
        return await reader.read()


async def test_a_head_may_have_64_kib_and_no_more(served):
    def head(size):
        return (GET + b"Cookie: ").ljust(size - 4, b"x") + b"\r\n\r\n"

    async with served.client() as (reader, writer):
        for _ in range(2):
            writer.write(head(65_536))
            await reader.readuntil(b"<0 bytes>")
        writer.write(head(65_537))
        answer, _, body = (await reader.read()).partition(b"\r\n\r\n")
    assert answer.startswith(b"HTTP/1.1 431")
    assert json.loads(body)["code"] == "request_header_fields_too_large"


@pytest.mark.parametrize(("count", "status"), [(200, b"200"), (201, b"431")])
async def test_a_head_may_have_200_headers(served, count, status):
    async with served.client(GET + b"A: b\r\n" * (count - 1) + b"\r\n") as (reader, _):
        assert (await reader.readline()).split()[1] == status


@pytest.mark.parametrize(
    ("start", "more"),
    [
        (b"GET /", b"x"),
        (GET + b"Cookie: ", b"x"),
        (GET, b"A: b\r\n"),
        (b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n", b"Trailer: b\r\n"),
        (b"GET /?wait=0.5 HTTP/1.1\r\n\r\n", GET + b"\r\n"),
    ],
    ids=["url", "header", "headers", "trailers", "pipeline"],
)
async def test_an_endless_request_is_cut_off(served, start, more):
    async def send_50_megabytes():
        for _ in range(500):
            writer.write(more * (100_000 // len(more)))
            await writer.drain()

    async with served.client(start) as (_, writer):
        with pytest.raises(ConnectionError):
            await send_50_megabytes()


@pytest.mark.parametrize("sent", [b"Hello?\r\n", b"CONNECT / HTTP/1.1\r\n\r\n"])
async def test_what_is_not_a_request_gets_a_problem(served, sent):
    async with served.client(sent) as (reader, _):
        assert json.loads((await reader.read()).partition(b"\r\n\r\n")[2])["status"] == 400


async def test_a_client_that_stalls_is_dropped_at_any_point(served):
    async def stall(sent, after_an_answer=b""):
        async with served.client(sent) as (reader, writer):
            if after_an_answer:
                await reader.readuntil(b">")
                writer.write(after_an_answer)
            return await reader.read()

    answers = await asyncio.gather(
        stall(b""),
        stall(GET),
        stall(post(2_000_000) + bytes(1_000_000)),
        stall(GET + b"\r\n", b"GET"),
        stall(GET + b"\r\n", b"\r\n"),
        stall(post(2, "/refuse"), b"x"),
        stall(post(2, "/refuse"), b"xx"),
    )
    assert answers == [b""] * 7


@pytest.mark.parametrize("start", [GET + b"Cookie: ", post(2_000_000) + bytes(1_000_000)], ids=len)
async def test_a_client_that_trickles_is_dropped(served, start):
    async with served.client(start) as (reader, writer):
        closed = asyncio.create_task(until_closed(reader))
        while not closed.done():
            writer.write(b"x")
            await asyncio.wait([closed], timeout=0.1)
    assert not closed.result()


async def test_a_slow_upload_a_slow_server_and_a_quiet_socket_outlast_the_patience(served):
    async def upload_slowly():
        async with served.client(post(3000)) as (reader, writer):
            for _ in range(30):
                writer.write(bytes(100))
                await asyncio.sleep(PATIENCE / 10)
            await reader.readuntil(b"<3000 bytes>")

    async def wait_for_the_server(size):
        async with served.client(post(size, f"/?wait={PATIENCE * 2.5}"), bytes(size)) as (
            reader,
            _,
        ):
            await reader.readuntil(f"<{size} bytes>".encode())

    async def keep_a_socket():
        async with connect("ws://{}:{}/".format(*served.address), proxy=None) as websocket:
            await asyncio.sleep(PATIENCE * 3)
            await websocket.send(["in ", "", "fragments"])
            assert await websocket.recv() == "in fragments"

    await asyncio.gather(
        upload_slowly(), wait_for_the_server(0), wait_for_the_server(400_000), keep_a_socket()
    )


async def test_a_request_that_offers_http_2_keeps_its_body(served):
    """Java's own HTTP client makes this offer by default."""
    offer = "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
    async with served.client(post(5, headers=offer), b"12345") as (reader, writer):
        assert (await reader.readuntil(b">")).endswith(b"<5 bytes>")
        writer.write(post(200_000, headers=offer) + bytes(200_000))
        assert (await reader.readuntil(b">")).endswith(b"<200000 bytes>")


@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="Only Linux has the option.")
async def test_a_client_that_stops_reading_is_dropped(served):
    with socket.create_connection(served.address) as client:
        client.sendall(b"GET /download HTTP/1.1\r\nHost: test\r\n\r\n")
        await asyncio.wait_for(served.download_ended.wait(), 30)
