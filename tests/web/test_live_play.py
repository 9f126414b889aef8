"""Playing over the socket, and falling back from it."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.programs import wait_until
from tests.web.link import Link
from tests.web.test_bad_link import STRIP, recorded

# Playwright reports no frames from Firefox, so the page keeps its own list.
KEEP_MESSAGES = """
    window.messages = [];
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            this.addEventListener("message", ({ data }) => messages.push(JSON.parse(data)));
        }
        send(data) {
            messages.push(JSON.parse(data));
            super.send(data);
        }
    };
"""


@pytest.fixture
def link(site):
    with Link(site.base_url, prefix="/mines") as link:
        yield link


class Frames:
    """The messages that a page's sockets have carried."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(KEEP_MESSAGES)

    def of(self, kind):
        return [message for message in self.page.evaluate("messages") if message["type"] == kind]

    def wait_for(self, kind, count=1):
        wait_until(lambda: len(self.of(kind)) >= count, f"{count} {kind}")


@pytest.fixture
def player(link, new_visitor):
    """A visitor behind a proxy, under a path prefix."""
    visitor = new_visitor(base_url=link.url)
    visitor.frames = Frames(visitor.page)
    return visitor


def connected(player, layout=STRIP):
    game = player.start(layout)
    player.frames.wait_for("welcome")
    return game


@pytest.mark.firefox
def test_clicks_go_at_once_and_a_chord_on_a_dig_in_flight_is_sent(player, link):
    game = connected(player, ["*...", "....", "...*", "*..*"])
    with link.holding("down"):
        player.cell(0, 0).click(button="right")
        player.cell(0, 1).click()
        assert player.marked("pending") == {(0, 1)}
        player.cell(0, 1).click()
        assert player.marked("pending") == {(0, 1), (1, 0), (1, 1), (0, 2), (1, 2)}
        wait_until(lambda: player.call("GET", game)["board"][0][1] == "1", "the chord")
        assert player.drawn() == ["F###", "####", "####", "####"]
    assert player.board() == player.call("GET", game)["board"]
    assert player.marked("pending") == set()
    assert (len(player.frames.of("moves")), link.keys) == (3, [])


@pytest.mark.parametrize("sockets", [True, False], ids=["socket", "http"])
def test_every_click_is_stored_with_the_devices_time_wasted_ones_too(player, link, sockets):
    link.sockets = sockets
    game = connected(player, ["*..*"]) if sockets else player.start(["*..*"])
    for at_ms, x, button in [
        (-500, 0, "right"),
        (0, 1, "left"),
        (7, 0, "left"),  # On a flag.
        (12, 1, "right"),  # On a number.
        (30, 2, "left"),
    ]:
        player.page.clock.set_fixed_time(2_000_000_000 + at_ms / 1000)
        player.cell(x, 0).click(button=button)
        player.settle()
        player.page.wait_for_timeout(30)  # The server stores no time that is after the arrival.

    replay = player.call("GET", f"{game}/replay")
    times = {kind: [click["at_ms"] for click in replay[kind]] for kind in ("moves", "wasted")}
    assert times["moves"] == pytest.approx([0, 0, 30], abs=1)
    assert times["wasted"] == pytest.approx([7, 12], abs=1)
    figures = player.figures("#result-stats")
    assert (figures["Clicks"], figures["Efficiency"]) == ("5", "40%")
    assert bool(link.keys) != sockets


@pytest.mark.firefox
def test_clicks_that_a_broken_socket_left_unanswered_apply_once_and_in_order(player, link):
    game = connected(player)
    with ExitStack() as holds:
        holds.enter_context(link.holding("down"))
        player.cell(0, 0).click()
        # Applied twice, this pair would be recorded twice.
        player.cell(0, 1).click(button="right")
        player.cell(0, 1).click(button="right")
        wait_until(lambda: player.call("GET", game)["version"] >= 3, "the first clicks")
        holds.enter_context(link.holding("up"))
        player.cell(1, 0).click()
        link.sockets = False
        link.cut()
    assert player.board()[0] == "23####"
    assert link.keys == [message["id"] for message in player.frames.of("moves")]

    link.sockets = True
    wait_until(lambda: player.come_back() or len(player.frames.of("welcome")) > 1, "a new socket")
    player.cell(2, 0).click()
    assert recorded(player, game) == [
        ("dig", 0, 0),
        ("flag", 0, 1),
        ("unflag", 0, 1),
        ("dig", 1, 0),
        ("dig", 2, 0),
    ]
    assert len(link.keys) == 4


def test_a_socket_that_has_gone_silent_is_given_up_for_http(player, link):
    connected(player)
    player.page.evaluate(
        """() => {
            const timeout = AbortSignal.timeout;
            AbortSignal.timeout = () => {
                AbortSignal.timeout = timeout;
                return (window.deadline = new AbortController()).signal;
            };
        }"""
    )
    with link.holding("up"):
        player.cell(0, 0).click()
        expect(player.page.get_by_role("status")).to_contain_text("Reconnecting")
        player.page.evaluate("deadline.abort()")
        wait_until(lambda: link.keys, "the request")
    assert player.board()[0] == "2#####"
    expect(player.page.get_by_role("status")).to_be_empty()


@pytest.mark.parametrize("own_click", [(1, 0), (0, 0)], ids=["effective", "wasted"])
def test_an_answer_shows_that_another_device_has_moved(player, own_click):
    game = connected(player)
    player.cell(0, 0).click()
    player.settle()
    player.call("POST", f"{game}/moves", json={"moves": [{"action": "dig", "x": 5, "y": 2}]})
    player.cell(*own_click).click()
    expect(player.cell(5, 2)).to_have_text("2")
    assert player.board() == player.call("GET", game)["board"]


def test_clicks_that_follow_the_losing_one_are_dropped_without_a_word(player, link):
    connected(player)
    with link.holding("down"):
        for y in (1, 0, 2):
            player.cell(0, y).click()
    player.frames.wait_for("problem", 2)
    assert player.board() == ["######", "X*****", "######"]
    expect(player.page.locator("#notice")).to_be_empty()


def test_a_device_that_was_signed_out_is_told_so(player):
    connected(player)
    player.api.delete("/v1/players/me", headers=player.headers).raise_for_status()
    token = player.stored("token")
    player.cell(0, 0).click()
    wait_until(lambda: player.stored("token") not in (token, None), "a new player")
    wait_until(lambda: player.call("GET", "/v1/games")["items"], "their new game")
    expect(player.page.locator("#notice")).to_contain_text("signed out")
