"""What finished games add up to: totals, counted dates, streaks and scores."""

from app.services.results import store
from app.services.results.merging import merge_results, recount_contests
from app.services.results.recording import DateCounted, count_date, record
from app.services.results.stats import read_stats
from app.services.results.totals import CountedDate

__all__ = [
    "CountedDate",
    "DateCounted",
    "count_date",
    "merge_results",
    "read_stats",
    "record",
    "recount_contests",
    "store",
]
