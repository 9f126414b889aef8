"""Puts the ASGI app together."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version

from fastapi import APIRouter, FastAPI

from app.config import Settings
from app.db import Database
from app.routers import daily, games, health, leaderboards, players
from app.routers.problems import add_problem_handlers
from app.services.daily_boards import DailyBoards
from app.services.solving import SolverPool

# Routes are tried in this order, so the busiest come first.
ROUTERS: list[APIRouter] = [
    daily.router,
    games.router,
    players.router,
    leaderboards.router,
    health.router,
]


def create_app(
    settings: Settings | None = None, clock: Callable[[], datetime] | None = None
) -> FastAPI:
    """The service. `clock()` returns an aware datetime, and is its only source of time."""
    app = FastAPI(
        title="Minesweeper API",
        version=version("minesweeper-api"),
        lifespan=_lifespan,
        redirect_slashes=False,
    )
    app.state.settings = settings or Settings()
    app.state.clock = (lambda: clock().astimezone(UTC)) if clock else partial(datetime.now, UTC)
    add_problem_handlers(app)
    # Not include_router, which matches every request twice.
    app.router.routes[:0] = [route for router in ROUTERS for route in router.routes]
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    settings: Settings = app.state.settings
    async with AsyncExitStack() as stack:
        db = app.state.db = await stack.enter_async_context(Database(settings))
        await db.migrate()
        secret = settings.daily_secret and settings.daily_secret.get_secret_value()
        app.state.daily_boards = await DailyBoards.open(db, secret=secret or None)
        app.state.solver = SolverPool(threads=settings.solver_threads, queue=settings.solver_queue)
        stack.callback(app.state.solver.close)
        yield
