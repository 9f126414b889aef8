"""How `minesweeper serve` treats its clients' connections."""

import asyncio
import socket

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class Connection(HttpToolsProtocol):
    """Is dropped when its peer has taken none of an answer for `patience_ms`. Only on Linux.

    A peer that has vanished or stopped reading would otherwise hold its buffers for many minutes,
    and make a shutdown wait until its time is up.
    """

    patience_ms = 20_000

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        if option := getattr(socket, "TCP_USER_TIMEOUT", None):
            peer = transport.get_extra_info("socket")
            peer.setsockopt(socket.IPPROTO_TCP, option, self.patience_ms)
