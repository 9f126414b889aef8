"""Labelled positions from advice's games, as Parquet shards."""

import json
import os
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pyarrow import parquet

from app import solver
from app.bots.arguments import as_count, as_rule, as_size
from app.bots.games import play
from app.bots.workers import run_batches
from app.engine import Cell, FirstDig, Size
from app.errors import InvalidRequest

GAMES_PER_SHARD = 100

_SCHEMA = pa.schema(
    {
        "game": pa.int64(),
        "board": pa.list_(pa.string()),
        "layout": pa.list_(pa.string()),
        "mines": pa.int32(),
        "probabilities": pa.list_(pa.float64()),
        "advice": pa.struct({"x": pa.int32(), "y": pa.int32()}),
        "win_estimate": pa.float64(),
        "won": pa.bool_(),
    }
)


def dataset(
    out: Path | str,
    size: Size | str,
    *,
    games: int,
    seed: int | str,
    first_dig: str = FirstDig.OPENING,
    jobs: int = 1,
    dask: str | None = None,
    progress: bool = False,
) -> int:
    """Write the games' positions into the folder `out`. Returns how many rows it then holds.

    Shards that are already whole are kept, so the same call resumes a run, and one with more
    `games` extends it.
    """
    out, size, rule, games = Path(out), as_size(size), as_rule(first_dig), as_count("games", games)
    settings = (
        f"{size.width}x{size.height} with {size.mines} mines, first dig {rule}, "
        f"seed {json.dumps(str(seed))}, release {version('minesweeper-api')}"
    )
    shards = {
        out / f"part-{start // GAMES_PER_SHARD:06}.parquet": range(start, games)[:GAMES_PER_SHARD]
        for start in range(0, games, GAMES_PER_SHARD)
    }
    out.mkdir(parents=True, exist_ok=True)
    whole = _whole_shards(out, shards, settings)
    missing = {path: numbers for path, numbers in shards.items() if path not in whole}
    work = partial(_shard, size, rule, seed, settings)
    written = run_batches(work, list(missing.values()), jobs=jobs, dask=dask, progress=progress)
    for content, path in zip(written, missing, strict=True):
        _write_whole(path, content)
    for leftover in out.glob("_part-*.tmp"):
        leftover.unlink(missing_ok=True)
    return sum(parquet.read_metadata(path).num_rows for path in shards)


def _whole_shards(out: Path, shards: dict[Path, range], settings: str) -> set[Path]:
    """The shards that need no more work. Refuses a folder that holds anything else."""
    whole = set()
    for path in sorted(out.glob("[!_.]*")):
        try:
            noted = parquet.read_schema(path).metadata or {}
        except (OSError, pa.ArrowInvalid):
            noted = {}
        if b"settings" not in noted:
            raise InvalidRequest(f"{path} is no whole shard. Remove it, or use another folder.")
        if (found := noted[b"settings"].decode()) != settings:
            raise InvalidRequest(f"{out} holds other games: {found}. Use another folder.")
        if path not in shards or int(noted[b"games"]) > len(shards[path]):
            raise InvalidRequest(f"{out} already holds more games. Use another folder.")
        if int(noted[b"games"]) == len(shards[path]):
            whole.add(path)
    return whole


def _write_whole(path: Path, content: bytes) -> None:
    """Parquet's readers skip names that begin with `_`, so they never see half a shard."""
    temporary = path.with_name(f"_{path.stem}-{os.getpid()}.tmp")
    with temporary.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    temporary.replace(path)


def _shard(size: Size, rule: FirstDig, seed: int | str, settings: str, numbers: range) -> bytes:
    """A shard's file. It is returned, since a cluster's workers may not see the folder."""
    schema = _SCHEMA.with_metadata({"settings": settings, "games": str(len(numbers))})
    games = [_game_rows(size, rule, seed, number) for number in numbers]
    sink = pa.BufferOutputStream()
    parquet.write_table(pa.Table.from_batches(games, schema), sink, compression="zstd")
    return bytes(sink.getvalue())


def _game_rows(size: Size, rule: FirstDig, seed: int | str, number: int) -> Any:
    rows: list[dict[str, Any]] = []

    def player(board: list[str], mines: int) -> list[Cell]:
        if cells := _safe_by_one_number(board):
            return cells
        advice = solver.advise(board, mines, first_dig=rule)
        assert advice.cell is not None
        chances = solver.analyze(board, mines).probabilities.ravel()
        rows.append(
            {
                "board": board,
                "probabilities": np.where(np.isnan(chances), None, chances.astype(object)),  # type: ignore[call-overload]
                "advice": advice.cell._asdict(),
                "win_estimate": advice.win_estimate,
            }
        )
        return [advice.cell]

    game = play(player, size, seed=seed, number=number, first_dig=rule)
    shared = {"game": number, "layout": game.layout, "mines": size.mines, "won": game.won}
    return pa.RecordBatch.from_pylist([row | shared for row in rows], _SCHEMA)


def _safe_by_one_number(board: list[str]) -> list[Cell]:
    """The covered cells around each number whose mines are all proven by single numbers."""
    cells = np.frombuffer("".join(board).encode(), np.int8).reshape(len(board), -1)
    covered, numbers = cells == ord("#"), cells - ord("0")
    mines = covered & (_count_around(numbers == _count_around(covered)) > 0)
    safe = covered & ~mines & (_count_around(numbers == _count_around(mines)) > 0)
    return [Cell(x, y) for y, x in np.argwhere(safe).tolist()]


def _count_around(marked: NDArray[np.bool_]) -> NDArray[np.int8]:
    """How many cells are marked in the 3×3 square around each cell."""
    padded = np.zeros((marked.shape[0] + 2, marked.shape[1] + 2), np.int8)
    padded[1:-1, 1:-1] = marked
    across = padded[:, :-2] + padded[:, 1:-1] + padded[:, 2:]
    square: NDArray[np.int8] = across[:-2] + across[1:-1] + across[2:]
    return square
