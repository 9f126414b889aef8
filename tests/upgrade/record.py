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
from unittest.mock import patch

from app.db.tables import metadata
from app.engine import chord, dig, flag, unflag
from app.services.games import RULES
from app.services.leaderboards import MEASURES, NAMES, ranks
from tests.routers.test_puzzles import answer, next_puzzle
from tests.support.api import HOST_KEY, Host, as_json, ok, running_app
from tests.support.clock import Clock
from tests.support.postgres import Postgres

NOW = "2026-06-15T18:00Z"
SETTINGS = {"host_key": HOST_KEY, "daily_secret": None}
ERASED_USER = "user-4"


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
    return [ada, bot, await api.as_host_user(HOST_KEY, "user-1")], [retry]


async def live_on_a_host(host, clock):
    """A host's users, with what release 1.1 added. Returns them, and requests that show it."""
    cy, guest = await host.log_in("user-2"), await host.sign_up("Guest")
    for player, seconds in [(cy, 70), (guest, 50)]:
        await player.win(await player.daily(), clock, seconds)
        await player.win(await player.new_game("intermediate"), clock, seconds)
    await host.log_in("user-2", guest)
    with patch.object(ranks, "RANGE_SIZE", 1):  # Or a thousand players would be needed.
        await ranks.tidy_ranges(host.db)
    await host.mend(cy, "2026-06-12")
    ok(await cy.post("/v1/players/me/tokens", json={"label": "Tablet"}))
    await cy.finish(ok(await cy.post("/v1/daily/spares", json={"days": 2}))["items"][0])
    await cy.play(await cy.new_game(first_dig="safe"), flag(8, 8))
    paused, resumed = [await cy.begin(await cy.new_game()) for _ in range(2)]
    for game in paused, resumed:
        clock.advance(seconds=5)
        ok(await cy.post(f"/v1/games/{game['id']}/pause"))
    await cy.win(resumed, clock)
    shares = [await cy.share(game) for game in await cy.read_all("/v1/games", status="won")]

    adopted = await host.log_in("user-3", await host.sign_up("Dee"))
    await adopted.win(await adopted.new_game(), clock)
    await host.change(adopted, hidden=True, name_locked=True)

    challenge = await cy.new_challenge("intermediate", no_guess=True)
    await cy.win(await cy.attempt(challenge), clock)
    await adopted.attempt(challenge)
    race = await cy.new_challenge(starts_at="2026-06-16T12:00:00Z")
    ok(await cy.post(f"/v1/challenges/{race['id']}/players"))

    erased = await host.log_in(ERASED_USER)
    await erased.lose(await erased.daily())
    await erased.attempt(challenge)
    await host.change(erased, hidden=True)
    await erased.delete("/v1/players/me")

    code = ok(await (await host.sign_up("Eve")).post("/v1/players/me/recovery-code"))
    requests = [{"method": "POST", "url": "/v1/players/recover", "json": code}]
    requests += [get("players/me/tokens", guest.token), get("challenges", cy.token)]
    requests += [get(f"shares/{share['id']}") for share in shares]
    for each in challenge, race:
        parts = "", "/standings", "/leaderboard"
        requests += [get(f"challenges/{each['id']}{part}") for part in parts]
    cursor = (await host.read("/v1/host/events", limit=3))["next_cursor"]
    for path in "players", "events?limit=3", f"events?limit=100&cursor={cursor}":
        requests.append(get(f"host/{path}", HOST_KEY))
    return [cy, adopted], requests


async def compete_and_learn(host, clock):
    """Two rivals, with what release 2.0 added. Returns them, and requests that show it."""
    fay, gus = await host.sign_up("Fay"), await host.sign_up("Gus")
    for rules in {"first_dig": "safe"}, {"no_guess": True}:
        game = await fay.play(await fay.new_game(**rules), dig(4, 4), dig(4, 4))
        clock.advance(seconds=40)
        await fay.finish(game)
    await fay.new_game(no_guess=True, difficulty="hard")

    duel = await fay.new_challenge(seats=2)
    await fay.win(await fay.attempt(duel), clock)
    await gus.lose(await gus.attempt(duel))
    ok(await fay.post(f"/v1/challenges/{duel['id']}/close"))
    ok(await gus.post(f"/v1/challenges/{duel['id']}/rematch"))
    tournament = ok(await host.post("/v1/host/challenges", json={"mode": "expert"}))
    await gus.attempt(tournament)

    moves = [{"action": "dig", "x": x, "y": y, "at_ms": 900 * x} for x, y in [(0, 3), (1, 1)]]
    mistake = {"layout": [".....", ".*.*.", ".....", "....."], "moves": moves}
    imported = ok(await fay.post("/v1/games/import", json=mistake))
    ok(await fay.post(f"/v1/games/{imported['id']}/practice", json={"reshuffle": True}))
    requests = [get("players/me/insights", fay.token), get("players/me/puzzles", fay.token)]
    for source in "pool", "mistakes":
        puzzle = await next_puzzle(fay, source=source)
        await answer(fay, puzzle)
        requests.append(get(f"puzzles/{puzzle['id']}", fay.token))
    while (await fay.read("/v1/players/me/insights"))["pending"]:
        pass

    requests += [get("challenges", player.token) for player in (fay, gus)]
    requests += [get(f"challenges/{each['id']}/standings") for each in (duel, tournament)]
    for rules in RULES:
        requests.append(get(f"players/me/history?mode=beginner&rules={rules}", fay.token))
        requests += [get(f"leaderboards/beginner?rules={rules}&by={by}") for by in MEASURES]
    return [fay, gus], requests


def get(path, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return {"method": "GET", "url": f"/v1/{path}", "headers": headers}


async def common_reads(players):
    boards = [f"leaderboards/{name}" for name in NAMES] + ["daily/2026-06-13/leaderboard"]
    reads = [get(f"{board}?kind={kind}") for board in boards for kind in ("human", "bot")]
    reads += [get(f"leaderboards/wins?period={period}") for period in ("2026-W24", "month")]
    reads += [get("daily"), get("daily/2026-06-13")]
    for player in players:
        own = ["players/me", *(f"players/me/{part}" for part in ("stats", "tokens", "daily"))]
        own += ["leaderboards/wins/me", "players/me/records"]
        for game in await player.read_all("/v1/games"):
            own += [f"games/{game['id']}", f"games/{game['id']}/replay"]
        reads += [get(path, player.token) for path in own]
    return reads


async def record(database_url):
    clock = Clock()
    async with running_app(database_url, clock, **SETTINGS, daily_no_guess=True) as api:
        players, retries = await live(api, clock)
        users, requests = await live_on_a_host(Host(api.app), clock)
        rivals, more_requests = await compete_and_learn(Host(api.app), clock)
        clock.set(NOW)
        requests += retries + more_requests + await common_reads(players + users + rivals)
        calls = [{"request": request, **await ask(api, request)} for request in requests]
        for table in metadata.tables.values():
            assert await api.rows(table.select()), f"Add history that fills {table.name}."
    for call in calls:
        call["body"].pop("token", None)  # A recovery gives another each time.
        if call["status"] >= 400:  # Only a problem's code is promised, not its words.
            call["body"] = {"code": call["body"]["code"]}
    return calls


def save(folder, kind, calls, dump):
    lines = [json.dumps(call, ensure_ascii=False, separators=(",", ":")) for call in calls]
    (folder / f"{kind}.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")
    (folder / f"{kind}.sql").write_text("\n".join(dump) + "\n", encoding="utf-8")


def main():
    folder = Path(__file__).with_name(version("minesweeper-api"))
    folder.mkdir()  # Fails for a release that has been recorded.
    patch("app.services.upkeep.prune").start()  # It would empty some tables midway.
    with tempfile.TemporaryDirectory() as scratch:
        calls = asyncio.run(record(f"sqlite:///{scratch}/db"))
        with closing(sqlite3.connect(f"{scratch}/db")) as connection:
            save(folder, "sqlite", calls, connection.iterdump())
    with Postgres() as postgres:
        url = postgres.create_database()
        save(folder, "postgres", asyncio.run(record(url)), postgres.dump(url))


if __name__ == "__main__":
    main()
