"""From a click to its drawn cell in Chromium, over a slow link, beside another checkout.

One worker each, on PostgreSQL with durable commits. Get the other with `git worktree add`.
The time runs from the release of the button to the end of the frame that shows the number.
"""

import argparse
import random
import shutil
import statistics
import time
from contextlib import ExitStack
from pathlib import Path

import httpx
from playwright.sync_api import Browser, sync_playwright

from benchmarks.live_play import command_in
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.web.link import Link
from tests.web.visitor import Visitor

ROUND_TRIP_MS = 150
CLICKS_A_SECOND = 6
SIZES = {"30x16": (30, 16), "100x100": (100, 100)}

STOPWATCH = """board => {
    window.delays = [];
    const clicked = new Map();
    board.addEventListener("pointerup", event => clicked.set(event.target, event.timeStamp));
    const afterFrame = action => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = action;
        port2.postMessage(null);
    });
    new MutationObserver(changes => {
        for (const { target } of changes) {
            const since = clicked.get(target);
            if (since && target.dataset.value !== "#" && clicked.delete(target))
                afterFrame(() => delays.push(performance.now() - since));
        }
    }).observe(board, { subtree: true, attributeFilter: ["data-value"] });
}"""
# The middles of the even rows' cells that are in the board's frame.
SAFE_SPOTS = """cells => {
    const frame = cells[0].closest(".stage").getBoundingClientRect();
    return cells.flatMap(cell => {
        const { left, right, top, bottom } = cell.getBoundingClientRect();
        const inSight = left >= frame.left && right <= frame.right
            && top >= frame.top && bottom <= frame.bottom;
        const middle = [(left + right) / 2, (top + bottom) / 2];
        return inSight && cell.dataset.y % 2 === 0 ? [middle] : [];
    });
}"""


def play(browser: Browser, url: str, size: tuple[int, int], clicks: int, seed: int) -> list[float]:
    """The delay of each click of one game, in milliseconds."""
    width, height = size
    with (
        Link(url, round_trip=ROUND_TRIP_MS / 1000) as link,
        httpx.Client(base_url=url, trust_env=False) as api,
        browser.new_context(base_url=link.url) as context,
    ):
        visitor = Visitor(page := context.new_page(), api, [])
        # Rows of mines between the safe ones, so that each dig opens one cell.
        visitor.start(["." * width, "*" * width] * (height // 2))
        spots = page.locator("#game-board .cell").evaluate_all(SAFE_SPOTS)
        visitor.grid.evaluate(STOPWATCH)
        page.wait_for_timeout(1000)  # For the page's other requests.

        rng, due = random.Random(seed), time.monotonic()
        for x, y in rng.sample(spots, clicks):
            due += rng.uniform(0.5, 1.5) / CLICKS_A_SECOND
            page.mouse.move(x, y)
            time.sleep(max(0, due - time.monotonic()))
            page.mouse.down()
            page.mouse.up()
        visitor.settle()
        page.wait_for_timeout(500)
        delays: list[float] = page.evaluate("delays")
    if len(delays) != clicks:
        raise RuntimeError(f"Only {len(delays)} of {clicks} clicks were drawn.")
    return delays


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the other checkout")
    parser.add_argument("--clicks", type=int, default=60, help="in each game")
    parser.add_argument("--rounds", type=int, default=2, help="games of each size on each side")
    args = parser.parse_args()
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(durable=True))
        servers = {
            side: stack.enter_context(Server(postgres.create_database(), command=command_in(path)))
            for side, path in {"other": args.other.resolve(), "this": Path.cwd()}.items()
        }
        browser = stack.enter_context(sync_playwright()).chromium.launch(executable_path=chromium)
        print(f"{'ms':<10}{'side':<8}{'median':>8}{'95%':>8}{'95% less the round trip':>26}")
        for name, size in SIZES.items():
            delays: dict[str, list[float]] = {side: [] for side in servers}
            # In turns, so that a change in the machine's speed falls on both.
            for seed in range(args.rounds):
                for side, server in servers.items():
                    delays[side] += play(browser, server.url, size, args.clicks, seed)
            for side, all_ms in delays.items():
                median, slow = statistics.median(all_ms), statistics.quantiles(all_ms, n=20)[-1]
                beyond = slow - ROUND_TRIP_MS
                print(f"{name:<10}{side:<8}{median:>8.0f}{slow:>8.0f}{beyond:>26.0f}", flush=True)


if __name__ == "__main__":
    main()
