"""Works out who is calling, for the log and the work queue, and holds them to their rate."""

from functools import lru_cache, partial
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from app.errors import RateLimited
from app.routers.callers import bearer_token
from app.routers.dependencies import services_of
from app.routers.problems import problem_response
from app.runtime.fair_queue import Caller

_SIGN_UP_PATHS = ("/v1/players", "/v1/players/recover")


class RateLimit:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or "/v1/" not in scope["path"]:
            return await self._app(scope, receive, send)
        services = services_of(scope)
        client = scope.get("client")
        address = _subscriber(client[0]) if client else "unknown"
        is_signup = scope.get("method") == "POST" and scope["path"].endswith(_SIGN_UP_PATHS)
        token = None if is_signup else bearer_token(HTTPConnection(scope))
        caller = (token and await services.token_owners.find(token, address)) or address
        scope.setdefault("state", {}).update(address=address, caller=caller)
        services.work.begin_request(Caller(address, caller))
        try:
            await services.rate_limits.count(caller, is_signup=is_signup)
        except RateLimited as refusal:
            return await problem_response(refusal)(scope, receive, send)
        if scope["type"] == "websocket":  # A socket is paced message by message.
            return await self._app(scope, receive, send)
        return await services.work.pacer.run(caller, partial(self._app, scope, receive, send))


@lru_cache(maxsize=4096)
def _subscriber(host: str) -> str:
    """An IPv4 address, or an IPv6 address's /64, since one subscriber can use all of that."""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
