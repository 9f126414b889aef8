"""What a release has stored, every later one must migrate, read whole and carry on with."""

import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from app.engine import dig, unflag
from tests.support.api import Player, running_app
from tests.support.recount import History, check_against_recount
from tests.upgrade.record import HOST_KEY, NOW, ask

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
    async with running_app(blank_database_url, clock, host_key=HOST_KEY, daily_secret=None) as api:
        for call in recorded_calls:
            promised = {"status": call["status"], "body": call["body"]}
            assert as_promised(await ask(api, call["request"]), promised) == promised, call[
                "request"
            ]

        ada, bot, hosted = [
            player_of(api, call)
            for call in recorded_calls
            if call["request"]["url"].endswith("/players/me")
        ]
        assert (await api.as_host_user(HOST_KEY, "user-1")).id == hosted.id
        for player, kind in [(ada, "human"), (bot, "bot")]:
            history = History(player.id, await player.read_all("/v1/games"))
            await check_against_recount(api, [history], kind=kind)
        for game in await ada.read_all("/v1/games", status=["ready", "playing"]):
            if (await ada.state(game)).layout is None:
                game = await ada.play(game, unflag(8, 8), dig(4, 4))
            assert game["status"] == "won" or (await ada.finish(game))["status"] == "won"
        stats = await ada.stats()
        assert (stats["games_won"], stats["streak"]["current"]) == (8, 4)


def digest(*rows):
    return hashlib.sha256(" ".join(rows).encode()).hexdigest()[:16]


async def test_dates_and_seeds_give_the_boards_that_they_always_gave(sqlite_url, clock):
    clock.set("2028-03-01T00:00Z")
    async with running_app(sqlite_url, clock, daily_secret="example") as api:
        ada, found = await api.sign_up(), {}
        for date in ["2026-01-01", "2026-06-15", "2028-02-29"]:
            game = await ada.daily(date, offline=True)
            found[date] = digest(*game["board"], *game["layout"])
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
