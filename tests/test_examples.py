"""The example programs for a host and for races, against a real server."""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx

from tests.support.api import HOST_KEY
from tests.support.server import Server

EXAMPLES = Path(__file__).parents[1] / "examples"


def run(name, *arguments):
    environment = os.environ | {"MINESWEEPER_HOST_KEY": HOST_KEY, "no_proxy": "127.0.0.1"}
    command = [sys.executable, EXAMPLES / name, *arguments]
    return subprocess.check_output(command, env=environment, text=True, timeout=300).splitlines()


def test_bots_race_and_the_host_pays_each_winner_once(sqlite_url, tmp_path):
    with Server(sqlite_url, host_key=HOST_KEY) as server:
        assert run("race.py", server.url)[-1].count(" won in ") == 3

        def coins():
            [line] = run("host_feed.py", tmp_path / "coins.db", "--url", server.url, "--once")
            return json.loads(line)

        paid = coins()
        assert list(paid.values()) == [10] * 3
        assert coins() == paid

        erased, _ = paid.popitem()
        headers = {"Authorization": f"Bearer {HOST_KEY}"}
        httpx.delete(f"{server.url}/v1/host/players/{erased}", headers=headers, trust_env=False)
        assert coins() == paid
