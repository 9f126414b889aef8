"""Which findings rest on which, and the steps that they become."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from app.engine import Cell
from app.solver.coach.explanation import patterns
from app.solver.coach.explanation.knowledge import Finding, Knowledge, in_reading_order
from app.solver.results import Result

_ONE_NUMBER_RULES = {"all_mines": patterns.all_mines, "satisfied": patterns.satisfied}


@dataclass(frozen=True, slots=True)
class Step(Result):
    """One deduction. `clues` are the opened cells whose numbers it rests on."""

    technique: str
    clues: list[Cell]
    safe_cells: list[Cell]
    mine_cells: list[Cell]
    text: str
    # The indices of the earlier steps whose results this one uses.
    depends_on: list[int]
    # Where `text` follows a chain, the clues in the order in which it names them.
    chain: list[Cell]


class Proof:
    """Findings in the order in which they were learnt."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._findings: list[Finding] = []
        self._uses: list[set[Cell]] = []
        self._settled_by: dict[Cell, int] = {}

    def add(self, finding: Finding) -> None:
        self._uses.append(self._used_by(finding))
        self._settled_by.update(dict.fromkeys(finding.cells, len(self._findings)))
        self._findings.append(finding)

    def steps(self) -> list[Step]:
        return list(map(self._step, self._findings, self._uses))

    def leading_to(self, last: Finding) -> "Proof":
        """A proof of only the findings that one more rests on, and of that one."""
        needed = list(self._retold([*self._needed_for(self._used_by(last)), last]))
        plain = list(takewhile(lambda finding: finding.technique == "all_mines", needed))
        if last.technique == "mine_count" and len(plain) > 1:
            # Counting rests on every known mine, and nobody wants to be shown them one by one.
            needed[: len(plain)] = [patterns.all_mines_together(plain)]
        shorter = Proof(self._knowledge)
        for finding in needed:
            shorter.add(finding)
        return shorter

    def _retold(self, findings: list[Finding]) -> Iterator[Finding]:
        """With other findings left out, a number may have more cells to settle, and a new text."""
        on_board = self._knowledge.position.contains
        known: dict[Cell, bool] = {}
        for finding in findings:
            if rule := _ONE_NUMBER_RULES.get(finding.technique):
                (finding,) = rule(self._knowledge, finding.numbers[0].given(known))
                finding = finding._replace(cells=frozenset(filter(on_board, finding.cells)))
            known.update((cell, self._knowledge.is_mine[cell]) for cell in finding.cells)
            yield finding

    def _needed_for(self, cells: set[Cell]) -> list[Finding]:
        """Work back from the latest finding that settled one of the cells."""
        wanted, needed = set(cells), []
        latest = [-self._settled_by[cell] for cell in wanted]
        heapq.heapify(latest)
        while latest:
            index = -heapq.heappop(latest)
            finding, uses = self._findings[index], self._uses[index]
            if not wanted.isdisjoint(finding.cells):
                needed.append(finding)
                wanted -= finding.cells
                if finding.technique in _ONE_NUMBER_RULES:
                    # One number settles all its cells, so no earlier step is needed for those.
                    wanted.difference_update(finding.numbers[0].covered)
                wanted |= uses
                for cell in uses:
                    heapq.heappush(latest, -self._settled_by[cell])
        return needed[::-1]

    def _used_by(self, finding: Finding) -> set[Cell]:
        """The settled cells that a finding needs to know."""
        if finding.technique == "mine_count":
            return set(self._settled_by)
        is_mine = self._knowledge.is_mine
        around = (cell for number in finding.numbers for cell in number.covered)
        settled = {cell for cell in around if cell in self._settled_by}
        if finding.technique == "all_mines":
            return {cell for cell in settled if not is_mine[cell]}
        if finding.technique == "satisfied":
            return {cell for cell in settled if is_mine[cell]}
        return settled

    def _step(self, finding: Finding, uses: set[Cell]) -> Step:
        position, is_mine = self._knowledge.position, self._knowledge.is_mine
        clues = [number.cell for number in finding.numbers]
        cells = in_reading_order(finding.cells)
        text = finding.text
        if position.cropped and not all(
            position.contains(cell) for number in finding.numbers for cell in number.covered
        ):
            text += " Cells past the cropped edge count too."
        return Step(
            finding.technique,
            clues=in_reading_order(clues),
            safe_cells=[cell for cell in cells if not is_mine[cell]],
            mine_cells=[cell for cell in cells if is_mine[cell]],
            text=text,
            depends_on=sorted({self._settled_by[cell] for cell in uses}),
            chain=clues if finding.is_chain else [],
        )
