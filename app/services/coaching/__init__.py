"""Hints for a game in play, and replays and reviews of a finished one."""

from app.services.coaching.hints import Hint, hint
from app.services.coaching.looking_back import replay, review

__all__ = ["Hint", "hint", "replay", "review"]
