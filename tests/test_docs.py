"""Runs each page's `sh` blocks as one script against a fresh server, then its `python` blocks."""

import json
import os
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from app.schemas.problems import STATUS_BY_CODE
from tests.support.api import HOST_KEY
from tests.support.programs import require
from tests.support.server import Server

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
DOCUMENTED_URL = "http://127.0.0.1:8000"
INTERPRETERS = {"sh": ["bash", "-euo", "pipefail", "-c"], "python": [sys.executable, "-c"]}


def blocks(page, language):
    pattern = rf"^( *)```{language}\n(.*?)^\1```"
    found = re.findall(pattern, page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    return "\n".join(re.sub(f"(?m)^{indent}", "", text) for indent, text in found)


def has_examples(page):
    return any(blocks(page, language) for language in INTERPRETERS)


def refusals(log):
    lines = [json.loads(line) for line in log.splitlines()]
    return [line for line in lines if line.get("status", 0) >= 400 and line["route"] != "/readyz"]


@pytest.mark.parametrize("page", list(filter(has_examples, PAGES)), ids=lambda page: page.name)
def test_a_pages_examples_run(page, sqlite_url, tmp_path):
    require("curl")
    require("jq")
    scripts = {language: blocks(page, language) for language in INTERPRETERS}
    environment = os.environ | {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "MINESWEEPER_DATABASE_URL": sqlite_url,
        "MINESWEEPER_HOST_KEY": HOST_KEY,
        "no_proxy": "127.0.0.1",
    }
    with ExitStack() as stack:
        needs_server = any(DOCUMENTED_URL in script for script in scripts.values())
        server = (
            stack.enter_context(Server(sqlite_url, host_key=HOST_KEY)) if needs_server else None
        )
        for language, script in scripts.items():
            script = script.replace(DOCUMENTED_URL, server.url) if server else script
            command = [*INTERPRETERS[language], script]
            done = subprocess.run(
                command, cwd=tmp_path, env=environment, capture_output=True, text=True
            )
            assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
        refused = refusals(server.log) if server else []

    # curl exits with 0 on a refusal, so the log tells. An example that means one shows its code.
    shown = "".join([*scripts.values(), blocks(page, "json")])
    meant = {status for code, status in STATUS_BY_CODE.items() if f'"{code}"' in shown}
    assert [line for line in refused if line["status"] not in meant] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
