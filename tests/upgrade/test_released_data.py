"""What a release has stored, every later one must migrate, read whole and carry on with."""

import asyncio
import hashlib
import json
import os
import signal
import sqlite3
import sys
from contextlib import closing
from datetime import date, datetime
from pathlib import Path

import pytest

from app.engine import dig, unflag
from tests.support.api import Host, Player, running_app
from tests.support.recount import History, check_against_recount
from tests.upgrade.record import ERASED_USER, NOW, SETTINGS, ask

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/sqlite.sql"))
# `minesweeper migrate`, killed when it has dropped the old log and not yet stored the new.
KILLED = """
import os, signal, sqlalchemy, app.cli

@sqlalchemy.event.listens_for(sqlalchemy.Engine, "after_cursor_execute")
def kill(connection, cursor, statement, *_):
    if "DROP TABLE move_log" in statement:
        os.kill(os.getpid(), signal.SIGKILL)

app.cli.main(["migrate"])
"""


def as_promised(answer, promised):
    """`answer` without the fields that responses have gained since."""
    if isinstance(answer, dict) and isinstance(promised, dict):
        return {name: as_promised(answer[name], value) for name, value in promised.items()}
    if isinstance(answer, list) and isinstance(promised, list):
        return [as_promised(*pair) for pair in zip(answer, promised, strict=True)]
    return answer


@pytest.fixture
def restore(request, blank_database_url):
    """Restores a recorded database, and returns the calls that were recorded with it."""

    def restore(folder, prefix=""):
        kind = "sqlite" if blank_database_url.startswith("sqlite") else "postgres"
        dump = (folder / f"{prefix}{kind}.sql").read_text(encoding="utf-8")
        if kind == "sqlite":
            path = blank_database_url.removeprefix("sqlite:///")
            with closing(sqlite3.connect(path)) as connection:
                connection.executescript(dump)
        else:
            request.getfixturevalue("postgres").sql(dump, blank_database_url)
        lines = (folder / f"{prefix}{kind}.jsonl").read_text(encoding="utf-8").splitlines()
        return [json.loads(line) for line in lines]

    return restore


async def check_answers(api, recorded_calls):
    for call in recorded_calls:
        request, promised = call["request"], {"status": call["status"], "body": call["body"]}
        answer = await ask(api, request)
        # Since 2.0, a retry's share has the number of its attempt.
        if "text" in answer["body"] and "attempt" not in call["body"]["text"]:
            answer["body"]["text"] = answer["body"]["text"].replace(", attempt 2\n", "\n")
        assert as_promised(answer, promised) == promised, request


def player_of(api, call):
    token = call["request"]["headers"]["Authorization"].removeprefix("Bearer ")
    return Player(api.app, {"player": call["body"], "token": token})


async def test_requests_that_were_in_flight_at_the_upgrade_apply_once(
    restore, blank_database_url, clock
):
    recorded_calls = restore(Path(__file__).with_name("1.1.0"), "retries-")
    clock.set(NOW)
    async with running_app(blank_database_url, clock) as api:
        await check_answers(api, recorded_calls)
        ada = player_of(api, recorded_calls[0])
        await win_what_is_unfinished(ada)
        assert [game["status"] for game in await ada.read_all("/v1/games")].count("won") == 4


async def test_a_migration_that_is_killed_loses_nothing_and_can_be_run_again(
    restore, blank_database_url, clock
):
    recorded_calls = restore(Path(__file__).with_name("1.0.0"))
    environment = os.environ | {"MINESWEEPER_DATABASE_URL": blank_database_url}
    killed = await asyncio.create_subprocess_exec(sys.executable, "-c", KILLED, env=environment)
    assert await killed.wait() == -signal.SIGKILL
    clock.set(NOW)
    async with running_app(blank_database_url, clock, **SETTINGS) as api:
        await check_answers(api, recorded_calls)


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
async def test_a_released_database_reads_the_same_and_plays_on(
    release, restore, blank_database_url, clock
):
    recorded_calls = restore(release)
    clock.set(NOW)
    async with running_app(blank_database_url, clock, **SETTINGS) as api:
        await check_answers(api, recorded_calls)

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
