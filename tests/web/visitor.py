"""A person at the web client, and the same player seen through the API."""

import json

import httpx
from playwright.sync_api import Page, expect

from tests.support.programs import wait_until

DRAWN_ROWS = """board => [...board.children].map(
    row => [...row.children].map(cell => cell.dataset.value).join(""))"""
DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""

# A browser lets a page write to the clipboard only while it handles a key or a click.
COPY_AT_NEXT_KEY = """([type, bytes]) => addEventListener("keydown", event => {
    event.preventDefault();
    const item = new ClipboardItem({ [type]: new Blob([new Uint8Array(bytes)], { type }) });
    window.copying = navigator.clipboard.write([item]);
}, { once: true })"""


def sign_up(api: httpx.Client, **fields) -> dict[str, str]:
    """The headers of a new player."""
    token = api.post("/v1/players", json=fields).raise_for_status().json()["token"]
    return {"Authorization": f"Bearer {token}"}


def digs(layout: list[str]) -> list[dict]:
    """Moves that clear a layout."""
    return [
        {"action": "dig", "x": x, "y": y}
        for y, row in enumerate(layout)
        for x, value in enumerate(row)
        if value == "."
    ]


class Visitor:
    def __init__(self, page: Page, api: httpx.Client, faults: list[str]):
        self.page = page
        self.api = api
        self.faults = faults

    @property
    def grid(self):
        return self.page.locator(".board:visible")

    def cell(self, x, y):
        return self.grid.locator(f'[data-x="{x}"][data-y="{y}"]')

    def button(self, name, **options):
        return self.page.get_by_role("button", name=name, **options)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def come_back(self):
        """As when the visitor returns to this tab from another."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))")

    def in_new_tab(self):
        return Visitor(self.page.context.new_page(), self.api, self.faults)

    def go(self, name):
        self.page.get_by_role("navigation").get_by_role("link", name=name).click()

    def open(self, route=""):
        self.page.goto(f"./#{route}" if route else "./")
        expect(self.cell(0, 0)).to_be_visible()

    def reopen(self):
        """Closes the tab, and comes back in a new one."""
        context = self.page.context
        self.page.close()
        self.page = context.new_page()
        self.open()

    def settle(self):
        """Waits until the server has answered every move, or the solver the last edit."""
        expect(self.page.locator("[aria-busy=true]:visible")).to_have_count(0)

    def release(self, held):
        """Lets through the request that a route handler puts in the list `held`."""
        # Handlers run only while Playwright is being called.
        wait_until(lambda: self.page.evaluate("true") and held, "a request")
        held[0].continue_()

    def drawn(self) -> list[str]:
        """The board as it is on the screen now, turned or not."""
        return self.grid.evaluate(DRAWN_ROWS)

    def board(self) -> list[str]:
        self.settle()
        return self.drawn()

    def drop(self, name, data: bytes):
        self.drop_all({name: data})

    def drop_all(self, files: dict[str, bytes]):
        self.page.evaluate(DROP, [[name, list(data)] for name, data in files.items()])

    def type_into(self, selector, value):
        """Replaces a field's value, key by key. In Firefox, `fill` adds to a number instead."""
        self.page.locator(selector).press("ControlOrMeta+a")
        if str(value):
            self.page.keyboard.type(str(value))
        else:
            self.page.keyboard.press("Delete")

    def paste(self, content: str | bytes):
        """Pastes text or a PNG, through the clipboard, into whatever has the focus."""
        if self.page.context.browser.browser_type.name == "chromium":
            self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        is_text = isinstance(content, str)
        data = list(content.encode() if is_text else content)
        self.page.evaluate(COPY_AT_NEXT_KEY, ["text/plain" if is_text else "image/png", data])
        self.page.keyboard.press("q")  # It is no shortcut.
        self.page.evaluate("window.copying")
        self.page.keyboard.press("ControlOrMeta+v")

    def shared_link(self) -> str:
        """The address in the dialog that hands one over, which this then closes."""
        box = self.page.locator("#share-text")
        expect(box).to_be_visible()
        link = box.input_value().splitlines()[-1]
        self.page.keyboard.press("Escape")
        return link

    def marked(self, mark) -> set[tuple[int, int]]:
        cells = self.grid.locator(f".{mark}").evaluate_all("all => all.map(c => ({...c.dataset}))")
        return {(int(cell["x"]), int(cell["y"])) for cell in cells}

    def figures(self, selector) -> dict[str, str]:
        texts = self.page.locator(f"{selector} :is(dt, dd)").all_inner_texts()
        return dict(zip(texts[::2], texts[1::2], strict=True))

    def stored(self, key):
        text = self.page.evaluate("key => localStorage.getItem(`minesweeper:${key}`)", key)
        return text and json.loads(text)

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.stored('token')}"}

    def call(self, method, path, **options):
        """Calls the API as this visitor, like another device of theirs."""
        response = self.api.request(method, path, headers=self.headers, **options)
        return response.raise_for_status().json()

    def become(self, headers):
        """Takes on a player who was made through the API."""
        token = headers["Authorization"].removeprefix("Bearer ")
        self.page.add_init_script(
            "if (location.host)"  # A blank tab has no storage.
            f"localStorage['minesweeper:token'] ??= {json.dumps(json.dumps(token))}"
        )

    def start(self, layout=None, **settings) -> str:
        """Opens a game with known mines, and returns its path in the API."""
        if self.page.url == "about:blank":
            self.become(headers := sign_up(self.api))
        else:
            headers = self.headers
        body = {"mode": "custom", "layout": layout} if layout else settings
        game = self.api.post("/v1/games", json=body, headers=headers).raise_for_status().json()
        self.open(f"game/{game['id']}")
        wait_until(lambda: self.stored("game") == game["id"], "the game to be shown")
        return f"/v1/games/{game['id']}"
