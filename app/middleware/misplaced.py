"""Refuses a body's field in the query, where it would be ignored and the answer silently wrong.

As a dependency of every route, this would slow each analysis by several percent.
"""

from fastapi import Request
from fastapi.routing import iter_route_contexts
from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send

from app.routers.problems import problem_response
from app.schemas.validation import invalid_request

_MESSAGE = "Send this in the JSON body, and not in the query"


class MisplacedFields:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("query_string") and scope["method"] != "GET":
            request = Request(scope)
            if names := [name for name in _body_fields(request) if name in request.query_params]:
                found = [{"type": "misplaced", "loc": [name], "msg": _MESSAGE} for name in names]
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
