"""What a release has stored, every later one must migrate, read whole and carry on with."""

import hashlib
import json
import sqlite3
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import pytest

from app.engine import dig, unflag
from tests.support.api import Host, Player, running_app
from tests.support.recount import History, check_against_recount
from tests.upgrade.record import ERASED_USER, NOW, SETTINGS, ask

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/sqlite.sql"))


def as_promised(answer, promised):
    """`answer` without the fields that responses have gained since."""
    if isinstance(answer, dict) and isinstance(promised, dict):
        return {name: as_promised(answer[name], value) for name, value in promised.items()}
    if isinstance(answer, list) and isinstance(promised, list):
        return [as_promised(*pair) for pair in zip(answer, promised, strict=True)]
    return answer


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def recorded_calls(request, blank_database_url):
    """Also restores that release's database."""
    kind = "sqlite" if blank_database_url.startswith("sqlite") else "postgres"
    dump = (request.param / f"{kind}.sql").read_text(encoding="utf-8")
    if kind == "sqlite":
        with closing(sqlite3.connect(blank_database_url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(dump)
    else:
        request.getfixturevalue("postgres").sql(dump, blank_database_url)
    lines = (request.param / f"{kind}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def player_of(api, call):
    token = call["request"]["headers"]["Authorization"].removeprefix("Bearer ")
    return Player(api.app, {"player": call["body"], "token": token})


async def test_a_released_database_reads_the_same_and_plays_on(
    recorded_calls, blank_database_url, clock
):
    clock.set(NOW)
    async with running_app(blank_database_url, clock, **SETTINGS) as api:
        for call in recorded_calls:
            request, promised = call["request"], {"status": call["status"], "body": call["body"]}
            answer = await ask(api, request)
            if "text" in answer["body"]:  # A retry's share has gained the number of its attempt.
                answer["body"]["text"] = answer["body"]["text"].replace(", attempt 2\n", "\n")
            assert as_promised(answer, promised) == promised, request

        host = Host(api.app)
        ada, bot, hosted, *users = [
            player_of(api, call)
            for call in recorded_calls
            if call["request"]["url"].endswith("/players/me")
        ]
        assert (await host.log_in("user-1")).id == hosted.id
        for players, kind in [([ada, *users], "human"), ([bot], "bot")]:
            histories = [await history_of(player, host) for player in players]
            await check_against_recount(api, histories, kind=kind)
        for player in ada, *users:
            await win_what_is_unfinished(player)
        stats = await ada.stats()
        assert (stats["games_won"], stats["streak"]["current"]) == (8, 4)
        if users:
            await check_what_a_host_stored(host, users[0])


async def history_of(player, host):
    mended = {
        date.fromisoformat(line["date"]): datetime.fromisoformat(line["counted_at"])
        for line in await player.export()
        if line["type"] == "counted_date" and line["won_at"] is None
    }
    hidden = (await host.read(f"/v1/host/players/{player.id}"))["hidden"]
    return History(player.id, await player.read_all("/v1/games"), mended, hidden)


async def win_what_is_unfinished(player):
    for game in await player.read_all("/v1/games", status=["ready", "playing"]):
        if (await player.state(game)).layout is None:
            game = await player.play(game, unflag(8, 8), dig(4, 4))
        assert game["status"] == "won" or (await player.finish(game))["status"] == "won"


async def check_what_a_host_stored(host, cy):
    """What no recorded answer shows: the feed goes on, and an erased user's marks still hold."""
    events, _ = await host.events()
    assert len({event["id"] for event in events}) == len(events)
    assert datetime.fromisoformat(events[-1]["at"]) == datetime.fromisoformat(NOW)

    returned = await host.log_in(ERASED_USER)
    assert (await host.read(f"/v1/host/players/{returned.id}"))["hidden"]
    [challenge] = [each for each in await cy.read_all("/v1/challenges") if not each["starts_at"]]
    for game in await returned.daily(), await returned.attempt(challenge):
        assert game["unranked_reason"] == "retry"


def digest(*rows):
    return hashlib.sha256(" ".join(rows).encode()).hexdigest()[:16]


async def test_dates_and_seeds_give_the_boards_that_they_always_gave(sqlite_url, clock):
    clock.set("2028-03-01T00:00Z")
    async with running_app(sqlite_url, clock, daily_secret="example", offline_daily=True) as api:
        ada, found = await api.sign_up(), {}
        for day in ["2026-01-01", "2026-06-15", "2028-02-29"]:
            game = await ada.daily(day, offline=True)
            found[day] = digest(*game["board"], *game["layout"])
        for mode, seed in [("beginner", "example"), ("intermediate", "0"), ("expert", "地雷")]:
            game = await ada.new_game(mode, seed=seed)
            found[seed] = digest(*game["board"], *(await ada.resign(game))["board"])
    assert found == {
        "2026-01-01": "4df312ee7c1e1ccd",
        "2026-06-15": "79e7c696287f3f64",
        "2028-02-29": "eb16c18c1949f595",
        "example": "639e8328cd126458",
        "0": "d8856ad25969130b",
        "地雷": "d171c1c00dd453ce",
    }
