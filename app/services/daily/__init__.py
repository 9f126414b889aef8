"""The daily board: its layouts, attempts at them, spares for a trip, and a player's calendar."""

from app.services.daily.attempts import start_attempt, take_spares
from app.services.daily.boards import DailyBoards
from app.services.daily.calendar import list_played_dates

__all__ = ["DailyBoards", "list_played_dates", "start_attempt", "take_spares"]
