"""The costliest legal request that is known for each route.

Each is a function of a `Greedy` player. It prepares what it needs, and returns the action to
repeat. `http_fairness` refuses to run unless every route has one here.
"""

import io
import json
import random
import uuid
from contextlib import closing
from datetime import date
from functools import cached_property, partial

import httpx
from PIL import Image

from app import engine
from tests.support.api import HOST_KEY, as_json, winning_digs
from tests.support.lattices import lattice

SECRET = "benchmark"

_LARGE = {"mode": "custom", "width": 200, "height": 200}
_SEEDED = {**_LARGE, "mines": 8000, "seed": "a"}
_COVERED = {"board": ["#" * 200] * 200, "mines": 8000}
_DOTTED = ["".join("1" if x % 4 == y % 4 == 1 else "#" for x in range(200)) for y in range(200)]
_CSV = ("1.000000000000000000e+00," * 199 + "1\n") * 200
_FLAGS = [move(x, 0) for x in range(20) for move in (engine.flag, engine.unflag)] * 25
_HOST = {"Authorization": f"Bearer {HOST_KEY}"}


class Greedy(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=url, timeout=120, verify=False)
        credentials = self.ask("POST", "/v1/players", json={})
        self.id, self.headers["Authorization"] = (
            credentials["player"]["id"],
            f"Bearer {credentials['token']}",
        )
        self.today = self.ask("GET", "/v1/daily")["date"]

    def ask(self, method, path, **options):
        return self.request(method, path, **options).raise_for_status().json()

    def call(self, method, path, **options):
        """Returns the status. The answer is not decompressed, to spare this machine's cores."""
        with self.stream(method, path, **options) as response:
            for _ in response.iter_raw():
                pass
        return response.status_code

    def new_game(self, **fields):
        return "/v1/games/" + self.ask("POST", "/v1/games", json=fields)["id"]

    def play(self, path, moves):
        for start in range(0, len(moves), 1000):
            self.call("POST", f"{path}/moves", json={"moves": as_json(moves[start : start + 1000])})
        return path

    def sign_up(self):
        return {"Authorization": "Bearer " + self.ask("POST", "/v1/players", json={})["token"]}

    @cached_property
    def start(self):
        return engine.seeded_game(engine.Size(200, 200, 8000), "a")

    @cached_property
    def digs(self):
        """Those that win `start`, in a random order, which makes most of them guesses."""
        rows = self.start.layout.rows
        digs = [engine.dig(x, y) for y in range(200) for x in range(200) if rows[y][x] == "."]
        random.Random(1).shuffle(digs)
        return engine.apply_all(self.start, digs).recorded

    @cached_property
    def won(self):
        return self.play(self.new_game(**_SEEDED), self.digs)

    @cached_property
    def half_played(self):
        return engine.apply(self.start, *self.digs[: len(self.digs) * 3 // 4])

    @cached_property
    def with_many_games(self):
        for _ in range(100):
            self.new_game(**_LARGE, mines=8000)
        return self.id

    @cached_property
    def abandoner(self):
        """Another player, who has left as many fair games unfinished as one may."""
        with closing(Greedy(self.base_url)) as other:
            for _ in range(1000):
                other.play(other.new_game(mode="expert"), [engine.dig(9, 9)])
        return other

    @cached_property
    def crowd(self):
        """The path of a large challenge that has room for just this player."""
        challenge = (
            "/v1/challenges/"
            + self.ask("POST", "/v1/challenges", json={**_LARGE, "mines": 8000})["id"]
        )
        for _ in range(999):
            self.call("POST", f"{challenge}/players", headers=self.sign_up())
        return challenge

    @cached_property
    def friends(self):
        """The query for 200 players who are each on `wins`, which the caller is too."""
        state = engine.daily_game(date.fromisoformat(self.today), SECRET)
        ids = []
        for headers in [self.headers, *(self.sign_up() for _ in range(200))]:
            game = self.ask("POST", f"/v1/daily/{self.today}/games", headers=headers)
            self.call(
                "POST",
                f"/v1/games/{game['id']}/moves",
                json={"moves": as_json(winning_digs(state))},
                headers=headers,
            )
            ids.append(self.ask("GET", "/v1/players/me", headers=headers)["id"])
        return {"player_id": ids[1:], "limit": 100}


def same(route, *, path=None, **options):
    """The same request each time. `path` and each option may be a function of the player."""
    method, template = route.split()[:2]

    def prepare(greedy):
        given = {
            name: value(greedy) if callable(value) else value for name, value in options.items()
        }
        if "json" in given:  # Encoded once, not for each request.
            given["content"] = json.dumps(given.pop("json"))
            given["headers"] = {**given.get("headers", {}), "Content-Type": "application/json"}
        if "/host/" in template:
            given["headers"] = {**given.get("headers", {}), **_HOST}
        ids = {"player_id": greedy.id, "date": greedy.today, "name": "wins", "token_id": "0"}
        if "{game_id}" in template:
            ids["game_id"] = greedy.won.rpartition("/")[2]
        if "{challenge_id}" in template:
            ids["challenge_id"] = greedy.crowd.rpartition("/")[2]
        return partial(
            greedy.call, method, path(greedy) if path else template.format(**ids), **given
        )

    return route, prepare


def _to_close(prefix, greedy):
    """A challenge of its own, since other rows need the crowded one to stay open."""
    challenge = greedy.ask("POST", "/v1/challenges", json={"mode": "expert"})
    return f"/v1{prefix}/challenges/{challenge['id']}/close"


def on_a_new_game(route, fields, body=None):
    """A request that a game takes only once, so each comes after making a game."""
    ending = route.split()[1].rpartition("/")[2]

    def once(greedy):
        path = f"{greedy.new_game(**fields)}/{ending}"
        return greedy.call("POST", path, json=body, headers={"Idempotency-Key": str(uuid.uuid4())})

    return route, lambda greedy: partial(once, greedy)


def _hint(greedy):
    return (
        greedy.play(greedy.new_game(**_SEEDED), greedy.digs[: len(greedy.digs) * 3 // 4]) + "/hint"
    )


def _picture(_):
    file = io.BytesIO()
    Image.effect_noise((700, 570), 60).resize((7000, 5700), Image.Resampling.NEAREST).save(
        file, "PNG"
    )
    return file.getvalue()


def _first_event(greedy):
    def once():
        with greedy.stream("GET", f"{greedy.crowd}/events") as response:
            next(response.iter_raw())
        return response.status_code

    assert greedy.crowd
    return once


def _erase(route):
    """Long erasures and merges are in `long_jobs`. This is the cost of a short one."""

    def once(greedy):
        headers = greedy.sign_up()
        if "/host/" not in route:
            return greedy.call("DELETE", "/v1/players/me", headers=headers)
        player_id = greedy.ask("GET", "/v1/players/me", headers=headers)["id"]
        return greedy.call("DELETE", f"/v1/host/players/{player_id}", headers=_HOST)

    return route, lambda greedy: partial(once, greedy)


def _answer_the_next_puzzle(greedy):
    """Each answer uses up a puzzle of the rarest technique, so each `next` must make one."""
    puzzle = greedy.ask("POST", "/v1/puzzles/next", json={"technique": "enumeration"})
    y, x = divmod("".join(puzzle["board"]).index("#"), len(puzzle["board"][0]))
    return greedy.call(
        "POST", f"/v1/puzzles/{puzzle['id']}/answers", json={"cell": {"x": x, "y": y}}
    )


def _many_games(greedy):
    return greedy.with_many_games and {"limit": 100}


def _friends(greedy):
    return greedy.friends


def _half_played(greedy):
    return {"board": greedy.half_played.board, "mines": 8000}


def _practice(greedy):
    return {"mode": "practice", "opening": greedy.half_played.board, "mines": 8000}


def _review(greedy):
    return {
        "layout": greedy.start.layout.rows,
        "opening": greedy.start.board,
        "moves": as_json(greedy.digs),
    }


def _new_import(greedy):
    """A wasted click's time makes each a game that the server has not seen."""
    start = json.dumps(_review(greedy)).removesuffix("}")

    def once():
        click = {"action": "dig", "x": 0, "y": 0, "before_move": 0, "at_ms": random.getrandbits(30)}
        body = f'{start}, "wasted": {json.dumps([click])}}}'
        headers = {"Content-Type": "application/json"}
        return greedy.call("POST", "/v1/games/import", content=body, headers=headers)

    return once


def _insights_of_a_new_game(greedy):
    add_game = _new_import(greedy)
    return lambda: add_game() and greedy.call("GET", "/v1/players/me/insights")


# Requests whose cost the caller can make large.
COSTLY = dict(
    [
        same("POST /v1/games", json={**_LARGE, "mines": 30_000, "seed": "a"}),
        same("GET /v1/games", params=_many_games),
        on_a_new_game(
            "POST /v1/games/{game_id}/moves",
            {**_LARGE, "mines": 1},
            {"moves": as_json([engine.dig(0, 0)])},
        ),
        on_a_new_game(
            "POST /v1/games/{game_id}/moves (1,000 moves)",
            {"mode": "expert"},
            {"moves": as_json(_FLAGS)},
        ),
        on_a_new_game(
            "POST /v1/games/{game_id}/moves (no guess)",
            {**_LARGE, "mines": 8000, "no_guess": True},
            {"moves": as_json([engine.dig(9, 9)])},
        ),
        on_a_new_game("POST /v1/games/{game_id}/resign", _SEEDED),
        on_a_new_game("POST /v1/games/{game_id}/pause", _SEEDED),
        on_a_new_game("POST /v1/games/{game_id}/resume", _SEEDED),
        same("GET /v1/games/{game_id}"),
        same("POST /v1/games/{game_id}/hint", path=_hint),
        same("GET /v1/games/{game_id}/replay"),
        same("GET /v1/games/{game_id}/review"),
        same("POST /v1/games/{game_id}/practice", json={"reshuffle": True}),
        same("POST /v1/games (practice)", json=_practice),
        ("POST /v1/games/import", _new_import),
        ("GET /v1/players/me/insights", _insights_of_a_new_game),
        same(
            "GET /v1/shares/{share_id}",
            path=lambda g: "/v1/shares/" + g.ask("POST", f"{g.won}/share")["id"],
        ),
        same("GET /v1/players/me/export", params=lambda g: g.won and g.with_many_games and {}),
        same("GET /v1/host/players/{player_id}/games", params=_many_games),
        same("GET /v1/host/games/{game_id}/replay"),
        same("GET /v1/host/games/{game_id}/review"),
        same("GET /v1/players/me/records", headers=lambda g: g.abandoner.headers),
        same(
            "GET /v1/players/{player_id}/records",
            path=lambda g: f"/v1/players/{g.abandoner.id}/records",
        ),
        same(
            "GET /v1/players/me/history",
            headers=lambda g: g.abandoner.headers,
            params={"mode": "expert", "tz": "Europe/Paris"},
        ),
        same("POST /v1/challenges", json={**_LARGE, "mines": 39_991}),
        same("POST /v1/host/challenges", json={**_LARGE, "mines": 39_991}),
        same("POST /v1/challenges/{challenge_id}/games"),
        same("POST /v1/challenges/{challenge_id}/rematch"),
        same("GET /v1/challenges/{challenge_id}/standings"),
        ("GET /v1/challenges/{challenge_id}/events", _first_event),
        same("POST /v1/challenges/{challenge_id}/close", path=partial(_to_close, "")),
        same("POST /v1/host/challenges/{challenge_id}/close", path=partial(_to_close, "/host")),
        *(
            (f"POST /v1/puzzles/{ending}", lambda greedy: partial(_answer_the_next_puzzle, greedy))
            for ending in ["next", "{puzzle_id}/answers"]
        ),
        same("POST /v1/daily/spares", json={"days": 14}),
        same("GET /v1/leaderboards/{name}", params=_friends),
        same("GET /v1/leaderboards/{name}/me", params=_friends),
        same("POST /v1/analysis", json=lattice(61)),
        same("POST /v1/analysis (largest)", json=_half_played),
        same("POST /v1/analysis/advice", json={**_COVERED, "candidates": 10}),
        same(
            "POST /v1/analysis/batch",
            json={"advice": True, "positions": [{**_COVERED, "candidates": 10}] * 12},
        ),
        same("POST /v1/analysis/cells", json={"board": _DOTTED, "density": 0.2}),
        same("POST /v1/analysis/samples", json={**_COVERED, "count": 12}),
        same("POST /v1/analysis/explanation", json=_half_played),
        same("POST /v1/analysis/heatmap", json=_half_played),
        same("POST /v1/analysis/puzzles", json={"technique": "enumeration", "count": 50}),
        same("POST /v1/analysis/review", json=_review),
        same(
            "POST /v1/analysis/constraints",
            json={
                "constraints": [{"cells": [f"{n}", f"{n + 1}"], "mines": 1} for n in range(39_999)],
                "interior": 0,
                "mines": 20_000,
            },
        ),
        same("POST /v1/analysis/text", content=_CSV, params={"mines": 0}),
        same("POST /v1/analysis/position", content=_CSV),
        same("POST /v1/analysis/import", content=_picture),
        same("POST /v1/analysis/export", json={"format": "discord", "layout": ["*." * 100] * 200}),
    ]
)

# Requests that cost about as much as a move, whatever the caller sends.
ORDINARY = dict(
    [
        *map(same, ["GET /healthz", "GET /readyz", "GET /v1/daily", "GET /v1/daily/{date}"]),
        *map(same, ["POST /v1/players", "GET /v1/players/me", "GET /v1/players/me/stats"]),
        *map(same, ["GET /v1/players/{player_id}", "GET /v1/players/{player_id}/stats"]),
        *map(same, ["POST /v1/players/me/recovery-code", "GET /v1/players/me/tokens"]),
        *map(same, ["DELETE /v1/players/me/tokens/{token_id}", "POST /v1/daily/{date}/games"]),
        *map(same, ["POST /v1/games/{game_id}/share", "DELETE /v1/games/{game_id}/share"]),
        *map(
            same,
            ["GET /v1/challenges/{challenge_id}", "POST /v1/challenges/{challenge_id}/players"],
        ),
        *map(
            same,
            [
                "GET /v1/host/players/{player_id}",
                "PUT /v1/host/players/{player_id}/counted-dates/{date}",
            ],
        ),
        *(
            same(f"GET /v1/{path}", params={"limit": 100})
            for path in ["players/me/daily", "challenges", "host/events", "host/players"]
        ),
        *(
            same(f"GET /v1/{contest}/leaderboard{ending}", params={"limit": 100})
            for contest in ["daily/{date}", "challenges/{challenge_id}"]
            for ending in ["", "/me"]
        ),
        same("GET /v1/players/me/puzzles"),
        same(
            "GET /v1/puzzles/{puzzle_id}",
            path=lambda g: "/v1/puzzles/" + g.ask("POST", "/v1/puzzles/next")["id"],
        ),
        same("PATCH /v1/players/me", json={"name": "Ada"}),
        same("POST /v1/players/recover", json={"code": "A" * 100}),
        same("POST /v1/players/me/tokens", headers=Greedy.sign_up),
        same("POST /v1/host/tokens", json={"external_id": "a"}),
        same("PATCH /v1/host/players/{player_id}", json={"hidden": False}),
        _erase("DELETE /v1/players/me"),
        _erase("DELETE /v1/host/players/{player_id}"),
    ]
)
