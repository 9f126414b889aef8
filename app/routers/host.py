"""What the backend of a site or app with its own login calls, with the host key."""

from fastapi import APIRouter

from app.errors import NotFound
from app.routers.callers import HOST_ONLY
from app.routers.dependencies import App
from app.routers.problems import problems
from app.schemas.players import Credentials, HostUser
from app.services import host

router = APIRouter(prefix="/v1/host", dependencies=[HOST_ONLY], responses=problems(NotFound))


# Its tag names a class in generated clients, so it keeps the one that it was released with.
@router.post("/tokens", status_code=201, tags=["Players"])
async def create_host_token(body: HostUser, app: App) -> Credentials:
    """For the backend of a site or app with its own login: a token for one of its users.

    The same `external_id` gives the same player every time, so a streak survives a reinstall.
    """
    issued = await host.log_in(app, external_id=body.external_id, name=body.name, guest_token=None)
    return Credentials.model_validate(issued)
