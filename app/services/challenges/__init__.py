"""Challenges and races: one secret layout for all who have its id."""

from app.services.challenges import store
from app.services.challenges.challenge import Challenge, Standing
from app.services.challenges.lobby import (
    BELONGINGS,
    create,
    get,
    join,
    list_challenges,
    read_standings,
    start_attempt,
)
from app.services.challenges.watching import Watchers
