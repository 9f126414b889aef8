"""Judging an answer, and what a player's answers add up to."""

import json
from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from app import solver
from app.engine import Cell
from app.errors import InvalidRequest
from app.runtime import Runtime, idempotency
from app.runtime.idempotency import Key
from app.services import accounts
from app.services.accounts import Account, Belongings, Piece, Player
from app.services.puzzles import ratings, store
from app.services.puzzles.choosing import get
from app.services.puzzles.ratings import NEW_PLAYER, Rating
from app.services.puzzles.store import StoredPuzzle

_LINES_AT_ONCE = 500


@dataclass(frozen=True, slots=True)
class Verdict:
    correct: bool
    mine_probability: float
    technique: str
    safe_cells: list[Cell]
    lesson: solver.Lesson
    rating_before: int = 0
    rating_after: int = 0


@dataclass(frozen=True, slots=True)
class TechniqueRecord:
    technique: str
    answered: int
    solved: int


@dataclass(frozen=True, slots=True)
class Record:
    rating: int
    answered: int
    solved: int
    techniques: list[TechniqueRecord]


async def answer(
    runtime: Runtime, *, player: Player, puzzle_id: str, cell: Cell, key: Key | None
) -> Verdict:
    puzzle = await get(runtime, viewer=player, puzzle_id=puzzle_id)
    verdict = await runtime.work.solve(partial(_judge, puzzle, cell), size=puzzle.cells)

    async def work() -> tuple[int, int]:
        async with accounts.write_as(runtime.db, player.id) as (connection, account):
            now, correct = runtime.clock(), verdict.correct
            before = after = await store.read_player_rating(connection, account.id)
            is_first = await store.add_answer(
                connection, account.id, puzzle, cell, correct=correct, now=now
            )
            if is_first and puzzle.source == "pool":
                after = await _rate(connection, account, before, puzzle.id, correct=correct)
            shown = round(before.value), round(after.value)
            await idempotency.claim(connection, key, account.id, json.dumps(shown).encode(), now)
            return shown

    async def recall(receipt: bytes) -> tuple[int, int]:
        before, after = json.loads(receipt)
        return before, after

    before, after = await idempotency.once(runtime, key, work=work, recall=recall)
    return replace(verdict, rating_before=before, rating_after=after)


async def record(runtime: Runtime, *, player: Player) -> Record:
    async with runtime.db.read() as connection:
        rating = await store.read_player_rating(connection, player.id)
        counts = await store.count_answers(connection, player.id)
    # Only a player's own mistakes can be of a simpler technique.
    names = [*sorted(counts.keys() - solver.PUZZLE_TECHNIQUES), *solver.PUZZLE_TECHNIQUES]
    techniques = [TechniqueRecord(name, *counts.get(name, (0, 0))) for name in names]
    answered = sum(each.answered for each in techniques)
    solved = sum(each.solved for each in techniques)
    return Record(round(rating.value), answered, solved, techniques)


def _judge(puzzle: StoredPuzzle, cell: Cell, budget: solver.Budget) -> Verdict:
    position = solver.read_position(puzzle.board, puzzle.mines)
    if position.shown(position.checked("cell", cell)).isdigit():
        raise InvalidRequest("This cell is opened already. Choose a covered one.", field="cell")
    analysis = solver.analyze(position, budget=budget)
    correct = analysis.risk(cell) == 0
    lesson = solver.lesson(position, budget=budget)
    assert lesson is not None
    if correct:
        steps = lesson.steps
        if cell not in steps[-1].safe_cells:
            steps = solver.explain(position, cell=cell, budget=budget)
        lesson = solver.Lesson(cell, steps)
    return Verdict(correct, analysis.risk(cell), puzzle.technique, analysis.safe_cells, lesson)


async def _rate(
    connection: AsyncConnection, account: Account, before: Rating, puzzle_id: str, *, correct: bool
) -> Rating:
    puzzle = await store.lock_puzzle_rating(connection, puzzle_id)
    after, puzzle = ratings.after_answer(before, puzzle, correct=correct)
    await store.save_player_rating(connection, account.id, after)
    if account.kind == "human":
        await store.save_puzzle_rating(connection, puzzle_id, puzzle)
    return after


async def _merge(_: Runtime, connection: AsyncConnection, guest: Account, account: Account) -> None:
    """Two ratings cannot be added up, so the more certain one is kept."""
    theirs = await store.read_player_rating(connection, guest.id)
    if theirs.deviation < (await store.read_player_rating(connection, account.id)).deviation:
        await store.save_player_rating(connection, account.id, theirs)
    await store.move_all(connection, guest.id, to=account.id)
    await store.delete_all(connection, guest.id)


async def _erase(_: Runtime, connection: AsyncConnection, account: Account) -> None:
    await store.delete_all(connection, account.id)


async def _export(runtime: Runtime, account: Account) -> AsyncIterator[Piece]:
    async with runtime.db.read() as connection:
        rating = await store.read_player_rating(connection, account.id)
    if rating != NEW_PLAYER:
        yield Piece("puzzle_rating", [{"rating": round(rating.value)}])
    for kind, read, id_field in (
        ("puzzle", store.list_own, "id"),
        ("puzzle_answer", store.list_answers, "puzzle_id"),
    ):
        after = ""
        while True:
            async with runtime.db.read() as connection:
                lines = await read(connection, account.id, after=after, limit=_LINES_AT_ONCE)
            if not lines:
                break
            yield Piece(kind, lines)
            after = lines[-1][id_field]


BELONGINGS = Belongings(("puzzles", "puzzle_answers", "puzzle_ratings"), _merge, _erase, _export)
