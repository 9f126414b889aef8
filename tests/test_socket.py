"""`/v1/socket`, on real servers."""

import json
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from app.engine import dig, flag, unflag
from tests.support.api import as_json, ok
from tests.support.programs import wait_until
from tests.support.server import Server

LAYOUT = ["*..", "...", "..*"]


class Client(httpx.Client):
    """A new player."""

    def __init__(self, server):
        super().__init__(base_url=f"{server.url}/v1", timeout=60, trust_env=False)
        self.url = f"{server.url.replace('http', 'ws')}/v1/socket"
        self.token = ok(self.post("/players"))["token"]
        self.headers["Authorization"] = f"Bearer {self.token}"

    def new_game(self, layout=LAYOUT):
        return ok(self.post("/games", json={"mode": "custom", "layout": layout}))["id"]

    @contextmanager
    def socket(self, **options):
        with connect(self.url, proxy=None, **options) as opened:
            opened.send(json.dumps({"type": "hello", "token": self.token}))
            assert receive(opened) == {"type": "welcome", "player": ok(self.get("/players/me"))}
            yield opened


def moves(key, game_id, *clicks, **fields):
    message = {"type": "moves", "id": key, "game_id": game_id, "moves": as_json(clicks)}
    return json.dumps(message | fields)


def receive(opened):
    return json.loads(opened.recv(60))


def ask(opened, message):
    opened.send(message)
    return receive(opened)


def code_of(answer):
    return answer["id"], answer["problem"]["code"]


def close_code(opened):
    with pytest.raises(ConnectionClosed) as closed:
        opened.recv(60)
    return closed.value.rcvd.code


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    url = f"sqlite:///{tmp_path_factory.mktemp('socket') / 'db'}"
    limits = {"rate_limits": "on", "requests_per_minute": 500, "max_sockets": 50}
    with Server(url, cors_origins="https://game.example", **limits) as server:
        yield server
        assert '"level":"error"' not in server.log


@pytest.fixture
def ada(server):
    with closing_client(server) as client:
        yield client


@contextmanager
def closing_client(server):
    client = Client(server)
    try:
        yield client
    finally:
        client.close()


def test_messages_that_are_sent_without_waiting_are_answered_in_order(ada):
    game, other = ada.new_game(), ada.new_game()
    with ada.socket() as opened:
        for number in range(100):
            opened.send(moves(f"{number}", game, (unflag if number % 2 else flag)(0, 0)))
        assert [receive(opened)["version"] for _ in range(100)] == [*range(2, 102)]
        first = ask(opened, moves("a", other, dig(1, 0), expected_version=1))
        won = ask(opened, moves("b", other, dig(2, 0), dig(0, 2)))
    assert first == {
        "type": "result",
        "id": "a",
        "game_id": other,
        "version": 2,
        "status": "playing",
        "elapsed_ms": 0,
        "mines_left": 2,
        "applied": 1,
        "changes": [{"x": 1, "y": 0, "value": "1"}],
        "game": None,
        "outcome": None,
    }
    assert won["game"] == ok(ada.get(f"/games/{other}"))
    assert (won["status"], won["outcome"]["personal_best"]) == ("won", False)


def test_moves_that_are_sent_both_ways_or_again_apply_once(ada):
    game, clicks = ada.new_game(), [flag(0, 0), unflag(0, 0)]

    def over_http(key):
        path, headers = f"/games/{game}/moves", {"Idempotency-Key": key}
        return ok(ada.post(path, json={"moves": as_json(clicks)}, headers=headers))["game"]

    with ada.socket() as opened:
        first = ask(opened, moves("a", game, *clicks))
        assert over_http("b")["version"] == 3
    with ada.socket() as opened:
        assert ask(opened, moves("a", game, *clicks)) == first
        assert ask(opened, moves("b", game, *clicks))["version"] == 3
        assert code_of(ask(opened, moves("b", game, dig(1, 0)))) == ("b", "idempotency_key_reused")
    assert (over_http("a")["version"], ok(ada.get(f"/games/{game}"))["version"]) == (2, 3)


def test_a_refusal_leaves_the_socket_open(ada, server):
    game = ada.new_game()
    with closing_client(server) as bob, ada.socket() as opened:
        for message, expected in [
            (moves("a", game, dig(9, 9)), ("a", "out_of_bounds")),
            (moves("b", game, dig(1, 0), expected_version=7), ("b", "version_conflict")),
            (moves("c", bob.new_game(), dig(1, 0)), ("c", "not_found")),
            (moves("d", "\0", dig(1, 0)), ("d", "not_found")),
            (moves("e", game), ("e", "invalid_request")),
            (moves(7, game, dig(1, 0)), (None, "invalid_request")),
            ('{"type": "resign"}', (None, "invalid_request")),
        ]:
            assert code_of(ask(opened, message)) == expected
        assert ask(opened, moves("f", game, dig(0, 0)))["status"] == "lost"
        assert ask(opened, moves("g", game, dig(1, 0)))["problem"]["game"]["status"] == "lost"
    assert 'socket_problems_total{code="out_of_bounds"}' in ada.get(f"{server.url}/metrics").text


@pytest.mark.parametrize("rubbish", ["{", "[]", b"{}", "[" * 10_000], ids=len)
def test_rubbish_closes_the_socket(ada, rubbish):
    with ada.socket() as opened:
        assert code_of(ask(opened, rubbish)) == (None, "invalid_request")
        assert close_code(opened) == 1003


@pytest.mark.parametrize(
    "first", ['{"type": "hello", "token": "wrong"}', '{"type": "moves"}', None]
)
def test_a_socket_needs_a_hello_with_a_good_token(ada, first):
    with connect(ada.url, proxy=None) as opened:
        if first:
            opened.send(first)
        assert code_of(receive(opened)) == (None, "unauthorized")
        assert close_code(opened) == 1008


def test_a_revoked_token_stops_at_its_next_move(ada):
    game = ada.new_game()
    with ada.socket() as opened:
        [token] = ok(ada.get("/players/me/tokens"))["items"]
        ada.delete(f"/players/me/tokens/{token['id']}")
        assert code_of(ask(opened, moves("a", game, dig(1, 0)))) == ("a", "unauthorized")
        assert close_code(opened) == 1008


def test_after_a_problem_that_is_worth_a_retry_nothing_more_is_applied(ada):
    game = ada.new_game()
    with ada.socket() as opened:
        for number in range(520):
            opened.send(moves(f"{number}", game, (unflag if number % 2 else flag)(0, 0)))
        answers = []
        while not answers or answers[-1]["type"] == "result":
            answers.append(receive(opened))
        assert code_of(answers[-1]) == (f"{len(answers) - 1}", "rate_limited")
        assert close_code(opened) == 1013


def test_a_player_and_an_address_may_hold_only_so_many_sockets(ada, server):
    def is_refused(client):
        with connect(client.url, proxy=None) as opened:
            answer = ask(opened, json.dumps({"type": "hello", "token": client.token}))
            return answer["problem"]["code"] == "rate_limited" and close_code(opened) == 1013

    def held():
        return ada.get(f"{server.url}/metrics").text.partition("\nminesweeper_sockets ")[2][:4]

    with ExitStack() as stack:
        for _ in range(20):
            stack.enter_context(ada.socket())
        assert is_refused(ada)
        wait_until(lambda: held() == "20.0", "the refused socket to go")
        for _ in range(5):
            stack.enter_context(connect(ada.url, proxy=None))
        with connect(ada.url, proxy=None) as opened:
            assert code_of(receive(opened)) == (None, "rate_limited")
    wait_until(lambda: held() == "0.0\n", "the sockets to be given back")


def test_only_an_allowed_page_may_connect(ada, server):
    for origin in "https://game.example", server.url:
        with ada.socket(origin=origin):
            pass
    with pytest.raises(InvalidStatus, match="403"):
        connect(ada.url, proxy=None, origin="https://elsewhere.example")


@pytest.mark.parametrize("pongs", [30, 2000])  # The larger flood is parsed in several pieces.
def test_a_few_pings_are_answered_and_a_flood_is_cut_off(ada, pongs):
    with ada.socket() as opened:
        assert all(opened.ping().wait(60) for _ in range(10))
        opened.socket.sendall(b"\x8a\x80mask" * pongs)  # Empty pongs.
        assert close_code(opened) == 1008


def test_a_socket_works_through_pgbouncer_and_a_shutdown_closes_it(postgres, postgres_url):
    with (
        postgres.pgbouncer(postgres_url) as url,
        Server(url) as server,
        closing_client(server) as ada,
        ada.socket() as opened,
    ):
        game = ada.new_game()
        assert ask(opened, moves("a", game, dig(1, 0)))["version"] == 2
        postgres.sql("ALTER TABLE click_log RENAME TO broken", postgres_url)
        try:
            with ada.socket() as failing:
                failing.send(moves("b", game, flag(0, 0)))
                failing.send(moves("c", game, dig(2, 0)))
                assert code_of(receive(failing)) == ("b", "internal_error")
                assert close_code(failing) == 1013
        finally:
            postgres.sql("ALTER TABLE broken RENAME TO click_log", postgres_url)
        assert ask(opened, moves("b", game, flag(0, 0)))["version"] == 3
        server.process.terminate()
        assert close_code(opened) == 1012
