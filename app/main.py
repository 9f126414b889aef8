"""Puts the ASGI app together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib.metadata import version

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from starlette.middleware import Middleware

from app.config import Settings
from app.metrics import Metrics
from app.middleware.bodies import BodyLimit, MisplacedFields
from app.middleware.conventions import Compress, Cors, HeadAsGet, Proxies
from app.middleware.observe import Observe
from app.middleware.rate_limit import RateLimit
from app.routers import ROUTERS, web
from app.routers.openapi import operation_id, specification
from app.routers.problems import add_problem_handlers
from app.runtime.clock import Clock, system_clock
from app.runtime.signals import on_stop_signal
from app.services.wiring import open_services


def create_app(settings: Settings | None = None, clock: Clock | None = None) -> FastAPI:
    """The service. `clock()` returns an aware datetime, and is its only source of time."""
    settings, clock, metrics = settings or Settings(), clock or system_clock, Metrics()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with open_services(settings, clock, metrics) as services:
            app.state.services = services
            # The server waits for open requests before it ends the lifespan, so streams must be
            # told sooner.
            with on_stop_signal(services.watchers.end_streams):
                yield

    app = FastAPIOffline(
        title="Minesweeper API",
        version=version("minesweeper-api"),
        lifespan=lifespan,
        middleware=_middleware(settings, metrics),
        generate_unique_id_function=operation_id,
        redirect_slashes=False,
        redoc_url=None,
        static_url="/docs/static",
        swagger_ui_parameters={"validatorUrl": None},
    )
    add_problem_handlers(app)
    for router in [*ROUTERS, web.router]:
        app.include_router(router)
    web.register_media_types()
    app.openapi = cache(partial(specification, app))  # type: ignore[method-assign]
    return app


def _middleware(settings: Settings, metrics: Metrics) -> list[Middleware]:
    """Outermost first. CORS wraps every layer that can refuse, so that a page can read why."""
    layers = [
        Middleware(Cors, origins=settings.cors_origins),
        Middleware(HeadAsGet),
        Middleware(Observe, metrics=metrics),
        # The answers of a classic game are smaller than this, and are sent too often to slow them.
        Middleware(Compress, minimum_size=16 * 1024, compresslevel=3, thread_minimum_size=32_768),
        Middleware(RateLimit),
        Middleware(MisplacedFields),
        Middleware(BodyLimit, by_address=settings.rate_limits),
    ]
    if settings.trusted_proxies:
        layers.insert(0, Middleware(Proxies, trusted=settings.trusted_proxies))
    return layers
