"""How long `minesweeper analyze` takes, beside another checkout of this project in the same run.

The first call finds the kernel cache empty, and compiles. Later calls load what it left there.
Get the other checkout with `git worktree add`.
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.live_play import command_in

BOARD = b"1######2\n1#######\n"
LATER_CALLS = 7


def run_seconds(command: list[str], scratch: Path, kernels: str) -> float:
    """A command's CPU time on the board, with bytecode and kernels cached under `scratch`."""
    caches = {
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
        "NUMBA_CACHE_DIR": str(scratch / kernels),
    }
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, input=BOARD, env=os.environ | caches, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def report(name: str, rounds: list[list[float]]) -> None:
    other, this = map(statistics.median, zip(*rounds, strict=True))
    ratio = statistics.median(ours / theirs for theirs, ours in rounds)
    print(f"{name:<16}{other:>8.2f}{this:>8.2f}{ratio:>8.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the other checkout")
    parser.add_argument("--rounds", type=int, default=3, help="first calls to take the median of")
    args = parser.parse_args()
    checkouts = [args.other.resolve(), Path.cwd()]
    commands = [[*command_in(each), "analyze", "-", "--mines", "5"] for each in checkouts]
    print(f"{'seconds of CPU':<16}{'other':>8}{'this':>8}{'ratio':>8}")
    with TemporaryDirectory() as folder:

        def in_turns(commands: list[list[str]], kernels: str) -> list[float]:
            return [run_seconds(command, Path(folder), kernels) for command in commands]

        # An installed package comes with its bytecode, so making that is not timed.
        in_turns([_importing_everything(each) for each in checkouts], "none")
        report("first call", [in_turns(commands, f"round {n}") for n in range(args.rounds)])
        report("later calls", [in_turns(commands, "round 0") for _ in range(LATER_CALLS)])


def _importing_everything(checkout: Path) -> list[str]:
    imports = "import app.cli.terminal_heatmap, numba; numba.njit(lambda: 0)()"
    return [sys.executable, "-c", f"import sys; sys.path.insert(0, {str(checkout)!r}); {imports}"]


if __name__ == "__main__":
    main()
