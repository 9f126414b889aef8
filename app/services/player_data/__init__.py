"""What concerns all of a player's data at once: merging, erasing and exporting it."""

from app.services.player_data.departures import finish_departures
from app.services.player_data.features import (
    FEATURES,
    TryAgain,
    erase,
    export,
    lock_with_games,
    merge,
    save_account,
)
