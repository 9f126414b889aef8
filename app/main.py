"""Puts the ASGI app together."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from functools import cache, partial
from importlib.metadata import version

from fastapi import APIRouter, FastAPI
from fastapi_offline import FastAPIOffline
from starlette.middleware import Middleware
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.config import Settings
from app.db import Database
from app.metrics import Metrics
from app.middleware import BodyLimit, Cors, HeadAsGet, Observe, RateLimit
from app.routers import analysis, coaching, daily, games, health, leaderboards, players, web
from app.routers.openapi import specification
from app.routers.problems import add_problem_handlers
from app.services.clock import Clock
from app.services.daily_boards import DailyBoards
from app.services.rate_limits import RateLimits
from app.services.solving import SolverPool
from app.services.token_owners import TokenOwners

# Routes are tried in this order, so the busiest come first.
ROUTERS: list[APIRouter] = [
    daily.router,
    games.router,
    analysis.router,
    coaching.router,
    players.router,
    leaderboards.router,
    health.router,
]


def create_app(settings: Settings | None = None, clock: Clock | None = None) -> FastAPI:
    """The service. `clock()` returns an aware datetime, and is its only source of time."""
    settings = settings or Settings()
    metrics = Metrics()
    app = FastAPIOffline(
        title="Minesweeper API",
        version=version("minesweeper-api"),
        lifespan=_lifespan,
        middleware=_middleware(settings, metrics),
        redirect_slashes=False,
        redoc_url=None,
        static_url="/docs/static",
        swagger_ui_parameters={"validatorUrl": None},
    )
    app.state.settings = settings
    app.state.clock = (lambda: clock().astimezone(UTC)) if clock else partial(datetime.now, UTC)
    app.state.metrics = metrics
    add_problem_handlers(app)
    # Not include_router, which matches every request twice.
    app.router.routes[:0] = [route for router in ROUTERS for route in router.routes]
    app.include_router(web.router)
    app.openapi = cache(partial(specification, app, analysis.BODIES))  # type: ignore[method-assign]
    return app


def _middleware(settings: Settings, metrics: Metrics) -> list[Middleware]:
    """Outermost first. CORS comes before all that can refuse, so that browsers see why."""
    layers = [
        Middleware(Cors, origins=settings.cors_origins),
        Middleware(HeadAsGet),
        Middleware(Observe, metrics=metrics),
        Middleware(RateLimit),
        Middleware(BodyLimit),
    ]
    if settings.trusted_proxies:
        layers.insert(0, Middleware(ProxyHeadersMiddleware, settings.trusted_proxies))
    return layers


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    state = app.state
    settings: Settings = state.settings
    async with AsyncExitStack() as stack:
        state.db = await stack.enter_async_context(Database(settings))
        await state.db.migrate()
        secret = settings.daily_secret and settings.daily_secret.get_secret_value()
        state.daily_boards = await DailyBoards.open(state.db, secret=secret or None)
        state.token_owners = TokenOwners(state.db, state.clock)
        stack.push_async_callback(state.token_owners.close)
        state.rate_limits = RateLimits(settings, state.clock)
        stack.push_async_callback(state.rate_limits.close)
        state.solver = SolverPool(
            threads=settings.solver_threads, queue=settings.solver_queue, metrics=state.metrics
        )
        stack.callback(state.solver.close)
        yield
