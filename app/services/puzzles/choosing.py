"""Which puzzle a player gets next. The pool starts empty, and grows as players use it up."""

import hashlib
import random
from functools import partial

from app import solver
from app.errors import NoPuzzles, NotFound
from app.runtime import Runtime, idempotency
from app.runtime.idempotency import Key
from app.runtime.ids import new_id
from app.services import accounts, insights
from app.services.accounts import Player
from app.services.puzzles import ratings, store
from app.services.puzzles.store import StoredPuzzle

MOST_IN_POOL = 200_000

_SPREAD = 100  # How far from the player's rating a puzzle is typically sought.
_NEAR = 150
# The pool grows until there are this many to draw from, so that skipping a puzzle gives another.
_CHOICES = 3


async def next_puzzle(
    runtime: Runtime, *, player: Player, technique: str | None, source: str, key: Key | None
) -> StoredPuzzle:
    async def work() -> StoredPuzzle:
        choose = _from_pool if source == "pool" else _from_mistakes
        puzzle = await choose(runtime, player, technique)
        if key:
            async with accounts.write_as(runtime.db, player.id) as (connection, account):
                receipt = puzzle.id.encode()
                await idempotency.claim(connection, key, account.id, receipt, runtime.clock())
        return puzzle

    async def recall(receipt: bytes) -> StoredPuzzle:
        return await get(runtime, viewer=player, puzzle_id=receipt.decode())

    return await idempotency.once(runtime, key, work=work, recall=recall)


async def get(runtime: Runtime, *, viewer: Player | None, puzzle_id: str) -> StoredPuzzle:
    async with runtime.db.read() as connection:
        puzzle = await store.find(connection, puzzle_id)
        if puzzle and (
            puzzle.player_id is None
            or (viewer and await accounts.is_same_person(connection, puzzle.player_id, viewer.id))
        ):
            return puzzle
    raise NotFound("No puzzle has this id. One from a player's mistakes needs their token.")


async def offline_batch(
    runtime: Runtime, *, technique: str | None, count: int, seed: str | None
) -> list[solver.Puzzle]:
    """New puzzles, all on one budget, and no board twice. Nothing is stored."""

    def make(budget: solver.Budget) -> list[solver.Puzzle]:
        rng = random.Random(seed)
        found: dict[tuple[str, ...], solver.Puzzle] = {}
        while len(found) < count:
            puzzle = solver.puzzle(rng, technique, budget)
            found[tuple(puzzle.board)] = puzzle
        return list(found.values())

    return await runtime.work.solve(make, size=0)


async def _from_pool(runtime: Runtime, player: Player, technique: str | None) -> StoredPuzzle:
    async with runtime.db.read() as connection:
        rating = await store.read_player_rating(connection, player.id)
        target = random.gauss(rating.value, _SPREAD)
        found = await store.unanswered_near(connection, player.id, technique, "rating", target)
        found = [each for each in found if abs(each.rating - target) <= _NEAR]
        if len(found) >= _CHOICES:
            return random.choice(found)

        # Ids are hashes, so those beside a random one are a random sample of a technique.
        wanted = technique or ratings.technique_near(target)
        found = await store.unanswered_near(connection, player.id, wanted, "id", new_id())
        if len(found) >= _CHOICES:
            found.sort(key=lambda each: abs(each.rating - target))
            return random.choice(found[:_CHOICES])

        if await store.count_pool(connection) >= MOST_IN_POOL:
            if last := await store.any_unanswered(connection, player.id, technique):
                return last
            raise NoPuzzles("You have answered every such puzzle. Ask for another technique.")
    return await _add_to_pool(runtime, wanted)


async def _add_to_pool(runtime: Runtime, technique: str) -> StoredPuzzle:
    while True:
        made = await runtime.work.solve(partial(solver.puzzle, random.Random(), technique), size=0)
        puzzle = _stored(made, _id_of(made.board, made.mines), player_id=None)
        async with runtime.db.write() as connection:
            # The same board may come twice, and the player may have answered it.
            if await store.add(connection, puzzle):
                return puzzle


async def _from_mistakes(runtime: Runtime, player: Player, technique: str | None) -> StoredPuzzle:
    """The newest first, but a missed pattern before a slip at a single number."""
    missed = await insights.missed_positions(runtime, player.id)
    missed.sort(key=lambda each: each.technique not in solver.PUZZLE_TECHNIQUES)
    by_id = {
        _id_of(each.game_id, each.move): each
        for each in missed
        if technique in (None, each.technique)
    }
    async with runtime.db.read() as connection:
        answered = await store.answered_among(connection, player.id, list(by_id))
    for puzzle_id, mistake in by_id.items():
        if puzzle_id not in answered and (made := await _puzzle_of(runtime, mistake)):
            async with accounts.write_as(runtime.db, player.id) as (connection, account):
                await store.add(connection, _stored(made, puzzle_id, account.id))
            return await get(runtime, viewer=player, puzzle_id=puzzle_id)
    raise NoPuzzles(
        "Your recent games have no such mistake that you have not answered. Leave out `source` "
        "for a puzzle from the pool."
    )


async def _puzzle_of(runtime: Runtime, mistake: insights.MissedPosition) -> solver.Puzzle | None:
    position = await insights.position_of(runtime, mistake)
    if position is None:
        return None
    return await runtime.work.solve(
        lambda budget: solver.as_puzzle(position, budget=budget), size=len(position.cells)
    )


def _stored(puzzle: solver.Puzzle, puzzle_id: str, player_id: str | None) -> StoredPuzzle:
    position = puzzle.technique, puzzle.board, puzzle.mines
    return StoredPuzzle(puzzle_id, player_id, *position, *ratings.first_rating(puzzle))


def _id_of(*content: object) -> str:
    return hashlib.shake_128(repr(content).encode()).hexdigest(16)
