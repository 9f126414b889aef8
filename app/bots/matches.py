"""The arena: several players on the same layouts."""

import json
import random
import re
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from uuid import UUID, uuid4

import cloudpickle
import numpy as np

from app.bots.arguments import as_count, as_rule, as_size
from app.bots.games import Forfeit, Game, Player, play
from app.bots.players import NamedPlayer
from app.bots.results import ArenaResult, Score, Tally
from app.bots.seats import LocalSeat, ProcessSeat, Reply
from app.bots.workers import run_batches
from app.engine import Cell, FirstDig, Size
from app.errors import InvalidRequest

_LONGEST_TIMEOUT = 86_400
_LARGEST_BATCH = 25
_FEWEST_BATCHES = 64  # So that a short run is spread over the cores too.

# A worker keeps its players' processes between batches, because each takes a second to start.
_worker = threading.local()


@dataclass(frozen=True)
class _Match:
    size: Size
    rule: FirstDig
    seed: int | str
    timeout: float
    keeps_losses: bool
    id: UUID = field(default_factory=uuid4)


def arena(
    players: Mapping[str, Player | str],
    size: Size | str,
    *,
    games: int,
    seed: int | str,
    first_dig: str = FirstDig.OPENING,
    jobs: int = 1,
    dask: str | None = None,
    timeout: float = 10,
    isolate: bool = False,
    losses: Path | str | None = None,
    progress: bool = False,
) -> ArenaResult:
    """Play each player on the same `games` layouts, and compare each with the first.

    A player is a function, or a name as the command line takes it. It loses a game if it raises,
    names an illegal cell, or takes `timeout` seconds over one answer. With one job the players run
    in this process, unless `isolate` is set. Otherwise each runs in a process of its own, where it
    may even crash. Lost games are written into the folder `losses`.

    >>> result = arena({"a": "safest", "b": "safest"}, "beginner", games=5, seed=1)
    >>> result.players["b"].gain
    0.0
    """
    games = as_count("games", games)
    if not 0 < timeout <= _LONGEST_TIMEOUT:
        raise InvalidRequest(
            "`timeout` must be above 0 seconds, and at most a day.", field="timeout"
        )
    match = _Match(as_size(size), as_rule(first_dig), seed, timeout, losses is not None)
    entrants = _entrants(players)
    if losses is not None:
        Path(losses).mkdir(parents=True, exist_ok=True)
    step = min(_LARGEST_BATCH, games // _FEWEST_BATCHES + 1)
    batches = [range(start, min(start + step, games)) for start in range(0, games, step)]
    tallies = {name: Tally() for name in players}

    with ExitStack() as stack:
        if jobs == 1 and not (dask or isolate) and LocalSeat.is_possible():
            stack.enter_context(_random_state_restored())
            seats = [LocalSeat(player, match.rule, timeout) for player in entrants]
            work = partial(_play_batch, match, seats)
        else:
            stack.callback(vars(_worker).clear)
            work = partial(_play_batch_apart, match, _pickled(entrants))
        played = run_batches(work, batches, jobs=jobs, dask=dask, progress=progress)
        for number, scores in enumerate(game for batch in played for game in batch):
            for place, (name, score) in enumerate(zip(players, scores, strict=True), 1):
                tallies[name].add(number, score, scores[0])
                if losses is not None and score.review_request:
                    label = re.sub(r"\W+", "_", name)[-60:]
                    Path(losses, f"{place}-{label}-{number}.json").write_text(score.review_request)
    return ArenaResult({name: tally.result() for name, tally in tallies.items()})


def _entrants(players: Mapping[str, Player | str]) -> list[Player | NamedPlayer]:
    if not isinstance(players, Mapping) or not players:
        raise InvalidRequest("`players` must map at least one name to a player.", field="players")
    for name, player in players.items():
        if not (isinstance(player, str) or callable(player)):
            raise InvalidRequest(f"The player {name!r} is not a function.", field="players")
    return [NamedPlayer.find(each) if isinstance(each, str) else each for each in players.values()]


def _pickled(entrants: list[Player | NamedPlayer]) -> list[bytes]:
    try:
        return list(map(cloudpickle.dumps, entrants))
    except Exception as error:
        raise InvalidRequest(
            f"A player cannot be sent to another process: {error}. Name it as file.py:function, "
            "so that each process loads it."
        ) from error


@contextmanager
def _random_state_restored() -> Iterator[None]:
    """Each game seeds the global generators, which belong to the caller."""
    states = random.getstate(), np.random.get_state()
    try:
        yield
    finally:
        random.setstate(states[0])
        np.random.set_state(states[1])


def _play_batch_apart(match: _Match, pickled: list[bytes], numbers: range) -> list[list[Score]]:
    if getattr(_worker, "match", None) != match:
        vars(_worker).clear()
        _worker.seats = [ProcessSeat(player, match.rule, match.timeout) for player in pickled]
        _worker.match = match
    return _play_batch(match, _worker.seats, numbers)


def _play_batch(
    match: _Match, seats: Sequence[LocalSeat | ProcessSeat], numbers: range
) -> list[list[Score]]:
    batch = []
    for number in numbers:
        played = [_play_game(match, seat, number) for seat in seats]
        batch.append([_score(match, game, replies, played[0][0]) for game, replies in played])
    return batch


def _play_game(
    match: _Match, seat: LocalSeat | ProcessSeat, number: int
) -> tuple[Game, list[Reply]]:
    replies: list[Reply] = []

    def ask(board: list[str], mines: int) -> list[Cell]:
        # The player's seed is not the layout's, or its random digs would follow the mines.
        seed = None if replies else f"{match.seed} {number} player"
        replies.append(seat.ask(board, mines, seed))
        if replies[-1].fault:
            raise Forfeit(replies[-1].fault)
        return replies[-1].cells

    return play(ask, match.size, seed=match.seed, number=number, first_dig=match.rule), replies


def _score(match: _Match, game: Game, replies: list[Reply], first: Game) -> Score:
    request = None
    if match.keeps_losses and game.digs and not game.won:
        moves = [{"action": "dig", "x": x, "y": y} for x, y in game.digs]
        request = json.dumps({"layout": game.layout, "first_dig": match.rule, "moves": moves})
    return Score(
        won=game.won,
        same_as_first=game.digs == first.digs,
        fault=game.fault,
        seconds=sum(reply.seconds for reply in replies),
        cpu_seconds=sum(reply.cpu_seconds for reply in replies),
        review_request=request,
    )
