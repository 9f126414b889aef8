"""Debian's Chromium, driven by Playwright, against a real server."""

import shutil

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import require
from tests.support.server import Server
from tests.web.visitor import Visitor

QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    # Each new window would otherwise spend a second of CPU on its address bar.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


# Not for the session: Playwright holds an event loop, in which no async test could run.
@pytest.fixture(scope="package")
def browser():
    # The headless shell draws no browser around a page, so it takes far less CPU.
    chromium = shutil.which("chromium-headless-shell") or require("chromium")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET_FLAGS)


@pytest.fixture(scope="package")
def site(browser, tmp_path_factory):
    """A client of the server that the browser visits."""
    database = tmp_path_factory.mktemp("web") / "minesweeper.db"
    with (
        Server(f"sqlite:///{database}") as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=30) as client,
    ):
        yield client


@pytest.fixture
def new_visitor(browser, site):
    """Makes visitors. A script error, a breach of the CSP or a missing file fails the test."""
    contexts, faults = [], []

    def on_console(message):
        # The API's refusals, and the requests that a test drops, are logged as errors too.
        if message.type == "error" and "/v1/" not in message.location["url"]:
            faults.append(message.text)

    def new_visitor(device=DESKTOP, **options):
        context = browser.new_context(
            base_url=str(site.base_url),
            locale="en-GB",
            reduced_motion="reduce",
            **device,
            **options,
        )
        contexts.append(context)
        context.on("console", on_console)
        context.on("weberror", lambda event: faults.append(event.error.stack))
        return Visitor(context.new_page(), site)

    yield new_visitor
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def desktop(new_visitor):
    return new_visitor()


@pytest.fixture
def phone(new_visitor):
    return new_visitor(PHONE)
