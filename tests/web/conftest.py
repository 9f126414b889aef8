"""Debian's browsers, driven by Playwright, against a real server.

Every test runs in Chromium. Those marked `firefox` run in Firefox too, where Playwright can
neither tap nor choose a colour scheme.
"""

import re
import shutil
from contextlib import ExitStack, contextmanager
from functools import cache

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
# Playwright's own preferences turn off telemetry and updates.
QUIET_PREFERENCES = {
    "browser.region.update.enabled": False,
    "dom.push.connection.enabled": False,
    "messaging-system.rsexperimentloader.enabled": False,
    "network.captive-portal-service.enabled": False,
    # With no proxy and no names to look up, whatever is left can reach no other host.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    # Each new window would otherwise start spare processes.
    "dom.ipc.processPrelaunch.enabled": False,
}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 60_000
# On a busy machine, the client would otherwise give up on a request that a test is holding.
LONGER_TIMEOUTS = """{
    const timeout = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = ms => timeout(30 * ms);
}"""


def pytest_configure(config):
    config.addinivalue_line("markers", "firefox: also run this test in Firefox")


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("firefox"):
        metafunc.parametrize("browser", ["chromium", "firefox"], indirect=True)


# Not for the session: Playwright holds an event loop, in which no async test could run.
@pytest.fixture(scope="package")
def launch():
    """Starts each browser once, when a test first needs it."""
    expect.set_options(timeout=PATIENCE_MS)

    def launch(name):
        if name == "firefox":
            # This channel drives a stock Firefox, over WebDriver BiDi.
            return playwright.firefox.launch(
                channel="moz-firefox",
                executable_path=require("firefox-esr"),
                firefox_user_prefs=QUIET_PREFERENCES,
            )
        # The headless shell draws no browser around a page, so it takes far less CPU.
        chromium = shutil.which("chromium-headless-shell") or require("chromium")
        return playwright.chromium.launch(executable_path=chromium, args=QUIET_FLAGS)

    with sync_playwright() as playwright:
        yield cache(launch)


@pytest.fixture(scope="module")
def browser(request, launch):
    return launch(getattr(request, "param", "chromium"))


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A client of the server that the browser visits."""
    database = tmp_path_factory.mktemp("web") / "minesweeper.db"
    with (
        Server(f"sqlite:///{database}", offline_daily="on") as server,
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

    def on_error(event):
        # Firefox reports a stream or a socket that fails to connect as an error of the page.
        if not re.search(r"connection to .*/v1/", event.error.message):
            faults.append(event.error.stack)

    options |= {"locale": "en-GB", "reduced_motion": "reduce"}
    options.setdefault("base_url", str(site.base_url))
    with browser.new_context(**device, **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(LONGER_TIMEOUTS)
        context.on("console", on_console)
        context.on("weberror", on_error)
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
