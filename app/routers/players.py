"""Players, their stats and their tokens."""

import hmac
from typing import Annotated

from fastapi import APIRouter, Body, Depends
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPBearer

from app.errors import NotFound, Unauthorized
from app.routers.dependencies import Clock, CurrentPlayer, Db, Paging, bearer_token
from app.routers.problems import problems
from app.schemas.common import Page
from app.schemas.players import (
    Credentials,
    HostUser,
    NewPlayer,
    NewToken,
    Player,
    PlayerStats,
    Rename,
    Token,
)
from app.services import players, results, tokens

router = APIRouter(prefix="/v1", tags=["Players"])


class _HostKey(HTTPBearer):
    async def __call__(self, request: HTTPConnection) -> None:
        key = request.app.state.settings.host_key
        if not key:
            raise NotFound("Host tokens are off. The operator can set MINESWEEPER_HOST_KEY.")
        sent = (bearer_token(request) or "").encode("latin-1")
        if not hmac.compare_digest(sent, key.get_secret_value().encode()):
            raise Unauthorized("Send the header Authorization: Bearer <MINESWEEPER_HOST_KEY>.")


_host_key = _HostKey(scheme_name="HostKey", description="The server's `MINESWEEPER_HOST_KEY`.")


@router.post("/players", status_code=201)
async def sign_up(
    body: Annotated[NewPlayer, Body(default_factory=NewPlayer)], db: Db, clock: Clock
) -> Credentials:
    """Make a player. Keep the token: it is the only way back to them."""
    issued = await tokens.sign_up(db, name=body.name, kind=body.kind, clock=clock)
    return Credentials.model_validate(issued)


@router.get("/players/me")
async def get_me(player: CurrentPlayer) -> Player:
    """The player that the token belongs to."""
    return Player.model_validate(player)


@router.patch("/players/me")
async def rename_me(body: Rename, player: CurrentPlayer, db: Db) -> Player:
    """Change the name, on the leaderboards too."""
    return Player.model_validate(await players.rename(db, player=player, name=body.name))


@router.delete("/players/me", status_code=204)
async def erase_me(player: CurrentPlayer, db: Db) -> None:
    """Erase the player with their games, scores and tokens. This cannot be undone."""
    await players.erase(db, player=player)


@router.get("/players/me/stats")
async def get_my_stats(player: CurrentPlayer, db: Db, clock: Clock) -> PlayerStats:
    """The caller's wins, streak and best times."""
    return PlayerStats.model_validate(await results.stats(db, player=player, clock=clock))


@router.post("/players/me/tokens", status_code=201)
async def create_token(player: CurrentPlayer, db: Db, clock: Clock) -> NewToken:
    """Another token, for a second device. A player's 21st revokes their oldest."""
    return NewToken.model_validate(await tokens.issue(db, player=player, clock=clock))


@router.get("/players/me/tokens")
async def list_tokens(player: CurrentPlayer, paging: Paging, db: Db) -> Page[Token]:
    """The ids of the player's tokens, oldest first."""
    return Page[Token].model_validate(await tokens.list_all(db, player=player, paging=paging))


@router.delete("/players/me/tokens/{token_id}", status_code=204, responses=problems(NotFound))
async def revoke_token(token_id: str, player: CurrentPlayer, db: Db) -> None:
    """The token stops working at once, even if it is the player's last."""
    await tokens.revoke(db, player=player, token_id=token_id)


@router.get("/players/{player_id}", responses=problems(NotFound))
async def get_player(player_id: str, db: Db) -> Player:
    """Anyone's public profile."""
    return Player.model_validate(await players.get(db, player_id=player_id))


@router.get("/players/{player_id}/stats", responses=problems(NotFound))
async def get_player_stats(player_id: str, db: Db, clock: Clock) -> PlayerStats:
    """Anyone's wins, streak and best times."""
    player = await players.get(db, player_id=player_id)
    return PlayerStats.model_validate(await results.stats(db, player=player, clock=clock))


@router.post(
    "/host/tokens", status_code=201, dependencies=[Depends(_host_key)], responses=problems(NotFound)
)
async def create_host_token(body: HostUser, db: Db, clock: Clock) -> Credentials:
    """For the backend of a site or app with its own login: a token for one of its users.

    The same `external_id` gives the same player every time, so a streak survives a reinstall.
    """
    issued = await tokens.issue_hosted(
        db, external_id=body.external_id, name=body.name, clock=clock
    )
    return Credentials.model_validate(issued)
