"""What an orchestrator asks of a replica."""

from fastapi import APIRouter

from app.errors import DatabaseUnavailable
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


@router.get("/readyz", responses=problems(DatabaseUnavailable))
async def check_readiness(db: Db) -> Health:
    """This replica can take requests: it has started, and its database answers."""
    await db.ping()
    return Health()
