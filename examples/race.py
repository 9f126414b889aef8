"""Three bots race on one board, and a watcher prints the live standings.

make run                    # in one terminal
python3 examples/race.py    # in another
"""

import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from urllib.request import urlopen

from bot import Api, Json, advised_cells

# How long each bot thinks between its requests, in seconds.
BOTS = {"Hare": 0.02, "Fox": 0.1, "Tortoise": 0.2}
LOBBY_SECONDS = 3


def race(api: Api, path: str, starts_at: datetime, pause: float) -> None:
    time.sleep(max(0, (starts_at - datetime.now(UTC)).total_seconds()))
    game = api.post(f"{path}/games", {})
    while game["status"] in ("ready", "playing"):
        time.sleep(pause)
        cells = advised_cells(api, {"board": game["board"], "mines": game["mines"]})
        moves = [{"action": "dig", **cell} for cell in cells]
        game = api.post(f"/v1/games/{game['id']}/moves", {"moves": moves})["game"]


def describe(standing: Json) -> str:
    name, status = standing["player"]["name"], standing["status"]
    if status == "won":
        return f"{name} won in {standing['elapsed_ms'] / 1000:.1f} s"
    return f"{name} {standing['progress']:.0%}" if status else f"{name} waiting"


def watch(url: str) -> None:
    """Needs no token. Each event holds all the standings, so there is nothing to piece together."""
    with urlopen(url, timeout=60) as stream:
        for line in stream:
            if line.startswith(b"data:"):
                standings = json.loads(line.removeprefix(b"data:"))["items"]
                print(", ".join(map(describe, standings)), flush=True)
                if all(each["status"] in ("won", "lost") for each in standings):
                    return


def main(url: str) -> None:
    apis = {name: Api(url) for name in BOTS}
    for name, api in apis.items():
        api.sign_up(name)
    # This takes the server's clock to agree with ours, as it does on one machine.
    starts_at = datetime.now(UTC) + timedelta(seconds=LOBBY_SECONDS)
    asked = {"mode": "intermediate", "no_guess": True, "starts_at": starts_at.isoformat()}
    path = "/v1/challenges/" + apis["Hare"].post("/v1/challenges", asked)["id"]
    for api in apis.values():
        api.post(f"{path}/players", {})
    with ThreadPoolExecutor(len(BOTS)) as threads:
        racing = [threads.submit(race, apis[name], path, starts_at, BOTS[name]) for name in BOTS]
        watch(f"{url}{path}/events")
    for each in racing:
        each.result()


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000")
