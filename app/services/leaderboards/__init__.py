"""Each player's best on each leaderboard, and the ranks that follow from those."""

from app.services.leaderboards import periods
from app.services.leaderboards.boards import NAMES, STREAK, WINS, Leaderboard, Score, scores_of
from app.services.leaderboards.measures import MEASURES, WonGame
from app.services.leaderboards.ranks import tidy_ranges
from app.services.leaderboards.reading import is_listed, page, place
from app.services.leaderboards.scoring import (
    BELONGINGS,
    add_scores,
    read_scores,
    replace_scores,
    set_hidden,
)
