"""Writes a small database with this release, and what the API answers about it.

Run `python -m tests.upgrade.record` once for each release that changes what is stored. The files
of earlier releases are never written again: they stand for databases that operators have.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from app.engine import chord, dig, flag, unflag
from app.services.leaderboards import NAMES
from tests.support.api import as_json, running_app
from tests.support.clock import Clock
from tests.support.postgres import Postgres

NOW = "2026-06-15T18:00Z"
HOST_KEY = "the-host-key"


async def ask(api, request):
    response = await api.request(**request)
    return {"status": response.status_code, "body": response.json()}


async def live(api, clock):
    """Three players' history. Returns them, and a request to retry."""
    clock.set("2026-06-13T12:00Z")
    ada, bot = await api.sign_up("Ada 艾达"), await api.sign_up("Sweeper", kind="bot")
    await ada.post("/v1/players/me/tokens")
    for day in ["2026-06-13", "2026-06-14"]:
        await ada.win(await ada.daily(day, offline=day.endswith("14")), clock, 75.25)
    clock.set("2026-06-15T12:00Z")
    await ada.lose(await ada.daily())
    await ada.win(await ada.daily(), clock)
    await bot.lose(await bot.daily())
    await ada.daily("2026-06-16", offline=True)
    for player, seconds in [(ada, 21.5), (bot, 0.05)]:
        await player.win(await player.new_game(), clock, seconds)

    await ada.resign(await ada.new_game())
    await ada.resign(await ada.begin(await ada.new_game("expert", orientation="portrait")))
    await ada.play(await ada.new_game(), flag(8, 8), flag(7, 7), unflag(7, 7))
    await ada.play(await ada.new_game(no_guess=True), dig(4, 4))
    await ada.begin(await ada.new_game("intermediate", seed="é"))
    await ada.post(f"/v1/games/{(await ada.begin(await ada.new_game()))['id']}/hint")
    game = await ada.play(await ada.on_layout("*..", "...", "..*"), dig(1, 0), flag(0, 1))
    retry = {
        "method": "POST",
        "url": f"/v1/games/{game['id']}/moves",
        "json": {"moves": as_json([chord(1, 0)])},
        "headers": {"Authorization": f"Bearer {ada.token}", "Idempotency-Key": "k"},
    }
    await ask(api, retry)
    return [ada, bot, await api.as_host_user(HOST_KEY, "user-1")], retry


async def record(database_url):
    clock = Clock()
    async with running_app(database_url, clock, host_key=HOST_KEY, daily_secret=None) as api:
        players, retry = await live(api, clock)
        clock.set(NOW)
        boards = [f"leaderboards/{name}" for name in NAMES] + ["daily/2026-06-13/leaderboard"]
        reads = [(None, f"{board}?kind={kind}") for board in boards for kind in ("human", "bot")]
        reads += [(None, "daily"), (None, "daily/2026-06-13")]
        for player in players:
            own = ["players/me", *(f"players/me/{part}" for part in ("stats", "tokens", "daily"))]
            own += ["leaderboards/wins/me"]
            for game in await player.read_all("/v1/games"):
                own += [f"games/{game['id']}", f"games/{game['id']}/replay"]
            reads += [(player, path) for path in own]
        requests = [retry] + [
            {
                "method": "GET",
                "url": f"/v1/{path}",
                "headers": {"Authorization": f"Bearer {player.token}"} if player else {},
            }
            for player, path in reads
        ]
        calls = [{"request": request, **await ask(api, request)} for request in requests]
    for call in calls:
        if call["status"] >= 400:  # Only a problem's code is promised, not its words.
            call["body"] = {"code": call["body"]["code"]}
    return calls


def save(folder, kind, calls, dump):
    lines = [json.dumps(call, ensure_ascii=False, separators=(",", ":")) for call in calls]
    (folder / f"{kind}.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")
    (folder / f"{kind}.sql").write_text("\n".join(dump) + "\n", encoding="utf-8")


def main():
    folder = Path(__file__).with_name(version("minesweeper-api"))
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        calls = asyncio.run(record(f"sqlite:///{scratch}/db"))
        with closing(sqlite3.connect(f"{scratch}/db")) as connection:
            save(folder, "sqlite", calls, connection.iterdump())
    with Postgres() as postgres:
        url = postgres.create_database()
        save(folder, "postgres", asyncio.run(record(url)), postgres.dump(url))


if __name__ == "__main__":
    main()
