"""What a developer gets who generates a Python client: `make check-release`."""

import os
import subprocess
import sys
from pathlib import Path

from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def test_a_generated_client_clears_the_daily_offline(tmp_path, sqlite_url, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    options = ["--path", ROOT / "openapi.yaml", "--meta=none", "--fail-on-warning"]
    # The generator does not know JSON Lines, and would leave out the export's answer.
    Path("config.yaml").write_text("content_type_overrides: {application/jsonl: text/plain}")
    subprocess.check_call(["openapi-python-client", "generate", "--config=config.yaml", *options])

    with Server(sqlite_url) as server:
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        example = [sys.executable, ROOT / "examples/offline_daily.py", server.url]
        first, again, stats = subprocess.check_output(example, text=True).splitlines()
    assert first.startswith("Sent: won")
    assert again == first.replace("Sent", "Sent again")
    assert stats == "Games won: 1. Streak: 1."
