"""A player's records, and their history by day."""

import datetime as dt
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product

from app import engine
from app.errors import InvalidRequest
from app.runtime import Runtime
from app.services import leaderboards
from app.services.accounts import Player
from app.services.games import RULES
from app.services.leaderboards import MEASURES, Leaderboard
from app.services.records import days, store
from app.services.records.store import Totals, Track

_MOST_DAYS = 366
_DAY = dt.timedelta(days=1)
_LONGEST_SPAN = (_MOST_DAYS - 1) * _DAY
# Far enough from the ends of the calendar for a year to be added or taken away.
_EARLIEST, _LATEST = dt.date(1970, 1, 1), dt.date(9000, 1, 1)
_BOARDS = {Leaderboard.named(*each) for each in product(engine.CLASSIC_SIZES, RULES, MEASURES)}


@dataclass(frozen=True, slots=True)
class Record:
    mode: str
    rules: str
    started: int
    won: int
    best_ms: int | None
    best_flagless_ms: int | None
    best_speed: float | None
    best_efficiency: float | None
    win_streak: int
    best_win_streak: int
    best_mastery: int


async def read_records(runtime: Runtime, *, player: Player) -> list[Record]:
    """One for each size and rules at which the player has a fair game or a score."""
    async with runtime.db.read() as connection:
        # In this order, a game that finishes meanwhile is missed, and not counted twice.
        totals = await store.read_totals(connection, player.id)
        unfinished = await store.list_in_play(connection, player.id)
        scores = await leaderboards.read_scores(connection, player.id, _BOARDS)
    in_play: dict[Track, set[str]] = defaultdict(set)
    for _, game_id, mode, rules in unfinished:
        in_play[Track(player.id, mode, rules)].add(game_id)
    bests: dict[Track, dict[str, int]] = defaultdict(dict)
    for board, score in scores.items():
        mode, rules, by = board.parts
        bests[Track(player.id, mode, rules)][by] = score.value
    tracks = (Track(player.id, *each) for each in product(engine.CLASSIC_SIZES, RULES))
    return [
        _record(track, totals.get(track, Totals()), in_play[track], bests[track])
        for track in tracks
        if track in totals or track in in_play or track in bests
    ]


def _record(track: Track, totals: Totals, in_play: set[str], bests: Mapping[str, int]) -> Record:
    # These started after every finished game. Only the newest is left out of the streak.
    newer = in_play - totals.runs.unfinished.keys()
    return Record(
        track.mode,
        track.rules,
        started=totals.played + len(in_play),
        won=totals.won,
        best_ms=bests.get("time"),
        best_flagless_ms=bests.get("flagless"),
        best_speed=bests["speed"] / 1000 if "speed" in bests else None,
        best_efficiency=bests["efficiency"] / 1000 if "efficiency" in bests else None,
        win_streak=totals.runs.wins[-1] if len(newer) <= 1 else 0,
        best_win_streak=bests.get("win_streak", 0),
        best_mastery=bests.get("mastery", 0),
    )


async def read_history(
    runtime: Runtime,
    *,
    player: Player,
    mode: str,
    rules: str,
    first: dt.date | None,
    last: dt.date | None,
    zone: dt.tzinfo,
) -> list[days.Day]:
    """Earliest first. A missing end is a year from the other, and with neither, `last` is today."""
    if first and last and first > last:
        raise InvalidRequest("`from` must not be after `to`.", field="from")
    if first and last and last - first > _LONGEST_SPAN:
        raise InvalidRequest(f"`from` and `to` may span at most {_MOST_DAYS} days.", field="from")
    first, last = (day and min(max(day, _EARLIEST), _LATEST) for day in (first, last))
    last = last or (first + _LONGEST_SPAN if first else runtime.clock().astimezone(zone).date())
    first = first or last - _LONGEST_SPAN

    track = Track(player.id, mode, rules)
    async with runtime.db.read() as connection:
        finished = await store.list_quarters(connection, track, first - _DAY, last + _DAY)
        in_play = await store.list_in_play_on(connection, track)
    return days.by_day(finished, (game.started_at for game in in_play), first, last, zone)
