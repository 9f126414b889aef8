"""Solving the positions and games that callers send. Nothing is stored."""

from collections.abc import Sequence
from functools import partial

from app import solver
from app.engine import FirstDig
from app.errors import InvalidRequest, MinesweeperError
from app.formats.recorded import RecordedGame
from app.runtime import Runtime
from app.services.analysis import batches
from app.services.analysis.batches import Question as Question
from app.services.analysis.batches import Solved as Solved
from app.services.analysis.batches import attempt as attempt
from app.solver import Position

MAX_CELLS_PER_REQUEST = 500_000


async def analyze(runtime: Runtime, position: Position) -> solver.Analysis:
    return await runtime.work.solve(Question(position).analyze, size=len(position.cells))


async def heatmap(runtime: Runtime, position: Position) -> str:
    draw = partial(solver.heatmap_svg, await analyze(runtime, position))
    # Drawing a cell takes several times as long as writing its chance.
    return await runtime.work.run(draw, size=5 * len(position.cells))


async def advise(runtime: Runtime, question: Question) -> solver.Advice:
    return await runtime.work.solve(question.advise, size=len(question.position.cells))


async def explain(
    runtime: Runtime, position: Position, cell: tuple[int, int] | None
) -> list[solver.Step]:
    return await runtime.work.solve(
        lambda budget: solver.explain(position, cell=cell, budget=budget), size=len(position.cells)
    )


async def cell_odds(
    runtime: Runtime, position: Position, cells: list[tuple[int, int]] | None
) -> solver.Odds:
    return await runtime.work.solve(
        lambda budget: solver.cell_odds(position, cells=cells, budget=budget),
        size=len(position.cells),
    )


async def sample_layouts(
    runtime: Runtime, position: Position, count: int, seed: str | None
) -> list[list[str]]:
    if count > (most := MAX_CELLS_PER_REQUEST // len(position.cells)):
        raise InvalidRequest(
            f"A request may draw {MAX_CELLS_PER_REQUEST:,} cells, which is {most} layouts of "
            "this board. Lower `count`.",
            field="count",
        )
    return await runtime.work.solve(
        lambda budget: solver.sample_layouts(position, count=count, seed=seed, budget=budget),
        size=len(position.cells),
    )


async def analyze_constraints(
    runtime: Runtime, constraints: Sequence[tuple[Sequence[str], int]], *, interior: int, mines: int
) -> solver.ConstraintAnalysis:
    job = partial(solver.analyze_constraints, constraints, interior=interior, mines=mines)
    size = sum(1 + len(cells) for cells, _ in constraints)
    return await runtime.work.solve(lambda budget: job(budget=budget), size=size)


# The next two divide their budget, so a try on a smaller one could give another answer.
async def solve_batch(
    runtime: Runtime, questions: batches.Questions, *, with_advice: bool
) -> list[Solved | MinesweeperError]:
    solve = batches.advise_all if with_advice else batches.analyze_all
    return await runtime.work.run(partial(solve, questions, solver.Budget()))


async def review(runtime: Runtime, game: RecordedGame) -> solver.Review:
    job = partial(
        solver.review_layout,
        game.layout,
        game.moves,
        opening=game.opening,
        first_dig=game.first_dig or FirstDig.OPENING,
        wasted=game.wasted,
    )
    return await runtime.work.run(job)
