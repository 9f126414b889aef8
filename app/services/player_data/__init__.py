"""What concerns all of a player's data at once: merging, erasing and exporting it."""

from app.services.player_data.departures import finish_departure, finish_departures
from app.services.player_data.erasing import PlayerErased, erase
from app.services.player_data.export import Exported, ExportedGame, Piece, export
from app.services.player_data.merging import (
    PlayerMerged,
    TryAgain,
    apply_erasure_marks,
    lock_with_games,
    merge,
)

__all__ = [
    "Exported",
    "ExportedGame",
    "Piece",
    "PlayerErased",
    "PlayerMerged",
    "TryAgain",
    "apply_erasure_marks",
    "erase",
    "export",
    "finish_departure",
    "finish_departures",
    "lock_with_games",
    "merge",
]
