"""The requests that the HTTP benchmarks send."""

import httpx

from benchmarks.wrk import Call
from tests.solver import known

# Counted like any others, but too high to refuse anything.
LIMITS_ON = {"rate_limits": "on", "requests_per_minute": 10**9, "signups_per_hour": 10**9}


def sign_up(url: str) -> str:
    return httpx.post(f"{url}/v1/players", json={}, verify=False).json()["token"]


def daily() -> list[Call]:
    zones = ["UTC", "America/New_York", "Europe/Paris", "Asia/Tokyo"]
    return [Call("GET", f"/v1/daily?tz={zone}") for zone in zones]


def analyses(path: str = "/v1/analysis", token: str = "") -> list[Call]:
    return [
        Call("POST", path, {"board": position["board"], "mines": position["mines"]}, token)
        for position in known.positions("expert")
    ]


def moves(url: str, players: int = 40) -> list[Call]:
    """Each player puts a flag on an expert game in play and takes it off again, for ever.

    wrk starts from the top on each run, so up to one call a player may then find nothing to do.
    """
    flags, unflags = [], []
    with httpx.Client(base_url=url) as http:
        for _ in range(players):
            token = sign_up(url)
            http.headers["Authorization"] = f"Bearer {token}"
            game = http.post("/v1/games", json={"mode": "expert"}).json()
            path = f"/v1/games/{game['id']}/moves"
            game = http.post(path, json={"moves": [{"action": "dig", "x": 3, "y": 3}]}).json()[
                "game"
            ]
            y, x = divmod("".join(game["board"]).index("#"), game["width"])
            for action, calls in (("flag", flags), ("unflag", unflags)):
                calls.append(
                    Call("POST", path, {"moves": [{"action": action, "x": x, "y": y}]}, token)
                )
    return flags + unflags
