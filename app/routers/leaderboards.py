"""Leaderboards: the five named ones, each date's, and each challenge's."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query

from app import engine
from app.errors import DailyNotOpen, InvalidRequest
from app.routers.callers import CurrentPlayer
from app.routers.dependencies import App, Paging, only_known_query
from app.routers.problems import problems
from app.runtime.ids import as_id
from app.schemas.fields import Date
from app.schemas.games import RulesName
from app.schemas.leaderboards import EntryPage, Place
from app.schemas.players import Kind
from app.services import accounts, challenges, games, leaderboards
from app.services.leaderboards import MEASURES, NAMES, Leaderboard

router = APIRouter(prefix="/v1", tags=["Leaderboards"])

# Listed for clients, but checked by the service, so that an unknown name is a 404 and not a 422.
LeaderboardName = Annotated[str, Path(json_schema_extra={"enum": list(NAMES)})]

_PERIOD = Query(
    description="`all`, the current `week` or `month`, or a named one such as `2027-W10` or "
    "`2027-03`, in UTC. Only `wins` and the three sizes have any but `all`, and those not by "
    "`win_streak` or `mastery`."
)
_RULES = Query(description="For the three sizes. `classic` is `first_dig: safe`.")
_BY = Query(
    description="For the three sizes: a ranked win's `time`, `flagless` time, `speed` (3BV a "
    "second) or `efficiency`, or the `win_streak` or `mastery` (wins in 100) of fair games.",
    json_schema_extra={"enum": list(MEASURES)},
)
_FRIENDS = Query(
    default_factory=list,
    max_length=200,
    description="Repeat it to rank only those players, from 1. `/me` adds the caller.",
)
# Clients send a page's query to `/me` too, where it has always been ignored.
_PLACE_QUERY = [only_known_query("kind", "limit", "cursor")]


@dataclass(frozen=True)
class _Reader:
    """Reads any leaderboard for the period and the players that the query asks for."""

    app: App
    period: str
    friend_ids: list[str]

    async def page(self, board: Leaderboard, kind: Kind, paging: Paging) -> EntryPage:
        board = board.during(self.period, self.app.clock())
        page = await leaderboards.page(
            self.app, board=board, kind=kind, friend_ids=self.friend_ids, paging=paging
        )
        return EntryPage.model_validate(page)

    async def place(self, board: Leaderboard, player: accounts.Player) -> Place:
        board = board.during(self.period, self.app.clock())
        place = await leaderboards.place(
            self.app, board=board, player=player, friend_ids=self.friend_ids
        )
        return Place.model_validate(place)


async def _reader(
    app: App, player_id: Annotated[list[str], _FRIENDS], period: Annotated[str, _PERIOD] = "all"
) -> _Reader:
    if not all(map(as_id, player_id)):
        raise InvalidRequest(
            "Each `player_id` must be one player's id. Repeat the parameter for more.",
            field="player_id",
        )
    return _Reader(app, period, player_id)


async def _named(
    name: LeaderboardName,
    rules: Annotated[RulesName, _RULES] = "standard",
    by: Annotated[str, _BY] = "time",
) -> Leaderboard:
    if by not in MEASURES:
        raise InvalidRequest(f"`by` must be one of {', '.join(MEASURES)}.", field="by")
    return Leaderboard.named(name, rules, by)


async def _of_date(date: Date, app: App) -> Leaderboard:
    engine.require_open(date, app.clock())
    return Leaderboard.of_contest(games.DAILY.name, str(date))


async def _of_challenge(challenge_id: str, app: App) -> Leaderboard:
    challenge = await challenges.get(app, challenge_id=challenge_id)
    return Leaderboard.of_contest(games.CHALLENGE.name, challenge.id)


Reader = Annotated[_Reader, Depends(_reader)]
NamedBoard = Annotated[Leaderboard, Depends(_named)]
DailyBoard = Annotated[Leaderboard, Depends(_of_date)]
ChallengeBoard = Annotated[Leaderboard, Depends(_of_challenge)]


@router.get("/leaderboards/{name}")
async def get_leaderboard(
    paging: Paging, board: NamedBoard, reader: Reader, kind: Kind = "human"
) -> EntryPage:
    """Most games won, the best at a size by some rules and measure, or the longest streak."""
    return await reader.page(board, kind, paging)


@router.get("/leaderboards/{name}/me", dependencies=_PLACE_QUERY)
async def get_my_place(player: CurrentPlayer, board: NamedBoard, reader: Reader) -> Place:
    """The caller's place among their kind, with the five above and below."""
    return await reader.place(board, player)


@router.get("/daily/{date}/leaderboard", responses=problems(DailyNotOpen))
async def get_daily_leaderboard(
    paging: Paging, board: DailyBoard, reader: Reader, kind: Kind = "human"
) -> EntryPage:
    """That date's fastest ranked clears."""
    return await reader.page(board, kind, paging)


@router.get(
    "/daily/{date}/leaderboard/me", dependencies=_PLACE_QUERY, responses=problems(DailyNotOpen)
)
async def get_my_daily_place(player: CurrentPlayer, board: DailyBoard, reader: Reader) -> Place:
    """The caller's place on that date among their kind, with the five above and below."""
    return await reader.place(board, player)


@router.get("/challenges/{challenge_id}/leaderboard")
async def get_challenge_leaderboard(
    paging: Paging, board: ChallengeBoard, reader: Reader, kind: Kind = "human"
) -> EntryPage:
    """The times of the first attempts that cleared that challenge."""
    return await reader.page(board, kind, paging)


@router.get("/challenges/{challenge_id}/leaderboard/me", dependencies=_PLACE_QUERY)
async def get_my_challenge_place(
    player: CurrentPlayer, board: ChallengeBoard, reader: Reader
) -> Place:
    """The caller's place in that challenge among their kind, with the five above and below."""
    return await reader.place(board, player)
