"""Generated requests, valid and not, get no 5xx and no answer outside the specification."""

import os
import subprocess
import sys
from pathlib import Path

import httpx

from tests.support.api import ok
from tests.support.server import Server

# For a longer hunt: FUZZ_EXAMPLES=200 FUZZ_SEED=2 make check-release
EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "10")
SEED = os.environ.get("FUZZ_SEED", "1")
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "allow_header_conformance",
]
# Routes that can revoke a token get players of their own, or every later request would be a 401.
# Random ids and dates are a 404, so routes that take one often get a real one.
CONFIG = """
headers = {{ Authorization = "Bearer {tokens[0]}" }}

[dictionaries]
games = {{ values = {games} }}
challenges = {{ values = ["{challenge}"] }}
players = {{ values = {players} }}
shares = {{ values = ["{share}"] }}
dates = {{ values = ["{today}", "2026-01-01"] }}

[parameters]
"path.game_id" = {{ dictionary = "games", probability = 0.8 }}
"path.challenge_id" = {{ dictionary = "challenges", probability = 0.8 }}
"path.player_id" = {{ dictionary = "players", probability = 0.8 }}
"path.share_id" = {{ dictionary = "shares", probability = 0.8 }}
"path.date" = {{ dictionary = "dates", probability = 0.5 }}

[[operations]]
include-operation-id = "erase_me"
headers = {{ Authorization = "Bearer {tokens[1]}" }}

[[operations]]
include-operation-id = ["create_token", "list_tokens", "revoke_token"]
headers = {{ Authorization = "Bearer {tokens[2]}" }}

# Schemathesis reuses ids from earlier answers, and would erase the player that it runs as.
[[operations]]
include-operation-id = "erase_host_player"
parameters = {{ "path.player_id" = "{players[0]}" }}

[[operations]]
include-path-regex = "^/v1/host/"
headers = {{ Authorization = "Bearer host-key" }}

# Its answer is a stream that lasts half an hour.
[[operations]]
include-operation-id = "watch_standings"
enabled = false
"""


def games_in_several_states(http):
    ids = [ok(http.post("/v1/games", json={"mode": "expert"}))["id"] for _ in range(3)]
    for game in ids[1:]:
        ok(
            http.post(
                f"/v1/games/{game}/moves", json={"moves": [{"action": "dig", "x": 3, "y": 3}]}
            )
        )
    ok(http.post(f"/v1/games/{ids[2]}/resign"))
    return ids


def test_no_request_breaks_the_specification(postgres_url, tmp_path):
    with (
        Server(postgres_url, host_key="host-key") as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        tokens = [ok(http.post("/v1/players", json={}))["token"] for _ in range(3)]
        http.headers["Authorization"] = f"Bearer {tokens[0]}"
        games, today = games_in_several_states(http), ok(http.get("/v1/daily"))["date"]
        config = CONFIG.format(
            tokens=tokens,
            games=games,
            today=today,
            challenge=ok(http.post("/v1/challenges", json={"mode": "beginner"}))["id"],
            players=[ok(http.post("/v1/players"))["player"]["id"] for _ in range(5)],
            share=ok(http.post(f"/v1/games/{games[-1]}/share"))["id"],
        )
        (tmp_path / "schemathesis.toml").write_text(config)
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{server.url}/openapi.json",
            f"--checks={','.join(CHECKS)}",
            f"--max-examples={EXAMPLES}",
            f"--seed={SEED}",
            "--phases=examples,coverage,fuzzing",
            "--generation-database=none",
            "--suppress-health-check=all",
            "--request-timeout=60",
        ]
        subprocess.check_call(command, cwd=tmp_path)
        assert http.get("/v1/players/me").is_success, "Much of the run tested only a 401."
