"""A proxy on loopback, between a browser and a real server, that is as bad as a test asks."""

import asyncio
import re
import threading
import time
from collections import deque
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

LOSE_REQUEST = "lose the request"
LOSE_ANSWER = "lose the answer"


def answer(status, body="<h1>Error</h1>", content_type="text/html"):
    """What the proxy says in the server's place."""
    head = f"HTTP/1.1 {status} Error\r\nContent-Type: {content_type}\r\n"
    return f"{head}Content-Length: {len(body)}\r\nConnection: close\r\n\r\n{body}".encode()


class Link:
    """`with Link(server_url) as link:` serves at `link.url`. Its attributes may change at any time.

    `faults` befall the next requests whose path ends in `faulty`, one each: `LOSE_REQUEST`,
    `LOSE_ANSWER` or an `answer`. `keys` lists the Idempotency-Key of every such request.
    """

    def __init__(self, server_url, *, prefix="", round_trip=0.0, sockets=True):
        self.round_trip = round_trip
        self.sockets = sockets
        self.faulty = "/moves"
        self.faults = deque()
        self.keys = []
        self._server = urlsplit(str(server_url))
        self._prefix = prefix.encode()
        self._held = set()
        self._connections = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    def __enter__(self):
        self._thread.start()
        self._listener = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0))
        port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{port}{self._prefix.decode()}/"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._listener.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @contextmanager
    def holding(self, direction):
        """Keeps back all that goes `up` to the server, or `down` from it."""
        self._held.add(direction)
        try:
            yield
        finally:
            self._held.discard(direction)

    def cut(self):
        """Breaks every connection, and loses what was held."""

        async def cancel():
            for task in self._connections:
                task.cancel()
            await asyncio.gather(*self._connections, return_exceptions=True)

        self._run(cancel())

    def _run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _serve(self, from_browser, to_browser):
        self._connections.add(task := asyncio.current_task())
        up, down, losing = asyncio.Queue(), asyncio.Queue(), asyncio.Event()
        writers = [to_browser]
        try:
            with suppress(OSError, asyncio.CancelledError):
                address = self._server.hostname, self._server.port
                from_server, to_server = await asyncio.open_connection(*address)
                writers.append(to_server)
                await _until_one_ends(
                    self._read_requests(from_browser, up, down, losing),
                    self._deliver(up, "up", to_server),
                    self._read_answers(from_server, down, losing),
                    self._deliver(down, "down", to_browser),
                )
        finally:
            for writer in writers:
                writer.close()
            self._connections.discard(task)

    def _post(self, queue, data):
        """Empty data closes the connection when its turn comes."""
        queue.put_nowait((time.monotonic() + self.round_trip / 2, data))

    async def _deliver(self, queue, direction, writer):
        while True:
            due, data = await queue.get()
            await asyncio.sleep(due - time.monotonic())
            while direction in self._held:  # noqa: ASYNC110 (another thread changes it)
                await asyncio.sleep(0.01)
            if not data:
                return
            writer.write(data)

    async def _read_answers(self, reader, down, losing):
        while (data := await reader.read(65536)) and not losing.is_set():
            self._post(down, data)
        await self._close(down)

    async def _read_requests(self, reader, up, down, losing):
        with suppress(asyncio.IncompleteReadError):
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                body = await reader.readexactly(int(_header(head, "content-length") or 0))
                fault = self._fault_for(head)
                if fault == LOSE_REQUEST:
                    return
                if fault == LOSE_ANSWER:
                    losing.set()
                elif fault:
                    self._post(down, fault)
                    await self._close(down)
                self._post(up, head.replace(b" " + self._prefix, b" ", 1) + body)
                while _header(head, "upgrade") and (data := await reader.read(65536)):
                    self._post(up, data)
        await self._close(up)

    async def _close(self, queue):
        self._post(queue, b"")
        await asyncio.Future()  # `_deliver` ends the connection.

    def _fault_for(self, head):
        path = head.split()[1]
        if not path.startswith(self._prefix + b"/"):
            return answer(404)
        if _header(head, "upgrade") and not self.sockets:
            return answer(403)
        if not path.endswith(self.faulty.encode()):
            return None
        self.keys.append(_header(head, "idempotency-key"))
        return self.faults.popleft() if self.faults else None


def _header(head, name):
    found = re.search(rf"^{name}: *(.*)\r$", head.decode("latin-1"), re.IGNORECASE | re.MULTILINE)
    return found and found[1]


async def _until_one_ends(*coroutines):
    tasks = [asyncio.create_task(each) for each in coroutines]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
