"""Turns every failure into a problem, and lists a route's problems for OpenAPI."""

from collections import defaultdict
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import iter_route_contexts
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Match

from app.errors import (
    InvalidRequest,
    MethodNotAllowed,
    MinesweeperError,
    NotFound,
    TryAgainLater,
    Unauthorized,
    UnsupportedMediaType,
)
from app.schemas.problems import STATUS_BY_CODE, Problem
from app.schemas.validation import invalid_request

MEDIA_TYPE = "application/problem+json"
NOT_JSON = "Send the body as JSON, with the header Content-Type: application/json."


def problems(*errors: type[MinesweeperError]) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`. The specification adds the problems that any route can have."""
    responses: dict[int | str, dict[str, Any]] = {}
    for error in errors:
        response = responses.setdefault(STATUS_BY_CODE[error.code], {"x-codes": []})
        response["x-codes"].append(error.code)
    return responses


def problem_response(error: MinesweeperError, headers: Mapping[str, str] = {}) -> Response:
    headers = dict(headers)
    if isinstance(error, TryAgainLater):
        headers["Retry-After"] = str(error.retry_after)
    if isinstance(error, Unauthorized):
        headers["WWW-Authenticate"] = "Bearer"
    return _response(Problem.of(error), headers)


def add_problem_handlers(app: FastAPI) -> None:
    app.exception_handler(MinesweeperError)(_refused)
    app.exception_handler(RequestValidationError)(_invalid)
    app.exception_handler(HTTPException)(_refused_by_framework)


async def _refused(request: Request, error: MinesweeperError) -> Response:
    # An error that came from a thread is in a reference cycle with its frames. They hold the body
    # and all that was parsed from it, which would stay in memory until a full garbage collection.
    error.__traceback__ = error.__context__ = error.__cause__ = None
    return problem_response(error)


async def _invalid(request: Request, error: RequestValidationError) -> Response:
    if isinstance(error.body, bytes):  # FastAPI leaves a body unparsed unless its type is JSON.
        return problem_response(UnsupportedMediaType(NOT_JSON))
    # A location starts with "body", "query", "path" or "header".
    found = [{**each, "loc": each["loc"][1:]} for each in error.errors()]
    return problem_response(invalid_request(found))


async def _refused_by_framework(request: Request, error: HTTPException) -> Response:
    if error.status_code == 404 and error.detail == HTTPStatus.NOT_FOUND.phrase:
        return problem_response(NotFound("No route has this path. /docs lists the routes."))
    if error.status_code == 405:
        allowed = ", ".join(sorted(_allowed_methods(request)))
        refusal = MethodNotAllowed(f"This path takes {allowed}, not {request.method}.")
        return problem_response(refusal, {"Allow": allowed})
    if error.status_code == 400 and error.__cause__:  # FastAPI failed to parse the body.
        if isinstance(error.__cause__, ClientDisconnect):
            raise error.__cause__
        if isinstance(error.__cause__, RecursionError):
            return problem_response(InvalidRequest("The body is nested too deeply."))
        return problem_response(InvalidRequest("The body cannot be read. Send JSON in UTF-8."))
    if error.status_code < 400:
        return Response(status_code=error.status_code, headers=error.headers)
    return _response(Problem.of_status(error.status_code, str(error.detail)), error.headers)


def _response(problem: Problem, headers: Mapping[str, str] | None) -> Response:
    # In ASCII, because Dart's HTTP client reads any type but application/json as Latin-1.
    return Response(problem.model_dump_json(ensure_ascii=True), problem.status, headers, MEDIA_TYPE)


def _allowed_methods(request: Request) -> set[str]:
    """Those of every route on this path. Starlette names only the first route's."""
    by_parameters: defaultdict[int, set[str]] = defaultdict(set)
    for route in iter_route_contexts(request.app.routes):
        if route.methods and route.matches(request.scope)[0] is Match.PARTIAL:
            by_parameters[str(route.path).count("{")] |= route.methods
    # The most literal path wins: /v1/daily/spares is not /v1/daily/{date}. With none, it is a file.
    methods = by_parameters[min(by_parameters)] if by_parameters else {"GET"}
    return methods | {"HEAD"} if "GET" in methods else methods
