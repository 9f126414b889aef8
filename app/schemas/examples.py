"""The examples in the specification. A test makes the same calls and compares their answers."""

from typing import Any

from pydantic import ConfigDict


def examples(*values: dict[str, Any]) -> ConfigDict:
    """A model's `model_config`."""
    return ConfigDict(json_schema_extra={"examples": list(values)})


PLAYER = {
    "id": "5f0c1e7ab2d94c38a6e1f47b90d3c825",
    "name": "Ada",
    "kind": "human",
    "created_at": "2026-06-15T12:00:00Z",
}
TOKEN = "ms_3qYh0cVx8LkT2mWb7RzN5aJd1uEo9GfS4iPy6tHn-Kw"
RECOVERY_CODE = "7KQ2-M9XD-4TRA-0HZW-B6NC"
HOST_PLAYER = {**PLAYER, "external_id": "user-4711", "hidden": False, "name_locked": False}

NEW_GAME = {"mode": "custom", "layout": ["*..", "...", "..*"]}
MOVES = {
    "moves": [{"action": "dig", "x": 2, "y": 0}, {"action": "flag", "x": 0, "y": 0}],
    "expected_version": 1,
}
GAME = {
    "id": "c41d9b6e07f3485aa2b8d50e6c7f1934",
    "mode": "custom",
    "width": 3,
    "height": 3,
    "mines": 2,
    "status": "playing",
    "board": ["F10", "#21", "###"],
    "mines_left": 1,
    "version": 2,
    "seed": None,
    "no_guess": False,
    "first_dig": "any",
    "date": None,
    "challenge_id": None,
    "attempt": None,
    "layout": None,
    "ranked": False,
    "unranked_reason": "custom",
    "paused": False,
    "created_at": "2026-06-15T12:00:00Z",
    "updated_at": "2026-06-15T12:00:00Z",
    "started_at": "2026-06-15T12:00:00Z",
    "finished_at": None,
    "elapsed_ms": 0,
    "stats": None,
}
MOVE_RESULT = {
    "game": GAME,
    "changes": [
        {"x": 0, "y": 0, "value": "F"},
        {"x": 1, "y": 0, "value": "1"},
        {"x": 2, "y": 0, "value": "0"},
        {"x": 1, "y": 1, "value": "2"},
        {"x": 2, "y": 1, "value": "1"},
    ],
    "applied": 2,
    "outcome": None,
}
GAME_STATS = {
    "bbbv": 2,
    "bbbv_cleared": 2,
    "bbbv_per_second": 0.8,
    "clicks": 3,
    "efficiency": 2 / 3,
    "flagless": False,
}
REPLAY = {
    "game": {
        **GAME,
        "status": "won",
        "board": ["F10", "121", "01F"],
        "mines_left": 0,
        "version": 3,
        "updated_at": "2026-06-15T12:00:02.500000Z",
        "finished_at": "2026-06-15T12:00:02.500000Z",
        "elapsed_ms": 2500,
        "stats": GAME_STATS,
    },
    "player": PLAYER,
    "layout": ["*..", "...", "..*"],
    "opening": ["###", "###", "###"],
    "moves": [
        {"action": "dig", "x": 2, "y": 0, "at_ms": 0},
        {"action": "flag", "x": 0, "y": 0, "at_ms": 0},
        {"action": "dig", "x": 0, "y": 2, "at_ms": 2500},
    ],
}

DAILY = {
    "date": "2026-06-15",
    "width": 16,
    "height": 16,
    "mines": 40,
    "board": [
        *["################"] * 11,
        "#########12211##",
        "#########10001##",
        "#########10001##",
        "#########21102##",
        "###########101##",
    ],
    "no_guess": False,
    "opens_at": "2026-06-14T10:00:00Z",
    "closes_at": "2026-06-16T12:00:00Z",
    "next_at": "2026-06-15T22:00:00Z",
}
PLAYED_DATE = {
    "date": "2026-06-15",
    "attempts": 1,
    "cleared": True,
    "counted": True,
    "best_ms": 84200,
}
ENTRY = {
    "rank": 1,
    "player": PLAYER,
    "value": 84200,
    "achieved_at": "2026-06-15T12:01:26.700000Z",
    "game_id": "8e27a0f4c6b1493db5f9e3a17c40d68b",
}
_ONE_WIN = {"started": 1, "played": 1, "won": 1}
PLAYER_STATS = {
    "games_won": 1,
    "streak": {"current": 1, "best": 1, "last_cleared": "2026-06-15"},
    "modes": [
        {"mode": "custom", **_ONE_WIN, "ranked_wins": 0, "best_ms": None, "mean_ms": None},
        {"mode": "daily", **_ONE_WIN, "ranked_wins": 1, "best_ms": 84200, "mean_ms": 84200},
    ],
}
SHARE = {
    "id": "2b7d4e90c1a8453f9e6b0d35a7c8f214",
    "text": "Minesweeper daily 2026-06-15 (16×16, 40 mines)\nCleared in 1:24.2\n" + "🟩" * 10,
}
HOST_EVENT = {
    "id": "1781524886700002",
    "type": "game_finished",
    "at": ENTRY["achieved_at"],
    "player_id": PLAYER["id"],
    "external_id": "user-4711",
    "game_id": ENTRY["game_id"],
    "mode": "daily",
    "status": "won",
    "ranked": True,
    "elapsed_ms": 84200,
    "date": "2026-06-15",
    "other_player_id": None,
}

CHALLENGE = {
    "id": "a93e5c17d0b24f68b1c7e4d2906f8a35",
    "creator": PLAYER,
    "mode": "intermediate",
    "width": 16,
    "height": 16,
    "mines": 40,
    "no_guess": False,
    "starts_at": None,
    "closes_at": "2026-06-22T12:01:26.700000Z",
    "players": 0,
}
STANDING = {"player": PLAYER, "status": "won", "progress": 1.0, "elapsed_ms": 60000}
