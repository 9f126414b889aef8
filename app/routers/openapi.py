"""The specification: what FastAPI derives from the routes, with a guide and every problem."""

import json
from importlib.resources import files
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from fastapi.routing import APIRoute
from pydantic import BaseModel
from pydantic.json_schema import JsonSchemaMode, models_json_schema

from app import errors
from app.routers.problems import MEDIA_TYPE, problems
from app.schemas.open_sets import KNOWN_VALUES
from app.schemas.socket import SocketHello, SocketMoves, SocketProblem, SocketResult, SocketWelcome

_SCHEMAS = "#/components/schemas/"
# The models given to `json_body`, which FastAPI does not see.
_BODIES: dict[str, type[BaseModel]] = {}

GUIDE = """\
Games of Minesweeper, a daily board, leaderboards and an exact solver.

## Play

1. `POST /v1/players` signs up. Keep the `token`: it is shown once. Send it as
   `Authorization: Bearer <token>`.
2. `POST /v1/games` with `{"mode": "beginner"}` starts a game.
3. `POST /v1/games/{game_id}/moves` with `{"moves": [{"action": "dig", "x": 4, "y": 4}]}` answers
   with the new board.

For fast play, send moves over the WebSocket `/v1/socket`, whose messages are the `Socket…` schemas.

`POST /v1/analysis` with any unfinished game's `board` and `mines` gives every cell's chance of a
mine. Analysis, daily boards, leaderboards, standings, shares and public profiles need no token.
A site or app with its own login gets its users' tokens from `POST /v1/host/tokens`.

## Words

- A **cell** is `{"x": column, "y": row}`, from 0 at the top left.
- A **board** is what a player sees, as row strings: `#` covered, `F` flagged, `0`-`8` opened. A
  lost game also shows `X` (the mine that was dug), `*` (another mine) and `W` (a wrong flag).
- A **layout** is where the mines are, as row strings: `*` mine, `.` safe.
- A **position** is a board and its total of mines, flags included.

## Conventions

- Times are RFC 3339 in UTC, dates `YYYY-MM-DD`, durations whole milliseconds, and ids opaque.
- Unknown request fields are refused. An optional field that is null counts as left out, and so
  does an empty list or map beside its alternative, such as `"grid": []` beside a `board`.
- Responses may gain fields, and open strings such as `mode` and `code` may gain values: ignore
  what you do not know. `x-extensible-enum` lists the values that there are today.
- Lists are `{"items": [...], "next_cursor": ...}` and take `limit` and `cursor`.
- Every error is an RFC 9457 problem with a stable `code` and a `detail` that says what to change.
  After 429 or 503, wait `Retry-After` seconds.
- To retry a `POST` that creates or changes a game, send it with the same `Idempotency-Key`.
- Every answer has an `X-Request-ID`, which finds it in the server's log.
"""

_TAGS = {
    "Players": "Sign-up, tokens and records.",
    "Games": "Start, play, resume and look back on games.",
    "Daily": "One board a date, the same for everyone, and streaks.",
    "Leaderboards": "Humans and bots are ranked apart.",
    "Challenges": "One secret board for friends, at their own pace or as a live race.",
    "Learning": "Rated puzzles, practice and insights.",
    "Host": "For the backend of a site or app: moderation, and a feed of events.",
    "Analysis": "The solver, for any position. It needs no token and stores nothing.",
    "Operations": "For load balancers and monitoring.",
}


def json_body(model: type[BaseModel]) -> dict[str, Any]:
    """The `openapi_extra` of a route that parses its own body."""
    content = {"application/json": {"schema": {"$ref": _SCHEMAS + model.__name__}}}
    _BODIES[model.__name__] = model
    return {"requestBody": {"required": True, "content": content}}


def operation_id(route: APIRoute) -> str:
    """A handler's name reads well as the name of a generated client's method."""
    return route.name


def specification(app: FastAPI) -> dict[str, Any]:
    document = get_openapi(
        title=app.title,
        version=app.version,
        description=GUIDE,
        routes=app.routes,
        tags=[{"name": name, "description": text} for name, text in _TAGS.items()],
    )
    for path, operations in document["paths"].items():
        for operation in operations.values():
            _describe_problems(path, operation)
    document["paths"] = dict(sorted(document["paths"].items(), key=_place_in_guide))

    # FastAPI has seen neither the bodies that routes parse themselves, nor the socket's messages.
    schemas = document["components"]["schemas"] | _other_schemas()
    answers = json.loads(files("app.schemas").joinpath("examples.json").read_bytes())
    for name, answer in answers.items():
        schemas[name]["examples"] = [answer]
    for unused in ("HTTPValidationError", "ValidationError"):
        schemas.pop(unused, None)
    for schema in schemas.values():
        for field in schema.get("properties", {}).values():
            _complete_description(field)
    document["components"]["schemas"] = dict(sorted(schemas.items()))
    _mark_doubles(document)
    return document


def _other_schemas() -> dict[str, Any]:
    asked: list[type[BaseModel]] = [SocketHello, SocketMoves, *_BODIES.values()]
    models: list[tuple[type[BaseModel], JsonSchemaMode]] = [(each, "validation") for each in asked]
    models += [(each, "serialization") for each in (SocketWelcome, SocketResult, SocketProblem)]
    _, definitions = models_json_schema(models, ref_template=_SCHEMAS + "{model}")
    return dict(definitions["$defs"])


def _place_in_guide(entry: tuple[str, dict[str, Any]]) -> int:
    first_operation = next(iter(entry[1].values()))
    return list(_TAGS).index(first_operation["tags"][0])


def _complete_description(field: dict[str, Any]) -> None:
    """Adds the known values and the default, since the description is what generated code shows."""
    sentences = [field["description"]] if "description" in field else []
    for part in (field, field.get("items", {}), *field.get("anyOf", ())):
        if KNOWN_VALUES in part:
            known = ", ".join(f"`{value}`" for value in part[KNOWN_VALUES])
            sentences.append(f"Known values: {known}. More may come.")
    # Left in place, a default would make openapi-typescript require the field, in requests too.
    if (default := field.pop("default", None)) is not None:
        sentences.append(f"Default: `{json.dumps(default)}`.")
    if sentences:
        field["description"] = " ".join(sentences)


def _mark_doubles(part: object) -> None:
    """A bare `number` becomes a BigDecimal in Kotlin, which some libraries send as a string."""
    if isinstance(part, dict):
        if part.get("type") == "number":
            part["format"] = "double"
        part = list(part.values())
    if isinstance(part, list):
        for inner in part:
            _mark_doubles(inner)


def _describe_problems(path: str, operation: dict[str, Any]) -> None:
    responses = operation["responses"]
    for status, implied in problems(*_implied_errors(path, operation)).items():
        declared = responses.get(str(status), {}).get("x-codes", [])
        responses[str(status)] = {"x-codes": [*implied["x-codes"], *declared]}
    for status, response in responses.items():
        if "x-codes" in response:
            responses[status] = _problem_response(status, response["x-codes"])
    operation["responses"] = dict(sorted(responses.items()))


def _implied_errors(path: str, operation: dict[str, Any]) -> list[type[errors.MinesweeperError]]:
    implied = [errors.MinesweeperError]
    if "security" in operation:
        implied.append(errors.Unauthorized)
    if "{" in path:
        implied.append(errors.NotFound)
    if "parameters" in operation or "requestBody" in operation:
        implied.append(errors.InvalidRequest)
    if "requestBody" in operation:
        implied.append(errors.BodyTooLarge)
        if "application/json" in operation["requestBody"]["content"]:
            implied.append(errors.UnsupportedMediaType)
    if path.startswith("/v1/"):
        implied += [errors.RateLimited, errors.Overloaded]
        if not path.startswith("/v1/analysis"):
            implied.append(errors.DatabaseUnavailable)
    return implied


def _problem_response(status: str, codes: list[str]) -> dict[str, Any]:
    response: dict[str, Any] = {
        "description": ", ".join(f"`{code}`" for code in dict.fromkeys(codes)),
        "content": {MEDIA_TYPE: {"schema": {"$ref": _SCHEMAS + "Problem"}}},
    }
    if status in ("429", "503"):
        wait = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
        response["headers"] = {"Retry-After": wait}
    return response
