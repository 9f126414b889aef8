"""The example programs for a host and for races, against a real server."""

import json
import os
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

from tests.support.api import HOST_KEY, Host, running_app
from tests.support.server import Server

EXAMPLES = Path(__file__).parents[1] / "examples"


def run(name, *arguments):
    environment = os.environ | {"MINESWEEPER_HOST_KEY": HOST_KEY, "no_proxy": "127.0.0.1"}
    command = [sys.executable, EXAMPLES / name, *arguments]
    return subprocess.check_output(command, env=environment, text=True, timeout=300).splitlines()


def test_bots_race(sqlite_url):
    with Server(sqlite_url) as server:
        assert run("race.py", server.url)[-1].count(" won in ") == 3


async def test_the_host_pays_each_win_and_each_date_once(sqlite_url, tmp_path, clock):
    clock.set(datetime.now(UTC).isoformat())  # The server would prune older events.
    today = clock().date()
    with Server(sqlite_url, host_key=HOST_KEY) as server:

        def coins():
            [line] = run("host_feed.py", tmp_path / "coins.db", "--url", server.url, "--once")
            return json.loads(line)

        async with running_app(sqlite_url, clock, host_key=HOST_KEY) as api:
            host = Host(api.app)
            user, guest = await host.log_in("user-1"), await api.sign_up()
            for player in user, guest:
                await player.finish(await player.daily(today, offline=True))
                await player.win(await player.new_game(), clock)
            await guest.win(await guest.attempt(await guest.new_challenge()), clock)
            assert coins() == coins() == {user.id: 15, guest.id: 15}
            await host.log_in("user-1", guest)
            assert coins() == {user.id: 25}
            await user.delete("/v1/players/me")
            assert coins() == {}
