"""What routes ask for by annotation. All are async: FastAPI runs the others in a thread."""

from typing import Annotated

from fastapi import Depends, Header, Query, Request
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer
from pydantic import BaseModel

from app.db import Database
from app.errors import Unauthorized
from app.services import clock, idempotency, paging, tokens
from app.services.players import Player


def bearer_token(request: HTTPConnection) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


class _PlayerToken(HTTPBearer):
    """Both the specification's security scheme and the look-up, to save a dependency."""

    async def __call__(self, request: Request) -> Player:  # type: ignore[override]
        token = bearer_token(request)
        if not token:
            raise Unauthorized(
                "Send the header Authorization: Bearer <token>. POST /v1/players gives a token."
            )
        return await tokens.authenticate(request.app.state.db, token)


_player_token = _PlayerToken(
    scheme_name="PlayerToken", description="The `token` that `POST /v1/players` answers with."
)


async def _viewer(request: Request) -> Player | None:
    return await _player_token(request) if "authorization" in request.headers else None


async def _database(request: Request) -> Database:
    db: Database = request.app.state.db
    return db


async def _clock(request: Request) -> clock.Clock:
    now: clock.Clock = request.app.state.clock
    return now


async def _paging(
    limit: Annotated[int, Query(ge=1, le=100)] = 25,
    cursor: Annotated[str | None, Query(description="The last page's `next_cursor`.")] = None,
) -> paging.Paging:
    return paging.Paging(limit, cursor)


CurrentPlayer = Annotated[Player, Depends(_player_token)]
Viewer = Annotated[Player | None, Depends(_viewer)]
Db = Annotated[Database, Depends(_database)]
Clock = Annotated[clock.Clock, Depends(_clock)]
Paging = Annotated[paging.Paging, Depends(_paging)]
IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=255,
        description="Unique to this request, such as a UUID. Sent again within 24 hours, the "
        "request changes nothing and gets its first answer.",
    ),
]


def key_for(
    request: Request, key: str | None, player: Player, body: BaseModel | None = None
) -> idempotency.Key | None:
    if key is None:
        return None
    # The parsed body and not its bytes: some encoders order the keys differently each time.
    content = body.model_dump(exclude_defaults=True, mode="json") if body else {}
    described = f"{request.scope['path']!a} {content!a}"
    return idempotency.Key.of(key, player_id=player.id, request=described)
