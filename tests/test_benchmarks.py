"""CI runs no benchmark, so a name that moves could break one unseen."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_every_benchmark_can_be_imported():
    names = [f"benchmarks.{file.stem}" for file in ROOT.glob("benchmarks/[!_]*.py")]
    subprocess.check_call([sys.executable, "-c", f"import {', '.join(names)}"], cwd=ROOT)
