"""What routes ask for by annotation. All are async: FastAPI runs the others in a thread."""

import json
from typing import Annotated, Any

from fastapi import Depends, Query, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from pydantic import BaseModel

from app.db import Database
from app.errors import InvalidRequest, Unauthorized
from app.schemas.validation import invalid_request
from app.services import clock, idempotency, paging, tokens
from app.services.players import Player

_MAX_KEY_LENGTH = 255
_CACHE_BUSTER = "_"  # Some HTTP libraries add it to every query.


def bearer_token(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _required_token(request: HTTPConnection) -> str:
    if token := bearer_token(request):
        return token
    raise Unauthorized(
        "Send the header Authorization: Bearer <token>. POST /v1/players gives a token."
    )


class _Token(HTTPBearer):
    """The specification's security scheme, with a refusal of our own."""

    def __init__(self) -> None:
        description = "The `token` that `POST /v1/players` answers with."
        super().__init__(scheme_name="PlayerToken", description=description)

    async def __call__(self, request: HTTPConnection) -> Any:
        return _required_token(request)


# Not checked yet: for a service that does so in a statement that it runs anyway.
Token = Annotated[str, Depends(_Token())]


async def _player(request: Request, token: Token) -> Player:
    return await tokens.authenticate(request.app.state.db, token)


async def _viewer(request: Request) -> Player | None:
    token = bearer_token(request)
    return await _player(request, token) if token else None


async def _database(request: Request) -> Database:
    db: Database = request.app.state.db
    return db


async def _clock(request: Request) -> clock.Clock:
    now: clock.Clock = request.app.state.clock
    return now


def refuse_unknown_query(request: Request, *known: str) -> None:
    """A misspelt parameter would otherwise pass for its default."""
    for name in request.query_params:
        if name not in known and name != _CACHE_BUSTER:
            message = f"Unknown parameter: this route takes {', '.join(known)}"
            raise invalid_request([{"type": "unknown_parameter", "loc": [name], "msg": message}])


async def _paging(
    request: Request,
    limit: Annotated[int, Query(ge=1, le=100)] = 25,
    cursor: Annotated[str | None, Query(description="The last page's `next_cursor`.")] = None,
) -> paging.Paging:
    filters = [parameter.alias for parameter in request.scope["route"].dependant.query_params]
    refuse_unknown_query(request, *filters, "limit", "cursor")
    return paging.Paging(limit, cursor)


CurrentPlayer = Annotated[Player, Depends(_player)]
Viewer = Annotated[Player | None, Depends(_viewer)]
Db = Annotated[Database, Depends(_database)]
Clock = Annotated[clock.Clock, Depends(_clock)]
Paging = Annotated[paging.Paging, Depends(_paging)]

# The `openapi_extra` of a route that calls `idempotency_key`. Declaring a header to FastAPI makes
# it go through every header of every request, which a move cannot afford.
TAKES_IDEMPOTENCY_KEY = {
    "parameters": [
        {
            "name": "Idempotency-Key",
            "in": "header",
            "description": "Unique to this request, such as a UUID. Sent again within 24 hours, "
            "the request changes nothing and gets its first answer.",
            "schema": {"type": "string", "minLength": 1, "maxLength": _MAX_KEY_LENGTH},
        }
    ]
}


def idempotency_key(request: Request, body: BaseModel | None = None) -> idempotency.Key | None:
    text = request.headers.get("idempotency-key")
    if text is None:
        return None
    if not 1 <= len(text) <= _MAX_KEY_LENGTH:
        raise InvalidRequest(
            f"An Idempotency-Key has 1 to {_MAX_KEY_LENGTH} characters.", field="Idempotency-Key"
        )
    # The parsed body and not its bytes: some encoders order the fields differently each time.
    content = body.model_dump(exclude_defaults=True) if body else {}
    described = json.dumps([request.scope["path"], content], sort_keys=True)
    return idempotency.Key(text, _required_token(request), described)
