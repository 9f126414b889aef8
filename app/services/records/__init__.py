"""What a player's fair games add up to: win rates, win streaks, mastery and a history by day."""

from app.services.records.counting import BELONGINGS, count_game
from app.services.records.reading import read_history, read_records
