"""What an orchestrator and Prometheus ask of a replica."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from app.errors import DatabaseUnavailable, Overloaded
from app.routers.dependencies import App
from app.routers.problems import problems
from app.schemas.common import ResponseModel

router = APIRouter(tags=["Operations"])


class Health(ResponseModel):
    ok: bool = True


@router.get("/healthz")
async def check_liveness() -> Health:
    """The process is up. This does not touch the database."""
    return Health()


@router.get("/readyz", responses=problems(Overloaded, DatabaseUnavailable))
async def check_readiness(app: App) -> Health:
    """This replica can take requests: its solver is loaded, and its database answers."""
    await app.db.ping()
    if not app.work.is_warm:
        raise Overloaded("The solver is still loading, or compiling for a first start.")
    return Health()


# Not async, so that the workers' files are read in a thread.
@router.get("/metrics", include_in_schema=False)
def get_metrics(app: App) -> Response:
    return Response(app.metrics.render(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
