"""Compresses large answers for the clients that accept it."""

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from app.routers.negotiation import accepts_gzip


class Compress:
    """Starlette leaves server-sent events alone, and flushes each chunk of any other stream."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        # The answers of a classic game are smaller than this, and are sent too often to slow them.
        self._gzip = GZipMiddleware(
            app, minimum_size=16 * 1024, compresslevel=3, thread_minimum_size=32 * 1024
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        accepted = dict(scope.get("headers", ())).get(b"accept-encoding", b"").decode("latin-1")
        # Starlette only looks for the word, and so would take `gzip;q=0` as a request for it.
        wanted = "gzip" in accepted and (";" not in accepted or accepts_gzip(accepted))
        await (self._gzip if wanted else self._app)(scope, receive, send)
