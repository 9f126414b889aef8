"""Sharing a finished game."""

from fastapi import APIRouter, Response

from app.errors import GameNotFinished
from app.routers.answering import write_json
from app.routers.callers import CurrentPlayer
from app.routers.dependencies import App
from app.routers.problems import problems
from app.schemas.common import content
from app.schemas.shares import Share, SharedGame
from app.services import shares

router = APIRouter(prefix="/v1", tags=["Games"])


@router.post("/games/{game_id}/share", responses=problems(GameNotFinished))
async def share_game(game_id: str, player: CurrentPlayer, app: App) -> Share:
    """A lasting id and a few lines for a chat, the same each time."""
    return Share.model_validate(await shares.share(app, player=player, game_id=game_id))


@router.delete("/games/{game_id}/share", status_code=204)
async def withdraw_share(game_id: str, player: CurrentPlayer, app: App) -> None:
    """The share's id stops working for good. Sharing again gives a new one."""
    await shares.withdraw(app, player=player, game_id=game_id)


@router.get("/shares/{share_id}", response_model=SharedGame)
async def get_share(share_id: str, app: App) -> Response:
    """A shared result, and its replay once that spoils nothing."""
    shared = await shares.read_share(app, share_id=share_id)
    size = shared.replay.size if shared.replay else 0
    return await write_json(app, size, lambda: content(SharedGame, shared))
