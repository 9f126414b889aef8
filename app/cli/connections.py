"""The limits that `minesweeper serve` sets on a connection, because uvicorn sets none.

Without them, one client could take all of a worker's memory before any middleware is called.
"""

import asyncio
import socket
from typing import Any

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CTRL_OPCODES, CloseCode, Frame

from app.routers.problems import MEDIA_TYPE
from app.schemas.problems import Problem

_MAX_HEAD_BYTES = 64 * 1024
_MAX_HEADERS = 200  # A short header takes twenty times its size in memory.
_HEAD_TOO_LARGE = f"A request's head may have {_MAX_HEAD_BYTES:,} bytes and {_MAX_HEADERS} headers."
_MAX_PIPELINED_REQUESTS = 64
_MIN_BYTES_A_SECOND = 500  # About a tenth of what a phone sends on 2G.
_BYTES_PARSED_AT_ONCE = 4096
_WASTE_A_SECOND = 200
_LEAST_MESSAGE_BYTES = 64  # Less than any message of moves.


class Connection(HttpToolsProtocol):
    """Is closed when a request's head is too large, or its client stalls or trickles.

    While a request is arriving it has a deadline. Each byte moves that a little later, up to
    `patience` seconds from now. An answer has no deadline, so a stream can last for hours.
    """

    patience: float = 20

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._head_bytes = 0  # Also counts the trailers of a chunked body, which are kept too.
        self._due: float | None = None
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._wait(self.patience)
        # On Linux, also drop a peer that takes none of its answer. It would hold its buffers for
        # many minutes, and make a shutdown wait.
        if option := getattr(socket, "TCP_USER_TIMEOUT", None):
            peer = transport.get_extra_info("socket")
            peer.setsockopt(socket.IPPROTO_TCP, option, int(self.patience * 1000))

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_timer()

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        left = self.patience if self._due is None else self._due - self.loop.time()
        self._wait(min(left + len(data) / _MIN_BYTES_A_SECOND, self.patience))
        # In pieces, so that the parser never holds more than the limit.
        while data and not self.transport.is_closing():
            room = _MAX_HEAD_BYTES - self._head_bytes
            piece, data = data[:room], data[room:]
            self._head_bytes += len(piece)
            try:
                self.parser.feed_data(piece)
            except HttpParserError:
                if len(self.headers or ()) > _MAX_HEADERS:
                    return self._refuse(431, _HEAD_TOO_LARGE)
                return self._refuse(400, "The request is not valid HTTP.")
            except HttpParserUpgrade as upgrade:
                if self._should_upgrade():
                    self._stop_timer()  # From here on, pings show whether the peer is there.
                    return self.handle_websocket_upgrade()
                data = self._decline_upgrade() + piece[upgrade.args[0] :] + data
            if self._head_bytes == _MAX_HEAD_BYTES:
                self._refuse(431, _HEAD_TOO_LARGE)
            elif len(self.pipeline) > _MAX_PIPELINED_REQUESTS:
                self.transport.close()
        return None

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._wait(self.patience)

    def on_header(self, name: bytes, value: bytes) -> None:
        super().on_header(name, value)
        if len(self.headers) > _MAX_HEADERS:
            raise ValueError(_HEAD_TOO_LARGE)  # This stops the parser.

    def on_headers_complete(self) -> None:
        self._head_bytes = 0
        if self.parser.get_method() == b"CONNECT":
            raise ValueError("This is no proxy.")  # The parser fails, and the answer is 400.
        if not self.parser.should_upgrade() or self._should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if self.parser.should_upgrade():
            return
        super().on_message_complete()
        self._head_bytes, self._due = 0, None
        if self.cycle.response_complete:
            # The answer came before the body's end, which has cancelled uvicorn's idle timer.
            self._wait(self.timeout_keep_alive)

    def _decline_upgrade(self) -> bytes:
        """Start a new parser, and return the request's head without its `Upgrade`, to parse again.

        The parser skips the body of any request that offers an upgrade, as Java's client does for
        HTTP/2. A route would then take the request as one with no options.
        """
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        self.parser = HttpRequestParser(self)
        headers = (b"%s:%s\r\n" % header for header in self.headers if header[0] != b"upgrade")
        return b"%s %s HTTP/%s\r\n%s\r\n" % (method, self.url, version, b"".join(headers))

    def _refuse(self, status: int, detail: str) -> None:
        if not self.cycle or self.cycle.response_complete or not self.cycle.response_started:
            problem = Problem.of_status(status, detail)
            body = problem.model_dump_json()
            answer = (
                f"HTTP/1.1 {status} {problem.title}\r\ncontent-type: {MEDIA_TYPE}\r\n"
                f"content-length: {len(body)}\r\nconnection: close\r\n\r\n{body}"
            )
            self.transport.write(answer.encode())
        self.transport.close()

    def _wait(self, seconds: float) -> None:
        self._due = self.loop.time() + seconds
        # A timer for each request would be slow, so a running one is left to find the new deadline.
        if not self._timer:
            self._timer = self.loop.call_later(min(seconds, self.patience), self._check)

    def _check(self) -> None:
        self._timer = None
        if self._due is None:
            return
        if self.flow.read_paused:  # It is the server that makes no progress.
            self._wait(self.patience)
        elif (left := self._due - self.loop.time()) > 0:
            self._wait(left)
        else:
            # With no 408: clients retry after a broken connection, but take a 4xx as final.
            self.transport.close()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None


class Socket(WebSocketsSansIOProtocol):
    """Is closed when its client floods it with frames that carry no moves.

    A client that stops reading is dropped by the timeout that `Connection` set on the socket.
    """

    _waste = 0
    _counted_since = 0.0
    _unparsed = b""

    def data_received(self, data: bytes) -> None:
        self._unparsed += data
        self._parse_what_is_needed()

    async def receive(self) -> Any:
        self._parse_what_is_needed()
        return await super().receive()

    def _parse_what_is_needed(self) -> None:
        # One read can hold thousands of frames, and parsing them all would hold up other clients.
        # Two messages are kept waiting, because uvicorn reads more as soon as none is left.
        while self._unparsed and (self.queue.qsize() < 2 or self.close_sent):
            piece = self._unparsed[:_BYTES_PARSED_AT_ONCE]
            self._unparsed = self._unparsed[_BYTES_PARSED_AT_ONCE:]
            if not self.transport.is_closing():
                super().data_received(piece)

    def handle_events(self) -> None:
        if self.loop.time() > self._counted_since + 1:
            self._waste, self._counted_since = 0, self.loop.time()
        self._waste += sum(map(self._waste_of, self.conn.events))
        if self._waste <= _WASTE_A_SECOND:
            return super().handle_events()
        self.conn.fail(CloseCode.POLICY_VIOLATION, "too many small frames")
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        return self.transport.close()

    def _waste_of(self, event: object) -> int:
        """These frames cost far more to parse than to send, and no rate limit counts them."""
        if not isinstance(event, Frame):
            return 0
        if event.opcode in CTRL_OPCODES:
            return 10  # No client needs 20 pings a second.
        return self.close_sent or len(event.data) < _LEAST_MESSAGE_BYTES
