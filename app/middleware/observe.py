"""Gives each request or socket an id, a log line and metrics. Answers a crash with a problem."""

import logging
import random
import re
from time import perf_counter

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app import logs
from app.errors import MinesweeperError
from app.metrics import Metrics
from app.routers.problems import problem_response

logger = logging.getLogger("app.requests")

_PLAIN_ID = re.compile(rb"[\w.-]{1,64}")
_CLIENT_LEFT = 499  # As nginx logs it.
_HANDSHAKE_STATUSES = {"websocket.accept": 101, "websocket.close": 403}


class Observe:
    def __init__(self, app: ASGIApp, *, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        started = perf_counter()
        request_id = _request_id(scope)
        id_header = (b"x-request-id", request_id.encode())
        status = _CLIENT_LEFT

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if status == _CLIENT_LEFT:  # The first message begins the answer.
                status = message.get("status") or _HANDSHAKE_STATUSES[message["type"]]
                headers = message["headers"] = [*message.get("headers", ()), id_header]
                if b"cache-control" not in dict(headers):  # Only a route may allow caching.
                    headers.append((b"cache-control", b"no-store"))
            await send(message)

        context = logs.request_id.set(request_id)
        try:
            await self._app(scope, receive, send_with_id)
        except ClientDisconnect:
            pass
        except Exception:
            if status != _CLIENT_LEFT:
                raise  # The answer has begun, so the server must break the connection.
            logger.exception("request failed")
            crash = MinesweeperError(f"The server failed. Its log has request {request_id}.")
            await problem_response(crash)(scope, receive, send_with_id)
        finally:
            self._record(scope, status, perf_counter() - started)
            logs.request_id.reset(context)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        # Log the route's template and not the path, in which a client may have put a token.
        route = getattr(scope.get("route"), "path", "other")
        method = scope.get("method", "GET")  # A socket's scope has none.
        self._metrics.count_request(method, route, status, seconds)
        fields = {
            "method": method,
            "route": route,
            "status": status,
            "duration_ms": round(seconds * 1000, 2),
            "caller": scope.get("state", {}).get("caller"),
        }
        logger.info("request", extra={"fields": fields})


def _request_id(scope: Scope) -> str:
    """The id that a proxy or client gave, if it is safe to repeat, or else a new one."""
    given: bytes = dict(scope["headers"]).get(b"x-request-id", b"")
    return given.decode() if given and _PLAIN_ID.fullmatch(given) else random.randbytes(8).hex()
