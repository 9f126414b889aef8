"""Refuses a body that is too large, one too many, or in the wrong place."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from fastapi import Request
from fastapi.routing import iter_route_contexts
from starlette.routing import Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.errors import BodyTooLarge, Overloaded, RateLimited, TryAgainLater
from app.middleware import MAX_BODY_BYTES
from app.routers.problems import problem_response
from app.schemas.validation import invalid_request

_MIB = 1024 * 1024
# The first of these that a path starts with gives its limit.
_LARGER_LIMITS = {
    "/v1/analysis/import": 16 * _MIB,
    "/v1/analysis": 4 * _MIB,
    "/v1/games/import": 4 * _MIB,
}
# What one address may have in flight. Large bodies get only a part, so they never block a move.
_BYTES_IN_FLIGHT, _LARGE_BYTES_IN_FLIGHT = 64 * _MIB, 48 * _MIB
_WORKERS_BYTES_IN_FLIGHT = 512 * _MIB  # Past this, only ordinary bodies are taken.
_MISPLACED = "Send this in the JSON body, and not in the query"


class BodyLimit:
    """FastAPI's `max_body_size` cannot do this: it refuses in plain text, not with a problem."""

    def __init__(self, app: ASGIApp, *, by_address: bool) -> None:
        self._app = app
        self._by_address = by_address
        self._in_flight: Counter[str] = Counter()
        self._total = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] == "GET":
            return await self._app(scope, receive, send)
        headers = dict(scope["headers"])
        declared = headers.get(b"content-length", b"")
        with self._counting(scope) as count:
            try:
                if declared.isdigit() and b"transfer-encoding" not in headers:
                    count(int(declared))  # The server passes on no more than was declared.
                else:
                    receive = await _read_ahead(Request(scope, receive), count)
            except (BodyTooLarge, TryAgainLater) as refusal:
                return await problem_response(refusal)(scope, receive, send)
            return await self._app(scope, receive, send)

    @contextmanager
    def _counting(self, scope: Scope) -> Iterator[Callable[[int], None]]:
        """Gives a function that counts more bytes of this body, or raises if they are too many."""
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        larger = (limit for prefix, limit in _LARGER_LIMITS.items() if path.startswith(prefix))
        limit = next(larger, MAX_BODY_BYTES)
        address, size = scope.get("state", {}).get("address", "unknown"), 0

        def count(more: int) -> None:
            nonlocal size
            if size + more > limit:
                raise BodyTooLarge(f"The body may have at most {limit:,} bytes on this route.")
            is_large = size + more > MAX_BODY_BYTES
            room = _LARGE_BYTES_IN_FLIGHT if is_large else _BYTES_IN_FLIGHT
            if self._by_address and self._in_flight[address] + more > room:
                raise RateLimited(
                    f"One address may have {room // _MIB} MiB of bodies in flight. "
                    "Send this again when an earlier request has been answered."
                )
            if is_large and self._total + more > _WORKERS_BYTES_IN_FLIGHT:
                raise Overloaded("The server holds too many large bodies. Try again shortly.")
            size += more
            self._total += more
            self._in_flight[address] += more

        try:
            yield count
        finally:
            self._total -= size
            self._in_flight[address] -= size
            if not self._in_flight[address]:
                del self._in_flight[address]


async def _read_ahead(request: Request, count: Callable[[int], None]) -> Receive:
    """Read a body of unknown size. Returns a `receive` that gives it again."""
    body = bytearray()
    async for chunk in request.stream():
        count(len(chunk))
        body += chunk
    unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await request.receive()

    return receive_again


class MisplacedFields:
    """Refuses a body's field in the query, where it would be ignored and the answer be wrong.

    As a dependency of every route, this would slow each analysis by several percent.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["query_string"] and scope["method"] != "GET":
            request = Request(scope)
            if names := [name for name in _body_fields(request) if name in request.query_params]:
                found = [{"type": "misplaced", "loc": [name], "msg": _MISPLACED} for name in names]
                return await problem_response(invalid_request(found))(scope, receive, send)
        return await self._app(scope, receive, send)


def _body_fields(request: Request) -> list[str]:
    """Only the specification knows both the bodies that FastAPI parses and those it does not."""
    routes = iter_route_contexts(request.app.routes)
    route = next((each for each in routes if each.matches(request.scope)[0] is Match.FULL), None)
    # A route that has query parameters of its own already refuses all others.
    if not route or not route.methods or route.dependant.query_params:
        return []
    specification = request.app.openapi()
    operation = specification["paths"].get(route.path_format, {}).get(request.method.lower(), {})
    content = operation.get("requestBody", {}).get("content", {})
    body = content.get("application/json", {}).get("schema", {})
    names = [each.get("$ref", "").rpartition("/")[2] for each in body.get("anyOf", [body])]
    models = specification["components"]["schemas"]
    return [field for name in names if name for field in models[name]["properties"]]
