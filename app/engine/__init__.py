"""The rules of Minesweeper, as frozen values and pure functions.

>>> import random
>>> game = apply(new_game(EXPERT, random.Random(1)), dig(3, 3))
>>> print(game.status, game.board[3][3], game.mines_left)
playing 0 99
"""

from app.engine.dates import (
    Streak,
    clear_counts,
    closes_at,
    is_live,
    next_date_at,
    opens_at,
    require_open,
    streak,
)
from app.engine.difficulty import Difficulty, measure
from app.engine.grid import (
    BEGINNER,
    CLASSIC_SIZES,
    EXPERT,
    INTERMEDIATE,
    MAX_SIDE,
    Cell,
    Size,
    cell_at,
    index_of,
    neighbours,
)
from app.engine.layout import Layout, flood
from app.engine.moves import (
    Action,
    Move,
    Outcome,
    Table,
    apply,
    apply_all,
    chord,
    dig,
    first_dig,
    flag,
    move_limit,
    resign,
    trace_digs,
    unflag,
)
from app.engine.packing import pack, unpack
from app.engine.position import Position
from app.engine.starts import (
    daily_game,
    layout_game,
    new_game,
    opened_game,
    restart,
    resumed_game,
    seeded_game,
    with_layout,
)
from app.engine.state import Change, FirstDig, GameState, Stats, Status, changes

__all__ = [
    "BEGINNER",
    "CLASSIC_SIZES",
    "EXPERT",
    "INTERMEDIATE",
    "MAX_SIDE",
    "Action",
    "Cell",
    "Change",
    "Difficulty",
    "FirstDig",
    "GameState",
    "Layout",
    "Move",
    "Outcome",
    "Position",
    "Size",
    "Stats",
    "Status",
    "Streak",
    "Table",
    "apply",
    "apply_all",
    "cell_at",
    "changes",
    "chord",
    "clear_counts",
    "closes_at",
    "daily_game",
    "dig",
    "first_dig",
    "flag",
    "flood",
    "index_of",
    "is_live",
    "layout_game",
    "measure",
    "move_limit",
    "neighbours",
    "new_game",
    "next_date_at",
    "opened_game",
    "opens_at",
    "pack",
    "require_open",
    "resign",
    "restart",
    "resumed_game",
    "seeded_game",
    "streak",
    "trace_digs",
    "unflag",
    "unpack",
    "with_layout",
]
