"""Challenges and races: one secret layout for all who have its id."""

from app.services.challenges import store
from app.services.challenges.belongings import BELONGINGS
from app.services.challenges.challenge import Challenge, Standings, Terms
from app.services.challenges.closing import close, close_if_done
from app.services.challenges.lobby import get, join, list_challenges, read_standings, start_attempt
from app.services.challenges.making import create, rematch
from app.services.challenges.watching import Watchers
