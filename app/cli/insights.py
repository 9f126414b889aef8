"""`minesweeper review` of several games: what `GET /v1/players/me/insights` would say of them."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from app.errors import InvalidRequest, MinesweeperError

if TYPE_CHECKING:
    from app.solver import GameSummary, Insights


def print_insights(
    names: Sequence[str], summarize: Callable[[str], "GameSummary"], *, as_json: bool
) -> None:
    """`names` are files and folders. A file that `summarize` refuses is skipped, with its cause."""
    from rich.console import Console
    from rich.progress import track

    from app import solver

    files, summaries = _files_among(names), []
    terminal = Console(stderr=True)
    for name in track(
        files, "Reviewing", console=terminal, transient=True, disable=not sys.stderr.isatty()
    ):
        try:
            summaries.append(summarize(name))
        except MinesweeperError as refusal:
            print(_printable(f"skipped {name}: {refusal.detail}"), file=sys.stderr)
    if not summaries:
        raise InvalidRequest("Found no replay to review.")
    found = solver.insights(summaries)
    if as_json:
        print(json.dumps(found.as_dict() | {"pending": 0}))
    else:
        print(*_report(found, skipped=len(files) - len(summaries)), sep="\n")


def _files_among(names: Sequence[str]) -> list[str]:
    """Each once. A folder gives all the files in and below it that are not hidden."""
    paths = []
    for named in map(Path, names):
        if not named.is_dir():
            paths.append(named)
            continue
        for path in sorted(named.rglob("*")):
            if path.is_file() and not any(part[0] == "." for part in path.relative_to(named).parts):
                paths.append(path)
    return list({path.absolute(): str(path) for path in paths}.values())


def _printable(line: str) -> str:
    """A file's name could hold codes that a terminal obeys."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)


def _report(found: "Insights", *, skipped: int) -> Iterator[str]:
    yield f"Games: {found.games}." + (f" Files skipped: {skipped}." if skipped else "")
    yield f"Won: {found.won}, or {found.expected_wins:.1f} with the luck of guesses taken out."
    losses = (f"{name.replace('_', ' ')}: {count}" for name, count in asdict(found.losses).items())
    yield f"Lost by a {', '.join(losses)}."
    yield ""
    yield f"{'technique':<16}{'used':>8}{'missed':>8}{'median time':>13}"
    for each in found.techniques:
        time = "" if each.median_think_ms is None else f"{each.median_think_ms / 1000:.2f} s"
        yield f"{each.technique:<16}{each.used:>8}{each.missed:>8}{time:>13}".rstrip()
    yield ""
    yield (
        f"Most worth practising: {found.weakest}." if found.weakest else "No technique stands out."
    )
