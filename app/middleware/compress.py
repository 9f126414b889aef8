"""Compresses large answers for the clients that accept it."""

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from app.routers.negotiation import accepts_encoding


class Compress:
    """Starlette leaves server-sent events alone, and flushes each chunk of any other stream."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        # The answers of a classic game are smaller than this, and are sent too often to slow them.
        self._gzip = GZipMiddleware(
            app, minimum_size=16 * 1024, compresslevel=3, thread_minimum_size=32 * 1024
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Starlette alone would take `gzip;q=0`, which forbids it, as a request for it.
        wanted = scope["type"] == "http" and accepts_encoding(Headers(scope=scope), "gzip")
        await (self._gzip if wanted else self._app)(scope, receive, send)
