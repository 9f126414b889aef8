"""Load from wrk, and what the loaded process spent on it."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

_SCRIPT = Path(__file__).with_suffix(".lua")


class Call(NamedTuple):
    method: str
    path: str
    body: Any = None
    token: str = ""


class Load(NamedTuple):
    requests: int
    per_second: float
    p50_ms: float
    p99_ms: float


def load(url: str, calls: Sequence[Call], *, seconds: int, connections: int) -> Load:
    """Send the calls round and round. Any failed request ends the benchmark."""
    wrk = shutil.which("wrk") or sys.exit("This benchmark needs wrk on the PATH.")
    with tempfile.NamedTemporaryFile("w") as file:
        for call in calls:
            body = "" if call.body is None else json.dumps(call.body)
            print(call.method, call.path, call.token, body, sep="\t", file=file)
        file.flush()
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=30s", f"-s{_SCRIPT}"]
        output = subprocess.check_output([wrk, *options, url, "--", file.name], text=True)
    requests, failures, microseconds, p50, p99 = map(int, output.splitlines()[-1].split())
    if failures:
        sys.exit(f"{failures} of {requests} requests to {calls[0].path} failed:\n{output}")
    return Load(requests, requests / microseconds * 1e6, p50 / 1000, p99 / 1000)


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def resident_megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
