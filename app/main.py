"""Puts the ASGI app together."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from functools import partial
from importlib.metadata import version

from fastapi import APIRouter, FastAPI

from app.config import Settings
from app.routers import health
from app.routers.problems import add_problem_handlers
from app.services.solving import SolverPool

# Routes are tried in this order, so the busiest come first.
ROUTERS: list[APIRouter] = [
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
    app.state.clock = clock or partial(datetime.now, UTC)
    add_problem_handlers(app)
    # Not include_router, which matches every request twice.
    app.router.routes[:0] = [route for router in ROUTERS for route in router.routes]
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    settings: Settings = app.state.settings
    async with AsyncExitStack() as stack:
        app.state.solver = SolverPool(threads=settings.solver_threads, queue=settings.solver_queue)
        stack.callback(app.state.solver.close)
        yield
