"""Perfect play over a list of layouts: how many of them the best strategy wins.

A dig splits the layouts in which it is safe by the number that it shows. A cell is live while it
can show two numbers; digging any other teaches nothing, so it can wait until the end, when one of
the layouts that are left is won. The search is depth first with an explicit stack, tries the
safest cell first, and asks of each part only whether it can still beat the best dig so far.
"""

from typing import Annotated

from app.solver.kernels.board import Grid
from app.solver.kernels.compiler import entry, kernel
from app.solver.kernels.count import Counter
from app.solver.kernels.layouts import BOOM, MAX_LAYOUTS, Layouts, list_layouts
from app.solver.kernels.structs import Ints, Longs, Struct
from app.solver.kernels.tools import scramble

UNFINISHED = -1
NO_CELL = -1
_MAX_DEPTH = 2048
_STACK = 1 << 23
_MAX_SLOTS = 1 << 20
_NUMBERS = (1 << BOOM) - 1
_SAFE_SHIFT = 16  # A move packs how many layouts its cell is safe in, above the cell's column.
_STEPS_PER_NODE = 60


class Endgame(Struct):
    layouts: Layouts
    steps: int
    key: Annotated[Longs, MAX_LAYOUTS]  # A set of layouts is remembered by the sum of these.
    slots: int
    salt: int  # Changes with each search, so that old entries of the memo need no clearing.
    memo_key: Annotated[Longs, _MAX_SLOTS]
    memo: Annotated[Ints, _MAX_SLOTS]  # A set's wins. A negative entry is only an upper bound.
    members: Annotated[Ints, _STACK]  # A stack of sets of layouts.
    moves: Annotated[Longs, _STACK]  # A stack of lists of live cells.
    # The search's stack: one entry for each depth.
    start: Annotated[Ints, _MAX_DEPTH]  # The node's layouts, in `members`.
    stop: Annotated[Ints, _MAX_DEPTH]
    parts: Annotated[Ints, _MAX_DEPTH]  # Where the current move splits them to.
    part_start: Annotated[Ints, _MAX_DEPTH * BOOM]
    part_size: Annotated[Ints, _MAX_DEPTH * BOOM]
    first_move: Annotated[Ints, _MAX_DEPTH]
    moves_end: Annotated[Ints, _MAX_DEPTH]
    move: Annotated[Ints, _MAX_DEPTH]
    last_move: Annotated[Ints, _MAX_DEPTH]
    digest: Annotated[Longs, _MAX_DEPTH]
    to_beat: Annotated[Ints, _MAX_DEPTH]  # Only a move that wins more layouts than this matters.
    best_column: Annotated[Ints, _MAX_DEPTH]
    hope: Annotated[Ints, _MAX_DEPTH]  # The move's wins if all its unsearched layouts win.


@entry("searches endgames")
def play_endgame(
    counter: Counter,
    grid: Grid,
    game: Endgame,
    first_dig: int,
    steps: int,
) -> tuple[int, int, int, int]:
    """Search a counted board, starting with the undecided cell `first_dig` unless that is NO_CELL.

    Returns how many layouts are won (or UNFINISHED), how many there are, the best live cell found
    so far, and the steps left.
    """
    layouts = game.layouts
    counter.graph.steps = steps
    if not list_layouts(grid, counter, layouts):
        return UNFINISHED, 0, NO_CELL, counter.graph.steps
    game.steps = counter.graph.steps
    forced = layouts.column[first_dig] if first_dig != NO_CELL else NO_CELL
    _set_root(game, forced)
    wins = _search(game, forced)
    column = game.best_column[1]
    return wins, layouts.count, layouts.cell[column] if column != NO_CELL else NO_CELL, game.steps


@kernel
def _set_root(game: Endgame, forced: int) -> None:
    """Keep one of each set of layouts that no live cell tells apart: only one can be won."""
    layouts = game.layouts
    game.slots = 256
    while game.slots < min(_MAX_SLOTS, layouts.count**2 // 2):
        game.slots *= 2
    game.salt = scramble(game.salt)
    for row in range(layouts.count):
        game.members[row], game.key[row] = row, 0
    live = 0
    for column in range(layouts.columns):
        if _safe_if_live(game, column, 0, layouts.count) or column == forced:
            game.moves[live] = column
            live += 1
            for row in range(layouts.count):
                shown = layouts.shows[column * layouts.count + row]
                game.key[row] = scramble(game.key[row] + shown)
    # Until the search starts, the top of `moves` serves as a hash set.
    seen, slots = _STACK // 2, 2 * layouts.count
    for slot in range(slots):
        game.moves[seen + slot] = 0
    kept = 0
    for row in range(layouts.count):
        key = game.key[row] = scramble(game.key[row]) | 1
        slot = key % slots
        while game.moves[seen + slot] and game.moves[seen + slot] != key:
            slot = (slot + 1) % slots
        if not game.moves[seen + slot]:
            game.moves[seen + slot], game.members[kept] = key, row
            kept += 1
    game.steps -= 3 * live * layouts.count
    game.first_move[0], game.moves_end[0] = 0, live
    game.start[1], game.stop[1], game.parts[1], game.to_beat[1] = 0, kept, kept, 0
    game.best_column[1] = NO_CELL


@kernel
def _search(game: Endgame, forced: int) -> int:
    depth = 1
    if forced == NO_CELL:
        wins = _enter(game, depth)
        if wins != UNFINISHED:
            return wins
    else:
        game.first_move[1], game.moves_end[1], game.digest[1] = 0, game.moves_end[0], 0
        game.move[1] = game.last_move[1] = 0
        _split(game, depth, forced)
    while game.steps >= 0:
        if game.hope[depth] > game.to_beat[depth] and _next_part(game, depth):
            room = max(game.parts[depth + 1], game.moves_end[depth]) + MAX_LAYOUTS < _STACK
            if not room or depth + 3 >= _MAX_DEPTH:
                break
            depth += 1
            wins = _enter(game, depth)
        else:
            wins = _next_move(game, depth)
        if wins != UNFINISHED:
            if depth == 1:
                return wins
            game.hope[depth - 1] -= game.stop[depth] - game.start[depth] - wins
            depth -= 1
    return UNFINISHED


@kernel
def _enter(game: Endgame, depth: int) -> int:
    """Start a node. If it needs a search, set up its first move and return UNFINISHED.

    Otherwise return the node's wins, or an upper bound if they cannot exceed `to_beat`.
    """
    start, stop = game.start[depth], game.stop[depth]
    game.steps -= _STEPS_PER_NODE + stop - start
    digest = 0
    for index in range(start, stop):
        digest += game.key[game.members[index]]
    game.digest[depth], game.best_column[depth] = digest, NO_CELL
    slot = digest >> 1 & (game.slots - 1)
    if game.memo_key[slot] == digest ^ game.salt and -game.memo[slot] <= game.to_beat[depth]:
        return abs(game.memo[slot])

    first = end = game.moves_end[depth - 1]
    for index in range(game.first_move[depth - 1], game.moves_end[depth - 1]):
        column = game.moves[index] & ((1 << _SAFE_SHIFT) - 1)
        safe = _safe_if_live(game, column, start, stop)
        if safe == stop - start:
            # A safe live cell is always a best move, so the node needs no list of its own.
            game.first_move[depth], game.moves_end[depth] = game.first_move[depth - 1], first
            game.move[depth] = game.last_move[depth] = index
            _split(game, depth, column)
            return UNFINISHED
        if safe:
            hole = end
            while hole > first and game.moves[hole - 1] >> _SAFE_SHIFT < safe:
                game.moves[hole] = game.moves[hole - 1]
                hole -= 1
            game.moves[hole] = safe << _SAFE_SHIFT | column
            end += 1
    if end == first:
        return _remember(game, depth, 1)
    if game.moves[first] >> _SAFE_SHIFT <= game.to_beat[depth]:
        return _remember(game, depth, -(game.moves[first] >> _SAFE_SHIFT))
    game.first_move[depth], game.moves_end[depth] = first, end
    game.move[depth], game.last_move[depth] = first, end - 1
    _split(game, depth, game.moves[first] & ((1 << _SAFE_SHIFT) - 1))
    return UNFINISHED


@kernel
def _next_move(game: Endgame, depth: int) -> int:
    """Close the current move. Returns the node's result if no other move could do better."""
    move = game.move[depth]
    if game.hope[depth] > game.to_beat[depth]:
        game.to_beat[depth] = game.hope[depth]
        game.best_column[depth] = game.moves[move] & ((1 << _SAFE_SHIFT) - 1)
    best = game.to_beat[depth]
    if move == game.last_move[depth] or game.moves[move + 1] >> _SAFE_SHIFT <= best:
        return _remember(game, depth, best if game.best_column[depth] != NO_CELL else -best)
    game.move[depth] = move + 1
    _split(game, depth, game.moves[move + 1] & ((1 << _SAFE_SHIFT) - 1))
    return UNFINISHED


@kernel
def _remember(game: Endgame, depth: int, result: int) -> int:
    slot = game.digest[depth] >> 1 & (game.slots - 1)
    game.memo_key[slot], game.memo[slot] = game.digest[depth] ^ game.salt, result
    return abs(result)


@kernel
def _safe_if_live(game: Endgame, column: int, start: int, stop: int) -> int:
    """In how many of these layouts a cell is safe, or 0 unless it can show two numbers."""
    offset = column * game.layouts.count
    seen = mined = 0
    for index in range(start, stop):
        shown = game.layouts.shows[offset + game.members[index]]
        seen |= 1 << shown
        mined += shown == BOOM
    game.steps -= 4 + stop - start
    seen &= _NUMBERS
    return stop - start - mined if seen & (seen - 1) else 0


@kernel
def _split(game: Endgame, depth: int, column: int) -> None:
    """Sort the layouts in which a cell is safe into parts, by its number."""
    offset, parts = column * game.layouts.count, depth * BOOM
    for number in range(BOOM):
        game.part_size[parts + number] = 0
    for index in range(game.start[depth], game.stop[depth]):
        shown = game.layouts.shows[offset + game.members[index]]
        if shown != BOOM:
            game.part_size[parts + shown] += 1
    end = game.parts[depth]
    for number in range(BOOM):
        end += game.part_size[parts + number]
        game.part_start[parts + number] = end
    for index in range(game.start[depth], game.stop[depth]):
        shown = game.layouts.shows[offset + game.members[index]]
        if shown != BOOM:
            game.part_start[parts + shown] -= 1
            game.members[game.part_start[parts + shown]] = game.members[index]
    game.hope[depth], game.parts[depth + 1] = end - game.parts[depth], end
    game.steps -= 30 + 3 * (game.stop[depth] - game.start[depth])


@kernel
def _next_part(game: Endgame, depth: int) -> bool:
    """Make the largest unsearched part the next depth's node. A part of one layout is won."""
    largest = depth * BOOM
    for part in range(largest, largest + BOOM):
        if game.part_size[part] > game.part_size[largest]:
            largest = part
    size, start = game.part_size[largest], game.part_start[largest]
    game.part_size[largest] = 0
    game.start[depth + 1], game.stop[depth + 1] = start, start + size
    game.to_beat[depth + 1] = max(0, game.to_beat[depth] - game.hope[depth] + size)
    return size > 1
