"""What a player sees at a glance. Known mines are already subtracted from every `need`.

A pattern is shown one number, and must find itself whichever part that number plays in it.
"""

from collections.abc import Callable, Iterator

from app.solver.coach.explanation.knowledge import Finding, Knowledge, Number
from app.solver.coach.explanation.phrases import (
    are_mines,
    are_safe,
    its_other,
    names,
    needs,
    some_cells,
)
from app.solver.words import counted


def trusted_flags(knowledge: Knowledge) -> Finding | None:
    if not knowledge.position.trust_flags:
        return None
    flags = [index for index, shown in enumerate(knowledge.position.cells) if shown == ord("F")]
    flagged = f"the {some_cells(len(flags))} with a flag {are_mines(len(flags))}"
    text = f"Flags are trusted, so {flagged}."
    return Finding("trusted_flags", [], flags, text) if flags else None


def _all_mines(_: Knowledge, number: Number) -> Finding | None:
    if number.need != len(number.cells):
        return None
    known = number.value - number.need
    touches = f"only {counted(number.need, 'cell')} that could hold a mine"
    if known:
        touches = (
            f"{counted(known, 'known mine')} and only {counted(number.need, 'other cell')} "
            "that could hold one"
        )
    which = {1: "that cell" if known else "it", 2: "both"}.get(number.need, f"all {number.need}")
    text = f"This {number.value} touches {touches}, so {which} {are_mines(number.need)}."
    return Finding("all_mines", [number], number.cells, text)


def _satisfied(_: Knowledge, number: Number) -> Finding | None:
    if number.need:
        return None
    left = len(number.cells)
    touches = f"already touches {counted(number.value, 'known mine')}"
    text = (
        f"This {number.value} {touches if number.value else 'touches no mine'}, "
        f"so the {some_cells(left)} left around it {are_safe(left)}."
    )
    return Finding("satisfied", [number], number.cells, text)


def _one_two_one(knowledge: Knowledge, number: Number) -> Finding | None:
    reason = "Each 1 allows only one mine, so the 2 has its mines in the two cells facing the 1s"
    return _wall(knowledge, number, "one_two_one", (1, 2, 1), reason)


def _one_two_two_one(knowledge: Knowledge, number: Number) -> Finding | None:
    reason = "Each 1 allows only one mine, so the mines are in the two cells facing the 2s"
    return _wall(knowledge, number, "one_two_two_one", (1, 2, 2, 1), reason)


def _wall(
    knowledge: Knowledge, number: Number, technique: str, shape: tuple[int, ...], reason: str
) -> Finding | None:
    for line, across in _lines(knowledge, number, shape):
        along = line[1].place - line[0].place
        if any(
            all(
                two.cells == {two.place + side + shift for shift in (-along, 0, along)}
                for two in line[1:-1]
            )
            for side in (-across, across)
        ):
            shown, read = "-".join(str(each.value) for each in line), "-".join(map(str, shape))
            subtracted = f"Less their known mines, the numbers {shown} read"
            cells = set().union(*(each.cells for each in line))
            text = (
                f"{'These numbers read' if shown == read else subtracted} {read} along a wall. "
                f"{reason}, and the other {some_cells(len(cells) - 2)} {are_safe(len(cells) - 2)}."
            )
            return Finding(technique, line, cells, text)
    return None


def _lines(
    knowledge: Knowledge, number: Number, shape: tuple[int, ...]
) -> Iterator[tuple[list[Number], int]]:
    """Straight runs of numbers through this one with these needs, and the stride across each."""
    width = knowledge.position.width
    for along, across in (1, width), (width, 1):
        for part in (part for part, need in enumerate(shape) if need == number.need):
            start = number.place - part * along
            if along == 1 and start % width + len(shape) > width:
                continue  # It would run on into the next row.
            line = []
            for offset, need in enumerate(shape):
                found = knowledge.numbers.get(start + offset * along)
                if found is None or found.need != need:
                    break
                line.append(found)
            else:
                yield line, across


def _pairs(knowledge: Knowledge, number: Number) -> Iterator[tuple[Number, Number]]:
    for other in knowledge.sharing(number):
        yield number, other
        yield other, number


def _subset(knowledge: Knowledge, number: Number) -> Finding | None:
    for inner, outer in _pairs(knowledge, number):
        if not inner.cells < outer.cells:
            continue
        rest, extra = outer.cells - inner.cells, outer.need - inner.need
        if extra in (0, len(rest)):
            first, second = names(inner, outer)
            so = (
                f"which leaves {extra}, so {its_other(extra)} {are_mines(extra)}"
                if extra
                else f"and gets {'it' if outer.need == 1 else 'them'} in those cells, "
                f"so {its_other(len(rest))} {are_safe(len(rest))}"
            )
            text = (
                f"{first.capitalize()} {needs(inner)} among {len(inner.cells)} cells that "
                f"{second} also touches. {second.capitalize()} {needs(outer)}, {so}."
            )
            return Finding("subset", [inner, outer], rest, text)
    return None


def _overlap(knowledge: Knowledge, number: Number) -> Finding | None:
    for high, low in _pairs(knowledge, number):
        mines, safe = high.cells - low.cells, low.cells - high.cells
        if mines and safe and high.need - low.need == len(mines):
            first, second = names(high, low)
            text = (
                f"{first.capitalize()} {needs(high)}, but {second} allows only {low.need} in the "
                f"{len(high.cells & low.cells)} cells that they share, so "
                f"{its_other(len(mines))} {are_mines(len(mines))}. The shared cells then satisfy "
                f"{second}, so {its_other(len(safe))} {are_safe(len(safe))}."
            )
            return Finding("overlap", [high, low], mines | safe, text)
    return None


# Simplest first.
PATTERNS: tuple[Callable[[Knowledge, Number], Finding | None], ...] = (
    _all_mines,
    _satisfied,
    _one_two_one,
    _one_two_two_one,
    _subset,
    _overlap,
)
