"""What browsers, proxies and HTTP itself expect: the libraries' middleware, and its gaps."""

from collections.abc import Sequence
from ipaddress import IPv4Network, ip_network
from typing import Any

from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.errors import InvalidRequest
from app.routers.negotiation import accepts_gzip
from app.routers.problems import problem_response

_IPV4_MAPPED_BITS = 96


class Proxies(ProxyHeadersMiddleware):
    """Takes the client's address from `X-Forwarded-For`, where a trusted proxy wrote it."""

    def __init__(self, app: Any, *, trusted: Sequence[str]) -> None:
        super().__init__(app, [*trusted, *map(_other_spelling, trusted)])


def _other_spelling(text: str) -> str:
    """A socket that takes both IP versions reports the peer 10.0.0.1 as ::ffff:10.0.0.1."""
    network = ip_network(text)
    if isinstance(network, IPv4Network):
        return f"::ffff:{network.network_address}/{network.prefixlen + _IPV4_MAPPED_BITS}"
    if ipv4 := network.network_address.ipv4_mapped:
        return f"{ipv4}/{network.prefixlen - _IPV4_MAPPED_BITS}"
    return text


class Cors(CORSMiddleware):
    def __init__(self, app: ASGIApp, *, origins: Sequence[str]) -> None:
        super().__init__(
            app,
            allow_origins=origins,
            allow_methods=["*"],
            allow_headers=["*"],
            expose_headers=["ETag", "Retry-After", "X-Request-ID"],
            max_age=7200,
        )

    def preflight_response(self, request_headers: Headers) -> Response:
        response = super().preflight_response(request_headers)
        if response.status_code == 200:
            return response
        cause = bytes(response.body).decode()
        return problem_response(InvalidRequest(f"{cause}. See MINESWEEPER_CORS_ORIGINS."))


class HeadAsGet:
    """Answers HEAD wherever GET is answered, as HTTP requires and FastAPI does not."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "HEAD":
            # The server leaves out the body only if its own scope still says HEAD, so copy it.
            scope = {**scope, "method": "GET", "was_head": True}
        await self._app(scope, receive, send)


class Compress(GZipMiddleware):
    """Starlette only looks for the word `gzip`, and so takes `gzip;q=0` as a request for it."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        accepted = dict(scope.get("headers", ())).get(b"accept-encoding", b"").decode("latin-1")
        wanted = "gzip" in accepted and (";" not in accepted or accepts_gzip(accepted))
        await (super().__call__ if wanted else self.app)(scope, receive, send)
