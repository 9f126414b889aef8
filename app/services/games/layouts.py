"""Secret layouts that start with one region open."""

from functools import partial
from random import Random

from app import engine, solver
from app.engine import Cell, GameState, Size
from app.errors import NoGuessUnavailable
from app.runtime import Runtime

_TRIES = 5


async def new_opened_layout(
    runtime: Runtime, size: Size, rng: Random, *, no_guess: bool
) -> GameState:
    if no_guess:
        return await runtime.work.run(partial(_needing_no_guess, size, rng))
    make = partial(engine.seeded_game, size, rng.randbytes(32).hex())
    return await runtime.work.run(make, size=size.width * size.height)


def _needing_no_guess(size: Size, rng: Random) -> GameState:
    budget = solver.Budget()
    for _ in range(_TRIES):
        start = Cell(rng.randrange(size.width), rng.randrange(size.height))
        state = engine.opened_game(solver.no_guess_layout(size, start, rng, budget), start)
        if state.cells.count(b"#") > size.mines:
            return state
    raise NoGuessUnavailable(
        "With so few mines, the first region clears this whole board. Choose more mines, "
        "or leave out `no_guess`."
    )
