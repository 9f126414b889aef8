"""Strings that have a few known values, and may gain more in any release.

As an `enum`, a new value would make every generated client fail to read the whole answer. So the
specification lists the known ones under a keyword that generators leave alone.
"""

from typing import Annotated

from pydantic import WithJsonSchema

from app.engine import CLASSIC_SIZES, FirstDig, Position
from app.formats.registry import WRITTEN_FORMATS
from app.services.games import MODES, RULES
from app.services.leaderboards import MEASURES

KNOWN_VALUES = "x-extensible-enum"


def known_values(*values: str) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", KNOWN_VALUES: [str(value) for value in values]})


GameMode = Annotated[str, known_values(*MODES)]
ChallengeMode = Annotated[str, known_values(*CLASSIC_SIZES, "custom")]
Rules = Annotated[str, known_values(*RULES)]
Difficulty = Annotated[str, known_values("easy", "medium", "hard")]
Measure = Annotated[str, known_values(*MEASURES)]
FirstDigRule = Annotated[str, known_values(*FirstDig)]
UnrankedReason = Annotated[
    str,
    known_values(
        "practice",
        "imported",
        "custom",
        "seeded",
        "difficulty",
        "no_guess",
        "classic_start",
        "offline",
        "archive",
        "retry",
        "hint",
        "paused",
        "clock_changed",
        "low_3bv",
        "implausible_speed",
    ),
]

EventType = Annotated[
    str, known_values("game_finished", "date_counted", "player_merged", "player_erased")
]
Ending = Annotated[str, known_values("won", "lost", "resigned")]

AdviceReason = Annotated[
    str, known_values("opening", "safe", "endgame", "unavoidable", "lookahead", "safest")
]
Technique = Annotated[
    str,
    known_values(
        "all_mines",
        "satisfied",
        "one_two_one",
        "one_two_two_one",
        "subset",
        "overlap",
        "enumeration",
        "mine_count",
        "trusted_flags",
    ),
]
Verdict = Annotated[
    str, known_values("opening", "safe", "best_guess", "weaker_guess", "needless_guess", "blunder")
]
Impossibility = Annotated[str, known_values("numbers", "flags", "total")]

CroppedSide = Annotated[str, known_values(*Position.SIDES)]
WrittenFormat = Annotated[str, known_values(*WRITTEN_FORMATS)]
ReadFormat = Annotated[
    str,
    known_values(
        *("text", "lists", "json", "mine", "board", "emoji", "discord", "mbf"),
        *("avf", "evf", "rmv", "mvf", "rawvf"),
        *("png", "jpeg", "webp", "gif", "bmp", "tiff"),
    ),
]
