"""The examples in the specification.

A request model lists its own. Those of answers are in `examples.json`, where `make openapi`
records them from real calls.
"""

from typing import Any

from pydantic import ConfigDict

TOKEN = "ms_3qYh0cVx8LkT2mWb7RzN5aJd1uEo9GfS4iPy6tHn-Kw"
RECOVERY_CODE = "7KQ2-M9XD-4TRA-0HZW-B6NC"
NEW_GAME = {"mode": "custom", "layout": ["*..", "...", "..*"]}
MOVES = {
    "moves": [{"action": "dig", "x": 2, "y": 0}, {"action": "flag", "x": 0, "y": 0}],
    "expected_version": 1,
}


def examples(*values: dict[str, Any]) -> ConfigDict:
    """A request model's `model_config`."""
    return ConfigDict(json_schema_extra={"examples": list(values)})
