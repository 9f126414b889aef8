"""What finished games add up to: totals, counted dates, streaks and scores."""

from app.services.results.belongings import BELONGINGS, recount_contests
from app.services.results.recording import DateCounted, count_date, record
from app.services.results.stats import read_stats
from app.services.results.store import read_dates
