"""examples/typescript, in a browser. It needs Node.js: run `make example-typescript`."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.support.server import Server

EXAMPLE = Path(__file__).parents[2] / "examples" / "typescript"


@pytest.fixture
def port():
    handler = partial(SimpleHTTPRequestHandler, directory=EXAMPLE)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as files:
        Thread(target=files.serve_forever).start()
        yield files.server_port
        files.shutdown()


def test_it_wins_from_an_allowed_origin_and_is_blocked_from_another(browser, port, sqlite_url):
    allowed, other = f"http://127.0.0.1:{port}", f"http://localhost:{port}"
    with Server(sqlite_url, cors_origins=allowed) as server, browser.new_page() as page:
        page.goto(f"{allowed}/?api={server.url}")
        expect(page.get_by_role("status")).to_have_text(re.compile(r"Game won in \d+ moves"))
        board = page.locator("#board").inner_text()
        assert (board.count("F"), board.count("#")) == (10, 0)

        page.goto(f"{other}/?api={server.url}")
        expect(page.get_by_role("status")).to_contain_text("Failed to fetch")
