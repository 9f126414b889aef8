"""Counts the scores ahead of a place, in the same time however long the ladder is.

A long ladder is cut into ranges of about `RANGE_SIZE` scores. A row of `score_ranges` holds the
rung at which a range ends, not included, and how many scores the range has. The scores after the
last such rung, which on a short ladder is all of them, are in no range. So the scores ahead of a
place are the sum of the ranges before it, plus a short count from the end of the last of those.

A win does not update a range, because all wins would then wait for the same few rows. It adds
+1 and -1 for its own rungs to `score_changes`, and a count adds those in. `tidy_ranges` later
moves the changes into the ranges, and splits or joins ranges to keep them even.
"""

from bisect import bisect_right
from collections.abc import Mapping

from sqlalchemy.ext.asyncio import AsyncConnection

from app.db import Database
from app.db.statements import lock_name
from app.runtime.batches import in_batches
from app.services.leaderboards import rank_store
from app.services.leaderboards.boards import Ladder, Rung

RANGE_SIZE = 1000
_CHANGES_AT_ONCE = 500


async def count(connection: AsyncConnection, ladder: Ladder, before: Rung | None = None) -> int:
    """How many scores are ahead of that rung, or on the whole ladder."""
    while True:
        start = await rank_store.find_last_end(connection, ladder, at_most=before)
        found = await rank_store.count_ahead(connection, ladder, start, before)
        if found is not None:  # Otherwise that range was joined to the next just now.
            return found


async def tidy_ranges(db: Database, *, at_least: int = 1) -> None:
    """Move the changes into the ranges, for as long as that many are waiting."""

    async def batch(connection: AsyncConnection) -> int:
        await lock_name(connection, "score ranges")
        changes = await rank_store.take_changes(connection, limit=_CHANGES_AT_ONCE)
        for ladder, its_changes in changes.items():
            await _tidy(connection, ladder, its_changes)
        return len(changes) if await rank_store.has_changes(connection, at_least) else 0

    async with db.read() as connection:
        is_due = await rank_store.has_changes(connection, at_least)
    if is_due:
        await in_batches(db, batch)


async def _tidy(connection: AsyncConnection, ladder: Ladder, changes: Mapping[Rung, int]) -> None:
    stored = await rank_store.list_ranges(connection, ladder)
    ends, sizes = list(stored), [*stored.values(), 0]  # The last size is a spare, for no range.
    for rung, change in changes.items():
        sizes[bisect_right(ends, rung)] += change

    ranges: dict[Rung, int] = {}
    start = None
    for number, end in enumerate(ends):
        # A range that ends at a removed score goes too: its rung may name an erased player.
        if sizes[number] < RANGE_SIZE // 4 or changes.get(end, 0) < 0:
            sizes[number + 1] += sizes[number]
            continue
        if sizes[number] > 2 * RANGE_SIZE:
            parts = await _cut(connection, ladder, start, end)
            ranges |= parts
            sizes[number] -= sum(parts.values())
        ranges[end], start = sizes[number], end
    ranges |= await _cut(connection, ladder, start, None)
    await rank_store.replace_ranges(connection, ladder, stored, ranges)


async def _cut(
    connection: AsyncConnection, ladder: Ladder, start: Rung | None, end: Rung | None
) -> dict[Rung, int]:
    """New ranges from `start` on, for as long as enough scores remain before `end`."""
    parts: dict[Rung, int] = {}
    while True:
        cut = await rank_store.find_nth(connection, ladder, start, RANGE_SIZE)
        rest = cut and await rank_store.find_nth(connection, ladder, cut, RANGE_SIZE // 2)
        if cut is None or rest is None or (end and rest >= end):
            return parts
        parts[cut] = await rank_store.size_of_range(connection, ladder, start, cut)
        start = cut
