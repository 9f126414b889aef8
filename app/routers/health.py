"""What an orchestrator asks of a replica."""

from fastapi import APIRouter

from app.schemas.common import ResponseModel

router = APIRouter(tags=["Operations"])


class Health(ResponseModel):
    ok: bool = True


@router.get("/healthz")
async def check_liveness() -> Health:
    """The process is up. This does not touch the database."""
    return Health()
