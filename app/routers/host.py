"""What the backend of a site or app with its own login calls, with the host key."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from app import errors
from app.routers.answering import write_json
from app.routers.callers import HOST_ONLY
from app.routers.coaching import NOT_REVEALED
from app.routers.dependencies import App, Paging
from app.routers.games import Wanted, list_games
from app.routers.problems import problems
from app.schemas.common import content
from app.schemas.fields import Date, ExternalId
from app.schemas.games import GamePage
from app.schemas.host import HostEvents, HostPlayer, HostPlayerPage, HostUser, PlayerChange
from app.schemas.players import Credentials
from app.schemas.replays import Replay
from app.schemas.reviews import Review
from app.services import accounts, feed, host, player_data
from app.services.accounts import Account

router = APIRouter(
    prefix="/v1/host", tags=["Host"], dependencies=[HOST_ONLY], responses=problems(errors.NotFound)
)


async def _account(player_id: str, app: App) -> Account:
    return await accounts.get(app, player_id=player_id)


NamedPlayer = Annotated[Account, Depends(_account)]


@router.post("/tokens", status_code=201, responses=problems(errors.CannotLink))
async def create_host_token(body: HostUser, app: App) -> Credentials:
    """For the backend of a site or app with its own login: a token for one of its users.

    The same `external_id` gives the same player every time, so a streak survives a reinstall.
    With `guest_token`, the user keeps all that they did as a guest.
    """
    issued = await host.log_in(
        app, external_id=body.external_id, name=body.name, guest_token=body.guest_token
    )
    return Credentials.model_validate(issued)


@router.get("/events")
async def list_host_events(paging: Paging, app: App) -> HostEvents:
    """The last 30 days, oldest first. A reader that keeps its cursor gets each event once."""
    return HostEvents.model_validate(await feed.read(app, paging=paging))


@router.get("/players")
async def list_host_players(
    paging: Paging, app: App, external_id: Annotated[ExternalId | None, Query()] = None
) -> HostPlayerPage:
    """The player of one of your users, or all players, guests included."""
    page = await host.list_players(app, external_id=external_id, paging=paging)
    return HostPlayerPage.model_validate(page)


@router.get("/players/{player_id}")
async def get_host_player(player: NamedPlayer) -> HostPlayer:
    """A player, with what only you may see."""
    return HostPlayer.model_validate(player)


@router.patch("/players/{player_id}")
async def change_host_player(player_id: str, body: PlayerChange, app: App) -> HostPlayer:
    """Rename a player, lock their name, or hide them. Showing them again restores every score."""
    return HostPlayer.model_validate(await host.edit_player(app, player_id=player_id, **dict(body)))


@router.delete("/players/{player_id}", status_code=204)
async def erase_host_player(player: NamedPlayer, app: App) -> None:
    """Erase a player with their games, scores and tokens. This cannot be undone."""
    await player_data.erase(app, player_id=player.id)


@router.get("/players/{player_id}/games", response_model=GamePage)
async def list_host_games(
    player: NamedPlayer, paging: Paging, app: App, wanted: Wanted
) -> Response:
    """A player's games as they see them, last changed first."""
    return await list_games(player, paging, app, wanted)


@router.put(
    "/players/{player_id}/counted-dates/{date}",
    status_code=204,
    responses=problems(errors.DailyNotOpen),
)
async def mend_streak(player_id: str, date: Date, app: App) -> None:
    """Count a date that has opened for the player's streaks. It adds no win."""
    await host.mend_date(app, player_id=player_id, day=date)


@router.get(
    "/games/{game_id}/replay",
    response_model=Replay,
    responses=problems(*NOT_REVEALED),
)
async def get_host_replay(game_id: str, app: App) -> Response:
    """Any finished game, move by move, unless it is still hidden from its own player."""
    replay = await host.read_replay(app, game_id=game_id)
    return await write_json(app, replay.size, lambda: content(Replay, replay))


@router.get("/games/{game_id}/review", response_model=Review, responses=problems(*NOT_REVEALED))
async def get_host_review(game_id: str, app: App) -> Response:
    """Any finished game's review, as its own player gets it."""
    review = await host.review(app, game_id=game_id)
    return await write_json(app, len(review.moves), lambda: content(Review, review))
