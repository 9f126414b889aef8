"""A contest is one secret layout that many players attempt: a daily board or a challenge."""

from app.services.contests import store
from app.services.contests.attempts import BELONGINGS, next_attempt, renumber, secret_among
from app.services.contests.store import Contest
