"""Players, their stats and their tokens."""

from collections.abc import AsyncIterator
from datetime import UTC
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query, Response
from pydantic_core import to_json
from starlette.requests import ClientDisconnect

from app.errors import NameLocked, SignUpDisabled, TryAgainLater, Unauthorized
from app.routers.callers import CurrentPlayer, CurrentSession
from app.routers.dependencies import App, Paging, Zone
from app.routers.problems import problems
from app.routers.streaming import JsonLines, uninterrupted
from app.schemas.fields import Date
from app.schemas.games import RulesName
from app.schemas.players import (
    Credentials,
    NewPlayer,
    NewToken,
    Player,
    PlayerStats,
    Recovery,
    RecoveryCode,
    Rename,
    TokenPage,
    TokenRequest,
)
from app.schemas.problems import Problem
from app.schemas.records import History, PlayerRecords
from app.services import accounts, player_data, records, results

router = APIRouter(prefix="/v1/players", tags=["Players"])


@router.post("", status_code=201, responses=problems(SignUpDisabled))
async def sign_up(
    body: Annotated[NewPlayer, Body(default_factory=NewPlayer)], app: App
) -> Credentials:
    """Make a guest. Keep the token, and offer them a recovery code in case it is lost."""
    return Credentials.model_validate(await accounts.sign_up(app, name=body.name, kind=body.kind))


@router.post("/recover", status_code=201, responses=problems(Unauthorized))
async def recover_player(body: Recovery, app: App) -> Credentials:
    """A new token for the player who has this recovery code. Its rate is that of sign-ups."""
    return Credentials.model_validate(await accounts.recover(app, code=body.code))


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
async def get_my_stats(player: CurrentPlayer, zone: Zone, app: App) -> PlayerStats:
    """The caller's wins, streak and best times."""
    return PlayerStats.model_validate(await results.read_stats(app, player=player, zone=zone))


@router.get("/me/records")
async def get_my_records(player: CurrentPlayer, app: App) -> PlayerRecords:
    """The caller's win rates, bests, win streaks and mastery, by size and rules."""
    return PlayerRecords.model_validate({"items": await records.read_records(app, player=player)})


@router.get("/me/history")
async def get_my_history(
    player: CurrentPlayer,
    zone: Zone,
    app: App,
    mode: Literal["beginner", "intermediate", "expert"],
    rules: RulesName = "standard",
    first: Annotated[Date | None, Query(alias="from")] = None,
    last: Annotated[Date | None, Query(alias="to")] = None,
) -> History:
    """For a chart: the caller's fair games, summed by day in `tz`, or else in UTC.

    It covers at most 366 days, both ends included. By default they end today.
    """
    days = await records.read_history(
        app, player=player, mode=mode, rules=rules, first=first, last=last, zone=zone or UTC
    )
    return History.model_validate({"items": days})


@router.post("/me/recovery-code", status_code=201)
async def create_recovery_code(player: CurrentPlayer, app: App) -> RecoveryCode:
    """A code to write down, which gets a token on any device. It replaces the player's last."""
    return RecoveryCode(code=await accounts.new_recovery_code(app, player=player))


@router.get("/me/export", response_class=JsonLines)
async def export_me(player: CurrentPlayer, app: App) -> Response:
    """All the player's data as JSON Lines, each with a `type`.

    First comes `player`. The other types are `token`, `game`, `share`, `challenge`, `score`,
    `record` and `counted_date`, and more may come. It hides what the game routes hide. An export
    that cannot be completed ends with a `problem`, and its connection is broken off.
    """

    def write(piece: accounts.Piece) -> bytes:
        return b"".join(to_json({"type": piece.type, **line}) + b"\n" for line in piece.lines)

    async def lines() -> AsyncIterator[bytes]:
        try:
            async for piece in uninterrupted(player_data.export(app, player=player)):
                yield await app.work.run(partial(write, piece), size=piece.size)
        except TryAgainLater as error:
            yield to_json({"type": "problem", "problem": Problem.of(error)}) + b"\n"
            raise ClientDisconnect from error

    return JsonLines(lines())


@router.post("/me/tokens", status_code=201)
async def create_token(
    body: Annotated[TokenRequest, Body(default_factory=TokenRequest)],
    player: CurrentPlayer,
    app: App,
) -> NewToken:
    """Another token, for a second device. A player's 21st revokes their oldest."""
    return NewToken.model_validate(await accounts.issue(app, player=player, label=body.label))


@router.get("/me/tokens")
async def list_tokens(session: CurrentSession, paging: Paging, app: App) -> TokenPage:
    """The ids and labels of the player's tokens, oldest first."""
    page = await accounts.list_tokens(app, session=session, paging=paging)
    return TokenPage.model_validate(page)


@router.delete("/me/tokens/{token_id}", status_code=204)
async def revoke_token(token_id: str, player: CurrentPlayer, app: App) -> None:
    """The token stops working at once, even if it is the player's last."""
    await accounts.revoke(app, player=player, token_id=token_id)


@router.get("/{player_id}")
async def get_player(player_id: str, app: App) -> Player:
    """Anyone's public profile."""
    return Player.model_validate(await accounts.get(app, player_id=player_id))


@router.get("/{player_id}/stats")
async def get_player_stats(player_id: str, zone: Zone, app: App) -> PlayerStats:
    """Anyone's wins, streak and best times."""
    player = await accounts.get(app, player_id=player_id)
    return PlayerStats.model_validate(await results.read_stats(app, player=player, zone=zone))


@router.get("/{player_id}/records")
async def get_player_records(player_id: str, app: App) -> PlayerRecords:
    """Anyone's win rates, bests, win streaks and mastery, by size and rules."""
    return await get_my_records(await accounts.get(app, player_id=player_id), app)
