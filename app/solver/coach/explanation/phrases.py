"""Pieces of a step's text. They name no direction, since a phone may draw the board turned."""

from collections.abc import Sequence

from app.solver.coach.explanation.knowledge import Number
from app.solver.words import counted

_MOST_LISTED = 6
_ARTICLES = {1: ["the"], 2: ["one", "the other"]}
_ORDINALS = ["one", "a second", "a third", "a fourth", "a fifth", "a sixth"]


def are_safe(amount: int) -> str:
    return "is safe" if amount == 1 else "are safe"


def are_mines(amount: int) -> str:
    return "is a mine" if amount == 1 else "are mines"


def some_cells(amount: int) -> str:
    """To follow "the" or "other", where "1 cell" would read badly."""
    return "cell" if amount == 1 else f"{amount} cells"


def its_other(amount: int) -> str:
    return f"its other {some_cells(amount)}"


def needs(number: Number) -> str:
    return "needs " + counted(number.need, "mine" if number.need == number.value else "more mine")


def names(numbers: Sequence[Number]) -> list[str]:
    """What to call some numbers, so that the reader can tell those of one value apart."""
    values = [number.value for number in numbers]
    found = []
    for index, value in enumerate(values):
        articles = _ARTICLES.get(values.count(value), _ORDINALS)
        found.append(f"{articles[values[:index].count(value)]} {value}")
    return found


def these(numbers: Sequence[Number]) -> str:
    if len(numbers) == 1:
        return f"this {numbers[0].value}"
    in_order = sorted(numbers, key=lambda number: (number.cell.y, number.cell.x))
    values = [str(number.value) for number in in_order]
    listed = f" ({', '.join(values)})" if len(values) <= _MOST_LISTED else ""
    return f"these {len(values)} numbers{listed}"


def outcome(is_mine: Sequence[bool]) -> str:
    """What every arrangement has in common, to follow the words "every one"."""
    mines, safe = is_mine.count(True), is_mine.count(False)
    parts = []
    if mines:
        parts.append(f"puts {'a mine' if mines == 1 else 'mines'} in the same {some_cells(mines)}")
    if safe:
        parts.append(f"leaves the same {some_cells(safe)} safe")
    return " and ".join(parts)
