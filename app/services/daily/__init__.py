"""The daily board: its layouts, attempts at them, spares for offline play, and the calendar."""

from app.services.daily.attempts import DailyBoards, start_attempt, take_spares
from app.services.daily.calendar import list_played_dates
