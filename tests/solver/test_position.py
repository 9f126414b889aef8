"""Kernels check no bounds, so nothing malformed may get as far as one."""

import math

import numpy as np
import pytest

from app.errors import InvalidBoard, InvalidRequest, PositionTooComplex
from app.solver import Budget, Position, advise, analyze, analyze_constraints
from app.solver.counting.count import count
from app.solver.counting.odds import number_odds
from app.solver.strategy.endgame import solve_endgame

GOOD = {"cells": b"1###", "width": 2, "height": 2, "mines": 1}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"cells": b"#" * 90_000, "width": 300, "height": 300}, "200 a side"),
        ({"cells": b"", "width": 0, "height": 0}, "empty"),
        ({"width": -2, "height": -2}, "empty"),
        ({"width": 2.0}, "whole numbers"),
        ({"height": 3}, "2×3 bytes"),
        ({"cells": b"9###"}, "0-8"),
        ({"cells": b"\xff\0##"}, "0-8"),
        ({"cells": "1###"}, "bytes"),
        ({"mines": -1}, "0 or more"),
        ({"mines": 1.0}, "whole number"),
        ({"mines": None}, "`density` instead"),
        ({"density": 0.2}, "not both"),
        ({"cropped": ["left"]}, "Give `density`"),
        *(({"mines": None, "density": bad}, "between") for bad in (0, 1, 20, math.nan, "0.2")),
        *(({"cropped": bad}, "list of sides") for bad in (["up"], "left,top", 3, [["left"]])),
    ],
)
def test_a_malformed_position_cannot_be_made(change, cause):
    with pytest.raises(InvalidBoard, match=cause):
        Position(**GOOD | change)


def test_look_alike_values_are_converted():
    position = Position(bytearray(b"1###"), np.int8(2), np.int64(2), np.uint8(1))
    assert {position} == {Position(**GOOD)}
    cropped = Position(b"1#", 2, 1, density=np.float32(0.5), cropped=["left", "top", "left"])
    assert (cropped.cropped, type(cropped.density)) == (("top", "left"), float)


@pytest.mark.parametrize("steps", [1e6, math.inf, 10**30])
def test_any_large_number_is_a_budget(steps):
    assert analyze(["1#"], 1, budget=Budget(steps)).mine_cells == [(1, 0)]


def test_a_negative_budget_is_an_empty_one():
    with pytest.raises(PositionTooComplex):
        analyze(["1#"], 1, budget=Budget(-(10**30)))


@pytest.mark.parametrize(
    ("need", "interior", "mines"), [(1.5, 0, 1), (1, 0.5, 1), (1, 0, math.nan)]
)
def test_constraints_take_only_whole_numbers(need, interior, mines):
    with pytest.raises(InvalidRequest, match="whole number"):
        analyze_constraints([(["a", "b"], need)], interior=interior, mines=mines)


def test_a_count_outlives_later_work():
    counted = count(Position(b"1##1##", 3, 2, 2), Budget())

    def read():
        cells = counted.analysis.safest.cells
        return number_odds(counted, cells, Budget()), solve_endgame(counted, Budget())

    before = read()
    advise(["2########"] + ["#########"] * 8, 10, candidates=3)
    assert read() == before
