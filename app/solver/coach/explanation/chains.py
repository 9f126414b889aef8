"""Proof by contradiction, as players do it: "if this were a mine, that 2 would be full, so…"."""

from collections.abc import Container
from itertools import islice
from typing import NamedTuple

from app.engine import Cell
from app.solver.coach.explanation.knowledge import Finding, Knowledge, Number
from app.solver.coach.explanation.phrases import names

_MOST_NUMBERS = 6  # A longer chain is too hard to follow.
_MOST_LOOKS = 60


class _Link(NamedTuple):
    """What the assumed cells in `causes` do to a number, and which cells that decides in turn."""

    number: Number
    text: str
    causes: set[Cell]
    effects: set[Cell]


def chain_for(
    knowledge: Knowledge, cell: Cell, only: Container[Number] | None = None
) -> Finding | None:
    """Assume the opposite of what is proven of a cell, and follow single numbers to a conflict."""
    links = _follow(knowledge, cell, only)
    if not 2 <= len(links) <= _MOST_NUMBERS:
        return None
    numbers = [link.number for link in links]
    *leading, conflict = (
        f"{name} would {link.text}" for name, link in zip(names(numbers), links, strict=True)
    )
    assumed, proven = ("safe", "a mine") if knowledge.is_mine[cell] else ("a mine", "safe")
    text = (
        f"If this cell were {assumed}, {', so '.join(leading)}, and {conflict}. So it is {proven}."
    )
    return Finding("enumeration", numbers, frozenset([cell]), text, is_chain=True)


def _follow(knowledge: Knowledge, cell: Cell, only: Container[Number] | None) -> list[_Link]:
    """The links that lead to the nearest conflict, or none if there is no conflict nearby."""
    all_mines: set[Cell] = set() if knowledge.is_mine[cell] else {cell}
    all_safe = {cell} - all_mines
    links: list[_Link] = []
    reached = list(knowledge.touching[cell])
    for number in islice(reached, _MOST_LOOKS):  # The loop also visits what it appends.
        if only is not None and number not in only:
            continue
        mines, safe = number.unsettled & all_mines, number.unsettled & all_safe
        rest, need = number.unsettled - mines - safe, number.need - len(mines)
        if need < 0:
            return _leading_to(_Link(number, "touch too many mines", mines, rest), links)
        if need > len(rest):
            return _leading_to(_Link(number, "have too few cells for its mines", safe, rest), links)
        if need == 0:
            links.append(_Link(number, "be full", mines, rest))
            all_safe |= rest
        elif need == len(rest):
            links.append(_Link(number, "need all its other cells", safe, rest))
            all_mines |= rest
        else:
            continue
        reached += {other: None for each in rest for other in knowledge.touching[each]}
    return []


def _leading_to(conflict: _Link, links: list[_Link]) -> list[_Link]:
    needed, wanted = [conflict], set(conflict.causes)
    for link in reversed(links):
        if link.effects & wanted:
            needed.insert(0, link)
            wanted |= link.causes
    return needed
