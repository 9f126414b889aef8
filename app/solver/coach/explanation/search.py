"""The order in which techniques are tried: always the simplest that still finds something."""

from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum

from app.engine import Cell
from app.solver.coach.explanation import patterns
from app.solver.coach.explanation.chains import chain_for
from app.solver.coach.explanation.counting import Enumerator, mine_count
from app.solver.coach.explanation.knowledge import Finding, Knowledge, Number
from app.solver.counting.budget import Budget

_STEPS_PER_LOOK = 1_500
_STEPS_PER_CHAIN = 30_000
_STEPS_PER_FINDING = 20_000

Rule = Callable[[Knowledge, Number], Iterator[Finding]]


class Level(IntEnum):
    """How hard a step is to see."""

    ONE_NUMBER = 1
    PATTERN = 2
    CHAIN = 3
    COUNTING = 4


class Search:
    def __init__(self, knowledge: Knowledge, budget: Budget) -> None:
        self._knowledge = knowledge
        self._budget = budget
        self._enumerator = Enumerator(knowledge, budget)
        self._flags = patterns.trusted_flags(knowledge)
        self._rules: list[tuple[Level, Rule]] = [
            (Level.ONE_NUMBER, patterns.all_mines),
            (Level.ONE_NUMBER, patterns.satisfied),
            (Level.PATTERN, patterns.one_two_one),
            (Level.PATTERN, patterns.one_two_two_one),
            (Level.PATTERN, patterns.subset),
            (Level.PATTERN, patterns.overlap),
            (Level.CHAIN, self._chains),
        ]
        # For each rule, the numbers that have changed since it looked at them. Taking the oldest
        # first spreads the search evenly, which keeps the path to any one cell short.
        self._unseen = [OrderedDict.fromkeys(knowledge.numbers.values()) for _ in self._rules]

    def simplest(self, hardest: Level = Level.COUNTING) -> tuple[Level, Finding] | None:
        """The next finding up to a level. One that is not learnt may not be found again."""
        if not self._knowledge.unexplained:
            return None
        self._budget.spend(_STEPS_PER_FINDING)
        if flags := self._flags:
            self._flags = None
            return Level.ONE_NUMBER, flags
        for (level, rule), unseen in zip(self._rules, self._unseen, strict=True):
            while unseen and level <= hardest:
                if finding := self._look(rule, unseen.popitem(last=False)[0]):
                    return level, finding
        if hardest < Level.COUNTING:
            return None
        if finding := self._enumerator.find():
            # `_chains` looks again only near a change, so it can miss a chain. Try for one here.
            chains = (self._trimmed_chain(cell, finding.numbers) for cell in finding.cells)
            return Level.COUNTING, next(filter(None, chains), finding)
        return Level.COUNTING, mine_count(self._knowledge, self._budget)

    def learn(self, finding: Finding) -> None:
        changed = dict.fromkeys([*self._knowledge.learn(finding.cells), *finding.numbers])
        for unseen in self._unseen:
            unseen.update(changed)

    def _look(self, rule: Rule, number: Number) -> Finding | None:
        if number.unsettled:
            self._budget.spend(_STEPS_PER_LOOK)
            for finding in rule(self._knowledge, number):
                # The other cells lie past a cropped side.
                if cells := finding.cells & self._knowledge.unexplained:
                    return finding._replace(cells=cells)
        return None

    def _chains(self, knowledge: Knowledge, number: Number) -> Iterator[Finding]:
        """The chains that settle one of a number's cells, shortest first."""
        cells = number.unsettled & knowledge.unexplained
        self._budget.spend(_STEPS_PER_CHAIN * len(cells))
        chains = filter(None, (chain_for(knowledge, cell) for cell in cells))
        for chain in sorted(chains, key=lambda chain: len(chain.numbers)):
            (cell,) = chain.cells
            if trimmed := self._trimmed_chain(cell, chain.numbers):
                yield trimmed

    def _trimmed_chain(self, cell: Cell, numbers: Sequence[Number]) -> Finding | None:
        """A chain among numbers that settle a cell, from which no number can be left out."""
        return chain_for(self._knowledge, cell, only=self._enumerator.fewest(numbers, cell))
