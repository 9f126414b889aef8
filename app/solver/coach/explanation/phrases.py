"""Pieces of a step's text. None names a place or a direction: a phone may draw the board turned."""

from collections.abc import Sequence

from app.solver.coach.explanation.knowledge import Number
from app.solver.words import counted

_MOST_LISTED = 6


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


def names(first: Number, second: Number) -> tuple[str, str]:
    """What to call two numbers, so that the reader can tell them apart."""
    if first.value == second.value:
        return f"one {first.value}", f"the other {second.value}"
    return f"the {first.value}", f"the {second.value}"


def these(numbers: Sequence[Number]) -> str:
    if len(numbers) == 1:
        return f"this {numbers[0].value}"
    values = [str(number.value) for number in sorted(numbers, key=lambda number: number.place)]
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
