"""Games in every mode: starting, changing, finding and showing them."""

from app.services.games import bulk_store, store
from app.services.games.answers import Answer, Win
from app.services.games.belongings import BELONGINGS
from app.services.games.game import RULES, Click, ClickLog, SavedGame, elapsed_ms
from app.services.games.groups import GameFinished, Groups, Request
from app.services.games.modes import (
    CHALLENGE,
    DAILY,
    IMPORTED,
    MODES,
    OWN_MODES,
    PRACTICE,
    SPARE,
    Setup,
    mode_of,
)
from app.services.games.playing import change
from app.services.games.replays import Replay, read_replay, state_before
from app.services.games.starting import (
    add,
    create,
    find_or_add_attempt,
    new_opened_layout,
    start,
)
from app.services.games.steps import GoOffline, Pause, Play, Resign, Resume, TakeHint, Unprepared
from app.services.games.store import GameFilter
from app.services.games.views import GameView, get, get_own, is_secret, list_games, show, view_of
