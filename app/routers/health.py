"""What an orchestrator and Prometheus ask of a replica."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from app.errors import DatabaseUnavailable, Overloaded
from app.routers.dependencies import Db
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
async def check_readiness(request: Request, db: Db) -> Health:
    """This replica can take requests: its solver is loaded, and its database answers."""
    await db.ping()
    if not request.app.state.solver.is_warm:
        raise Overloaded("The solver is still loading, or compiling for a first start.")
    return Health()


# Not async, so that the workers' files are read in a thread.
@router.get("/metrics", include_in_schema=False)
def get_metrics(request: Request) -> Response:
    return Response(request.app.state.metrics.render(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
