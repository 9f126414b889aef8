"""What routes ask for by annotation. All are async, or FastAPI would run them in a thread."""

from collections.abc import Iterator
from datetime import tzinfo
from typing import Annotated, Any

from fastapi import Depends, Query, Request
from fastapi.dependencies.models import Dependant
from starlette.types import Scope

from app.runtime import paging
from app.runtime.zones import read_zone
from app.schemas.validation import invalid_request
from app.services.wiring import Services

_CACHE_BUSTER = "_"  # Some HTTP libraries add it to every query.

TZ_DESCRIPTION = "An IANA time zone, such as `Europe/Paris`, or an offset, such as `GMT+08:00`."


def services_of(scope: Scope) -> Services:
    services: Services = scope["app"].state.services
    return services


async def _services(request: Request) -> Services:
    return services_of(request.scope)


def only_known_query(*ignored: str) -> Any:
    """Refuses a misspelt query parameter, which would otherwise pass for its default."""

    async def check(request: Request) -> None:
        known = list(_query_names(request.scope["route"].dependant))
        for name in request.query_params:
            if name not in (*known, *ignored, _CACHE_BUSTER):
                message = f"Unknown parameter: this route takes {', '.join(known)}"
                raise invalid_request([{"type": "unknown", "loc": [name], "msg": message}])

    return Depends(check)


def _query_names(dependant: Dependant) -> Iterator[str]:
    yield from (parameter.alias for parameter in dependant.query_params)
    for dependency in dependant.dependencies:
        yield from _query_names(dependency)


async def _paging(
    _: Annotated[None, only_known_query()],
    limit: Annotated[int, Query(ge=1, le=100)] = 25,
    cursor: Annotated[str | None, Query(description="The last page's `next_cursor`.")] = None,
) -> paging.Paging:
    return paging.Paging(limit, cursor)


async def _zone(
    _: Annotated[None, only_known_query()],
    tz: Annotated[str | None, Query(description=TZ_DESCRIPTION)] = None,
) -> tzinfo | None:
    return None if tz is None else read_zone(tz)


App = Annotated[Services, Depends(_services)]
Paging = Annotated[paging.Paging, Depends(_paging)]
Zone = Annotated[tzinfo | None, Depends(_zone)]
