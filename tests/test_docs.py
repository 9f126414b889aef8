"""Runs each page's `sh` blocks as one script, then its `python` blocks, and follows its links."""

import json
import os
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from app.schemas.problems import STATUS_BY_CODE
from tests.support.api import HOST_KEY
from tests.support.programs import require
from tests.support.server import Server

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
DOCUMENTED_URL = "http://127.0.0.1:8000"
CODE_BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
# A `json` or `text` block straight after an `sh` block shows what that prints.
SHOWN_OUTPUT = re.compile(r"^```sh\n(?:(?!```).)*```\n\n```(?:json|text)\n(.*?)^```", re.M | re.S)


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    found = CODE_BLOCK.findall(text_of(page))
    return "\n".join(textwrap.dedent(code) for _, kind, code in found if kind == language)


def without_spaces(text):
    return "".join(text.split())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", CODE_BLOCK.sub("", text_of(page)))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('docs') / 'minesweeper.db'}"


@pytest.fixture(scope="module")
def server(database):
    """One for all pages, since starting it takes longer than any page's examples."""
    with Server(database, host_key=HOST_KEY) as server:
        yield server


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if blocks(page, "sh") or blocks(page, "python")],
    ids=lambda page: page.name,
)
def test_a_pages_examples_run(page, database, server, tmp_path, monkeypatch):
    require("curl")
    require("jq")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("MINESWEEPER_DATABASE_URL", database)
    monkeypatch.setenv("MINESWEEPER_HOST_KEY", HOST_KEY)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    shell, python = (
        blocks(page, language).replace(DOCUMENTED_URL, server.url) for language in ("sh", "python")
    )
    earlier_lines = server.log.count("\n")

    done = subprocess.run(["bash", "-euo", "pipefail", "-c", shell], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    for shown in SHOWN_OUTPUT.findall(text_of(page)):
        assert without_spaces(shown) in without_spaces(done.stdout), done.stdout
    exec(compile(python, page.name, "exec"), {"__name__": "__main__"})

    # curl exits with 0 on a refusal, so the log tells. An example that means one shows its code.
    examples = shell + python + blocks(page, "json")
    meant = {status for code, status in STATUS_BY_CODE.items() if f'"{code}"' in examples}
    logged = map(json.loads, server.log.splitlines()[earlier_lines:])
    refused = [line for line in logged if line.get("status", 0) >= 400]
    assert [line for line in refused if line["status"] not in meant] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    broken = []
    prose = CODE_BLOCK.sub("", text_of(page))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []
