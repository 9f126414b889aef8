"""What a player sees at a glance. Known mines are already subtracted from every `need`.

A pattern is shown one number, and yields each of its instances in which that number plays a part.
"""

from collections.abc import Iterator

from app.engine import Cell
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
    position = knowledge.position
    if not position.trust_flags:
        return None
    flags = frozenset(cell for cell in knowledge.unexplained if position.shown(cell) == "F")
    flagged = f"the {some_cells(len(flags))} with a flag {are_mines(len(flags))}"
    text = f"Flags are trusted, so {flagged}."
    return Finding("trusted_flags", [], flags, text) if flags else None


def all_mines(_: Knowledge, number: Number) -> Iterator[Finding]:
    if number.need != len(number.unsettled):
        return
    known = number.value - number.need
    touches = f"only {counted(number.need, 'cell')} that could hold a mine"
    if known:
        touches = (
            f"{counted(known, 'known mine')} and only {counted(number.need, 'other cell')} "
            "that could hold one"
        )
    which = {1: "that cell" if known else "it", 2: "both"}.get(number.need, f"all {number.need}")
    text = f"This {number.value} touches {touches}, so {which} {are_mines(number.need)}."
    yield Finding("all_mines", [number], frozenset(number.unsettled), text)


def all_mines_together(findings: list[Finding]) -> Finding:
    numbers = [number for finding in findings for number in finding.numbers]
    cells = frozenset(cell for finding in findings for cell in finding.cells)
    text = (
        f"Each of these {len(numbers)} numbers touches only as many cells as it has mines, so "
        f"those {len(cells)} cells are mines."
    )
    return Finding("all_mines", numbers, cells, text)


def satisfied(_: Knowledge, number: Number) -> Iterator[Finding]:
    if number.need:
        return
    left = len(number.unsettled)
    touches = f"already touches {counted(number.value, 'known mine')}"
    text = (
        f"This {number.value} {touches if number.value else 'touches no mine'}, "
        f"so the {some_cells(left)} left around it {are_safe(left)}."
    )
    yield Finding("satisfied", [number], frozenset(number.unsettled), text)


def one_two_one(knowledge: Knowledge, number: Number) -> Iterator[Finding]:
    reason = "Each 1 allows only one mine, so the 2 has its mines in the two cells facing the 1s"
    return _walls(knowledge, number, "one_two_one", (1, 2, 1), reason)


def one_two_two_one(knowledge: Knowledge, number: Number) -> Iterator[Finding]:
    reason = "Each 1 allows only one mine, so the mines are in the two cells facing the 2s"
    return _walls(knowledge, number, "one_two_two_one", (1, 2, 2, 1), reason)


def _walls(
    knowledge: Knowledge, number: Number, technique: str, shape: tuple[int, ...], reason: str
) -> Iterator[Finding]:
    for line in _lines(knowledge, number, shape):
        if _faces_a_wall(line):
            shown, read = "-".join(str(each.value) for each in line), "-".join(map(str, shape))
            subtracted = f"Less their known mines, the numbers {shown} read"
            cells = frozenset(cell for each in line for cell in each.unsettled)
            text = (
                f"{'These numbers read' if shown == read else subtracted} {read} along a wall. "
                f"{reason}, and the other {some_cells(len(cells) - 2)} {are_safe(len(cells) - 2)}."
            )
            yield Finding(technique, line, cells, text)


def _lines(knowledge: Knowledge, number: Number, shape: tuple[int, ...]) -> Iterator[list[Number]]:
    """Straight runs of numbers through this one whose needs are `shape`."""
    x, y = number.cell
    for dx, dy in (1, 0), (0, 1):
        for part in (part for part, need in enumerate(shape) if need == number.need):
            line = []
            for offset, need in enumerate(shape, -part):
                found = knowledge.numbers.get(Cell(x + offset * dx, y + offset * dy))
                if found is None or found.need != need:
                    break
                line.append(found)
            else:
                yield line


def _faces_a_wall(line: list[Number]) -> bool:
    """Whether each inner number touches just the three cells on one side of the line."""
    dx, dy = line[1].cell.x - line[0].cell.x, line[1].cell.y - line[0].cell.y

    def wall(cell: Cell, side: int) -> set[Cell]:
        x, y = cell.x + side * dy, cell.y + side * dx
        return {Cell(x - dx, y - dy), Cell(x, y), Cell(x + dx, y + dy)}

    return any(all(two.unsettled == wall(two.cell, side) for two in line[1:-1]) for side in (-1, 1))


def _pairs(knowledge: Knowledge, number: Number) -> Iterator[tuple[Number, Number]]:
    # A number that settles its cells alone is still unused only at a cropped side. It is skipped,
    # because the texts of the patterns would be wrong for it.
    for other in knowledge.sharing(number):
        if not (number.is_plain or other.is_plain):
            yield number, other
            yield other, number


def subset(knowledge: Knowledge, number: Number) -> Iterator[Finding]:
    for inner, outer in _pairs(knowledge, number):
        if not inner.unsettled < outer.unsettled:
            continue
        rest, extra = outer.unsettled - inner.unsettled, outer.need - inner.need
        if extra in (0, len(rest)):
            first, second = names([inner, outer])
            so = (
                f"which leaves {extra}, so {its_other(extra)} {are_mines(extra)}"
                if extra
                else f"and gets {'it' if outer.need == 1 else 'them'} in those cells, "
                f"so {its_other(len(rest))} {are_safe(len(rest))}"
            )
            text = (
                f"{first.capitalize()} {needs(inner)} among {len(inner.unsettled)} cells that "
                f"{second} also touches. {second.capitalize()} {needs(outer)}, {so}."
            )
            yield Finding("subset", [inner, outer], frozenset(rest), text)


def overlap(knowledge: Knowledge, number: Number) -> Iterator[Finding]:
    for high, low in _pairs(knowledge, number):
        mines, safe = high.unsettled - low.unsettled, low.unsettled - high.unsettled
        if mines and safe and high.need - low.need == len(mines):
            first, second = names([high, low])
            text = (
                f"{first.capitalize()} {needs(high)}, but {second} allows only {low.need} in the "
                f"{len(high.unsettled & low.unsettled)} cells that they share, so "
                f"{its_other(len(mines))} {are_mines(len(mines))}. The shared cells then satisfy "
                f"{second}, so {its_other(len(safe))} {are_safe(len(safe))}."
            )
            yield Finding("overlap", [high, low], frozenset(mines | safe), text)
