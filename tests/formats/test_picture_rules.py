"""The reader's check of the rules, against trying every layout."""

from itertools import product

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from app.formats.pictures.rules import around, conflicts, joint_conflicts

SHAPE = 3, 4
LAYOUTS = np.array(list(product([False, True], repeat=12))).reshape(-1, *SHAPE)
# For each layout, the number that each cell would show, or -1 for a mine.
NUMBERS = np.array([np.where(layout, -1, around(layout)) for layout in LAYOUTS])


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(list(np.ndindex(SHAPE))), st.integers(1, 4), max_size=4))
def test_a_board_has_a_conflict_exactly_if_no_layout_meets_it(numbers):
    board, meets = np.full(SHAPE, "#"), np.ones(len(LAYOUTS), bool)
    for (y, x), number in numbers.items():
        board[y, x] = number
        meets &= NUMBERS[:, y, x] == number
    assert (conflicts(board, []) | joint_conflicts(board, [])).any() != meets.any()
