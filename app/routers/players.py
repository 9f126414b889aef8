"""Players, their stats and their tokens."""

from typing import Annotated

from fastapi import APIRouter, Body

from app.errors import NameLocked, SignUpDisabled
from app.routers.callers import CurrentPlayer, CurrentSession
from app.routers.dependencies import App, Paging
from app.routers.problems import problems
from app.schemas.common import Page
from app.schemas.players import Credentials, NewPlayer, NewToken, Player, PlayerStats, Rename, Token
from app.services import accounts, player_data, results

router = APIRouter(prefix="/v1/players", tags=["Players"])


@router.post("", status_code=201, responses=problems(SignUpDisabled))
async def sign_up(
    body: Annotated[NewPlayer, Body(default_factory=NewPlayer)], app: App
) -> Credentials:
    """Make a guest. Keep the token, and offer them a recovery code in case it is lost."""
    return Credentials.model_validate(await accounts.sign_up(app, name=body.name, kind=body.kind))


@router.get("/me")
async def get_me(player: CurrentPlayer) -> Player:
    """The player that the token belongs to."""
    return Player.model_validate(player)


@router.patch("/me", responses=problems(NameLocked))
async def rename_me(body: Rename, player: CurrentPlayer, app: App) -> Player:
    """Change the name, on the leaderboards too."""
    return Player.model_validate(await accounts.rename(app, player=player, name=body.name))


@router.delete("/me", status_code=204)
async def erase_me(player: CurrentPlayer, app: App) -> None:
    """Erase the player with their games, scores and tokens. This cannot be undone."""
    await player_data.erase(app, player_id=player.id)


@router.get("/me/stats")
async def get_my_stats(player: CurrentPlayer, app: App) -> PlayerStats:
    """The caller's wins, streak and best times."""
    return PlayerStats.model_validate(await results.read_stats(app, player=player, zone=None))


@router.post("/me/tokens", status_code=201)
async def create_token(player: CurrentPlayer, app: App) -> NewToken:
    """Another token, for a second device. A player's 21st revokes their oldest."""
    return NewToken.model_validate(await accounts.issue(app, player=player, label=None))


@router.get("/me/tokens")
async def list_tokens(session: CurrentSession, paging: Paging, app: App) -> Page[Token]:
    """The ids of the player's tokens, oldest first."""
    page = await accounts.list_tokens(app, session=session, paging=paging)
    return Page[Token].model_validate(page)


@router.delete("/me/tokens/{token_id}", status_code=204)
async def revoke_token(token_id: str, player: CurrentPlayer, app: App) -> None:
    """The token stops working at once, even if it is the player's last."""
    await accounts.revoke(app, player=player, token_id=token_id)


@router.get("/{player_id}")
async def get_player(player_id: str, app: App) -> Player:
    """Anyone's public profile."""
    return Player.model_validate(await accounts.get(app, player_id=player_id))


@router.get("/{player_id}/stats")
async def get_player_stats(player_id: str, app: App) -> PlayerStats:
    """Anyone's wins, streak and best times."""
    player = await accounts.get(app, player_id=player_id)
    return PlayerStats.model_validate(await results.read_stats(app, player=player, zone=None))
