"""Debian's Chromium, driven by Playwright, against a real server."""

import shutil
from contextlib import ExitStack, contextmanager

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
PATIENCE_MS = 60_000
# On a busy machine, the client would otherwise give up on a request that a test is holding.
LONGER_TIMEOUTS = """{
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = ms => timeout(30 * ms);
}"""


# Not for the session: Playwright holds an event loop, in which no async test could run.
@pytest.fixture(scope="package")
def browser():
    # The headless shell draws no browser around a page, so it takes far less CPU.
    chromium = shutil.which("chromium-headless-shell") or require("chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET_FLAGS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A client of the server that the browser visits."""
    database = tmp_path_factory.mktemp("web") / "minesweeper.db"
    with (
        Server(f"sqlite:///{database}") as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE_MS / 1000) as client,
    ):
        yield client


@contextmanager
def visiting(browser, site, device=DESKTOP, **options):
    """A new visitor. A script error, a breach of the CSP or a missing file fails the test."""
    faults = []

    def on_console(message):
        # The API's refusals, and the requests that a test drops, are logged as errors too.
        if message.type == "error" and "/v1/" not in message.location["url"] + message.text:
            faults.append(message.text)

    options |= {"locale": "en-GB", "reduced_motion": "reduce"}
    options.setdefault("base_url", str(site.base_url))
    with browser.new_context(**device, **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(LONGER_TIMEOUTS)
        context.on("console", on_console)
        context.on("weberror", lambda event: faults.append(event.error.stack))
        yield Visitor(context.new_page(), site, faults)
    assert faults == []


@pytest.fixture
def new_visitor(browser, site):
    with ExitStack() as stack:
        yield lambda *device, **options: stack.enter_context(
            visiting(browser, site, *device, **options)
        )


@pytest.fixture
def desktop(new_visitor):
    return new_visitor()


@pytest.fixture
def phone(new_visitor):
    return new_visitor(PHONE)


@pytest.fixture(scope="module")
def _open_tab(browser, site):
    with visiting(browser, site) as visitor:
        visitor.open()
        yield visitor


@pytest.fixture
def regular(_open_tab):
    """A desktop that keeps its tab and its player between tests, since loading the page is slow."""
    yield _open_tab
    _open_tab.page.unroute_all()
    _open_tab.page.evaluate("localStorage.removeItem('minesweeper:settings')")
    for tab in set(_open_tab.page.context.pages) - {_open_tab.page}:
        tab.close()
    assert _open_tab.faults == []
