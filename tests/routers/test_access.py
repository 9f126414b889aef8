"""Who may call what. A route with no row in the table fails this test."""

import pytest

from app.engine import dig
from tests.support.api import HOST_KEY, Host, ok, running_app

# What each route answers to: no token, another player's token, a revoked token, the host key.
# The ids in a path are of the owner's things. ALLOWED is any answer but 401, 403, 404 or a crash.
ALLOWED = "allowed"
ANYONE = (ALLOWED, ALLOWED, ALLOWED, ALLOWED)
ANYONE_BUT_A_WRONG_TOKEN = (ALLOWED, ALLOWED, 401, 401)
ANY_PLAYER = (401, ALLOWED, 401, 401)
OWNER = (401, 404, 401, 401)
CREATOR = (401, 403, 401, 401)
OWNER_UNLESS_LISTED = (404, 404, 401, 401)
HOST = (401, 401, 401, ALLOWED)

WHO_MAY = {
    ANYONE: """
        GET /healthz
        GET /readyz
        POST /v1/players
        GET /v1/players/{player_id}
        GET /v1/players/{player_id}/stats
        GET /v1/players/{player_id}/records
        GET /v1/daily
        GET /v1/daily/{date}
        GET /v1/daily/{date}/leaderboard
        GET /v1/leaderboards/{name}
        GET /v1/challenges/{challenge_id}
        GET /v1/challenges/{challenge_id}/leaderboard
        GET /v1/challenges/{challenge_id}/standings
        GET /v1/challenges/{challenge_id}/events
        GET /v1/shares/{share_id}
        POST /v1/players/recover
        POST /v1/analysis
        POST /v1/analysis/advice
        POST /v1/analysis/batch
        POST /v1/analysis/cells
        POST /v1/analysis/constraints
        POST /v1/analysis/explanation
        POST /v1/analysis/export
        POST /v1/analysis/heatmap
        POST /v1/analysis/import
        POST /v1/analysis/position
        POST /v1/analysis/puzzles
        POST /v1/analysis/review
        POST /v1/analysis/samples
        POST /v1/analysis/text
    """,
    ANY_PLAYER: """
        GET /v1/players/me
        PATCH /v1/players/me
        DELETE /v1/players/me
        GET /v1/players/me/stats
        GET /v1/players/me/records
        GET /v1/players/me/history
        GET /v1/players/me/daily
        GET /v1/players/me/export
        GET /v1/players/me/insights
        GET /v1/players/me/puzzles
        POST /v1/puzzles/next
        POST /v1/puzzles/{puzzle_id}/answers
        POST /v1/players/me/recovery-code
        GET /v1/players/me/tokens
        POST /v1/players/me/tokens
        GET /v1/games
        POST /v1/games
        POST /v1/games/import
        POST /v1/daily/spares
        POST /v1/daily/{date}/games
        GET /v1/daily/{date}/leaderboard/me
        GET /v1/leaderboards/{name}/me
        GET /v1/challenges
        POST /v1/challenges
        POST /v1/challenges/{challenge_id}/players
        POST /v1/challenges/{challenge_id}/games
        GET /v1/challenges/{challenge_id}/leaderboard/me
    """,
    CREATOR: "POST /v1/challenges/{challenge_id}/close",
    OWNER: """
        POST /v1/challenges/{challenge_id}/rematch
        DELETE /v1/players/me/tokens/{token_id}
        GET /v1/games/{game_id}
        POST /v1/games/{game_id}/moves
        POST /v1/games/{game_id}/resign
        POST /v1/games/{game_id}/pause
        POST /v1/games/{game_id}/resume
        POST /v1/games/{game_id}/hint
        POST /v1/games/{game_id}/practice
        GET /v1/games/{game_id}/review
        POST /v1/games/{game_id}/share
        DELETE /v1/games/{game_id}/share
    """,
    ANYONE_BUT_A_WRONG_TOKEN: "GET /v1/puzzles/{puzzle_id}",
    OWNER_UNLESS_LISTED: "GET /v1/games/{game_id}/replay",
    HOST: """
        POST /v1/host/tokens
        POST /v1/host/challenges
        POST /v1/host/challenges/{challenge_id}/close
        GET /v1/host/events
        GET /v1/host/players
        GET /v1/host/players/{player_id}
        PATCH /v1/host/players/{player_id}
        DELETE /v1/host/players/{player_id}
        GET /v1/host/players/{player_id}/games
        PUT /v1/host/players/{player_id}/counted-dates/{date}
        GET /v1/host/games/{game_id}/replay
        GET /v1/host/games/{game_id}/review
    """,
}
TABLE = {route.strip(): row for row, text in WHO_MAY.items() for route in text.strip().splitlines()}
# Other routes are sent an empty object. A 422 for it also shows that the caller was let in.
BODIES = {"POST /v1/games/{game_id}/moves": {"moves": [dig(0, 0)._asdict()]}}


@pytest.fixture
async def api(sqlite_url, clock):
    async with running_app(sqlite_url, clock, host_key=HOST_KEY) as api:
        await api.wait_until_ready()
        api.services.watchers.end_streams()  # Or the call for the stream would never return.
        yield api


async def things_of(owner):
    game = await owner.play(await owner.on_layout("*."), dig(1, 0))
    return {
        "player_id": owner.id,
        "game_id": game["id"],
        "share_id": (await owner.share(game))["id"],
        "challenge_id": (await owner.new_challenge())["id"],
        "puzzle_id": ok(await owner.post("/v1/puzzles/next"))["id"],
        "token_id": ok(await owner.post("/v1/players/me/tokens"))["id"],
        "date": "2026-06-15",
        "name": "wins",
    }


async def test_every_route_lets_in_exactly_those_that_it_should(api):
    revoked = await api.sign_up()
    [token] = await revoked.read_all("/v1/players/me/tokens")
    await revoked.delete(f"/v1/players/me/tokens/{token['id']}")

    found, ids = {}, None
    for template, operations in api.app.openapi()["paths"].items():
        for method in operations:
            if ids is None:
                ids, other = await things_of(await api.sign_up()), await api.sign_up()
            route, path = f"{method.upper()} {template}", template.format(**ids)
            body = BODIES.get(route, {}) if method in ("post", "patch") else None
            statuses = [
                (await caller.request(method, path, json=body)).status_code
                for caller in [api, other, revoked, Host(api.app)]
            ]
            found[route] = tuple(
                s if s in (401, 403, 404) or s >= 500 else ALLOWED for s in statuses
            )
            # What follows needs things that these requests have not used up.
            ids = None if method == "delete" or "challenges" in template else ids
    assert found == TABLE


async def test_a_401_names_the_credential_and_the_way_back(api):
    for headers in [{}, {"Authorization": "Bearer revoked"}]:
        detail = (await api.get("/v1/games", headers=headers)).json()["detail"]
        assert "player's token" in detail
        assert "/v1/players/recover" in detail
        detail = (await api.get("/v1/host/events", headers=headers)).json()["detail"]
        assert "host key" in detail
        assert "/v1/players" not in detail
