"""Refuses a body's field in the query, where it would be ignored and the answer silently wrong."""

from typing import Any

from fastapi import Request

from app.schemas.validation import invalid_request

_MESSAGE = "Send this in the JSON body, and not in the query"


async def refuse_body_fields_in_query(request: Request) -> None:
    route = request.scope["route"]
    # A route that has query parameters of its own already refuses all others.
    if request.method == "GET" or not request.scope["query_string"] or route.dependant.query_params:
        return
    fields = _body_fields(request.app.openapi(), route.path_format, request.method.lower())
    for name in request.query_params:
        if name in fields:
            raise invalid_request([{"type": "misplaced", "loc": [name], "msg": _MESSAGE}])


def _body_fields(specification: dict[str, Any], path: str, method: str) -> list[str]:
    """Only the specification knows both the bodies that FastAPI parses and those it does not."""
    content = specification["paths"][path][method].get("requestBody", {}).get("content", {})
    body = content.get("application/json", {}).get("schema", {})
    names = [each.get("$ref", "").rpartition("/")[2] for each in body.get("anyOf", [body])]
    models = specification["components"]["schemas"]
    return [field for name in names if name for field in models[name]["properties"]]
