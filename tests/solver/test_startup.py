import subprocess
import sys

from app.solver import warm_up

SECOND_PROCESS = """
from numba.core import event
from app import solver

assert solver.is_compiled()
with event.install_recorder("numba:compile") as compiled:
    solver.warm_up()
# Loading a kernel takes this lock too, so nothing is left for a first request to wait for.
with event.install_recorder("numba:compiler_lock") as loaded:
    reason = solver.advise(["2########"] + ["#########"] * 8, 10).reason
print(reason, len(compiled.buffer), len(loaded.buffer))
"""


def test_a_second_process_loads_every_kernel_from_the_cache():
    warm_up()
    command = [sys.executable, "-c", SECOND_PROCESS]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "lookahead 0 0\n"


def test_importing_compiles_and_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    command = [sys.executable, "-c", "from app import solver; print(solver.is_compiled())"]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "False\n"
    assert not list(tmp_path.iterdir())
