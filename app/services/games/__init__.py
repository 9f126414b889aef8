"""Games in every mode: starting, changing, finding and showing them."""

from app.services.games import store
from app.services.games.answers import Answer, Outcome
from app.services.games.attempts import start_attempt
from app.services.games.changing import Edit, GameFinished, Preparation, change, require_room
from app.services.games.finding import get, get_own, list_games
from app.services.games.game import ContestId, LoggedMove, MoveLog, SavedGame
from app.services.games.layouts import new_opened_layout
from app.services.games.modes import (
    CHALLENGE,
    DAILY,
    MODES,
    OWN_MODES,
    SPARE,
    Contest,
    Setup,
    mode_of,
)
from app.services.games.playing import create, pause, play, require_unfinished, resign
from app.services.games.replays import Replay, read_replay, require_revealed
from app.services.games.views import GameView, is_spoiler, show, show_rows

__all__ = [
    "CHALLENGE",
    "DAILY",
    "MODES",
    "OWN_MODES",
    "SPARE",
    "Answer",
    "Contest",
    "ContestId",
    "Edit",
    "GameFinished",
    "GameView",
    "LoggedMove",
    "MoveLog",
    "Outcome",
    "Preparation",
    "Replay",
    "SavedGame",
    "Setup",
    "change",
    "create",
    "get",
    "get_own",
    "is_spoiler",
    "list_games",
    "mode_of",
    "new_opened_layout",
    "pause",
    "play",
    "read_replay",
    "require_revealed",
    "require_room",
    "require_unfinished",
    "resign",
    "show",
    "show_rows",
    "start_attempt",
    "store",
]
