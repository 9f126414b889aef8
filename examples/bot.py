"""Plays Minesweeper and prints its win rate. Over HTTP it needs only the standard library.

make run                            # in one terminal
python3 examples/bot.py             # in another: digs what the solver advises
python3 examples/bot.py --safest    # digs the safest cell, which wins less often
python3 examples/bot.py --socket    # sends its moves over the socket: pip install websockets
"""

import argparse
import json
import math
import sys
import time
import uuid
from collections.abc import Callable
from contextlib import ExitStack
from http.client import HTTPConnection, HTTPSConnection
from typing import Any
from urllib.parse import urlsplit

Json = dict[str, Any]

FIRST_DIG = {"x": 3, "y": 3}


class Api:
    """One connection, kept open, and a token once signed up."""

    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        connect = HTTPSConnection if parts.scheme == "https" else HTTPConnection
        self._connection = connect(parts.netloc, timeout=300)
        self.url, self.token = url.rstrip("/"), ""
        self._prefix = parts.path.rstrip("/")
        self._headers = {"Content-Type": "application/json"}

    def sign_up(self, name: str) -> None:
        self.token = self.post("/v1/players", {"name": name, "kind": "bot"})["token"]
        self._headers["Authorization"] = f"Bearer {self.token}"

    def move(self, game: Json, moves: list[Json]) -> Json:
        """The game after these moves."""
        return dict(self.post(f"/v1/games/{game['id']}/moves", {"moves": moves})["game"])

    def post(self, path: str, body: Json) -> Json:
        # With the same key, a retry cannot apply a move twice.
        headers = self._headers | {"Idempotency-Key": str(uuid.uuid4())}
        while True:
            self._connection.request(
                "POST", self._prefix + path, json.dumps(body).encode(), headers
            )
            response = self._connection.getresponse()
            answer: Json = json.load(response)
            if response.status < 300:
                return answer
            wait = response.getheader("Retry-After")
            if wait is None:
                sys.exit(f"\n{path}: {answer['code']}: {answer['detail']}")
            print(f"\n{answer['detail']}", file=sys.stderr)
            self._connection.close()  # The server may drop it while it is idle.
            time.sleep(int(wait))

    def close(self) -> None:
        self._connection.close()


class SocketApi(Api):
    """Sends moves over the socket, whose answers hold only the cells that changed."""

    def __init__(self, url: str) -> None:
        super().__init__(url)
        self._socket: Any = None
        self._opened = ExitStack()

    def move(self, game: Json, moves: list[Json]) -> Json:
        message = {"type": "moves", "id": str(uuid.uuid4()), "game_id": game["id"], "moves": moves}
        while (answer := self._ask(message))["type"] == "problem":
            problem = answer["problem"]
            if problem["status"] < 429:
                sys.exit(f"\n{problem['code']}: {problem['detail']}")
            self._socket = None  # The server has closed it. The same id makes the retry safe.
            time.sleep(1)
        board = [list(row) for row in game["board"]]
        for change in answer["changes"]:
            board[change["y"]][change["x"]] = change["value"]
        return game | {"status": answer["status"], "board": ["".join(row) for row in board]}

    def _ask(self, message: Json) -> Json:
        from websockets.exceptions import ConnectionClosed
        from websockets.sync.client import connect

        try:
            if self._socket is None:
                address = f"ws{self.url.removeprefix('http')}/v1/socket"
                self._socket = self._opened.enter_context(connect(address))
                answer = self._ask({"type": "hello", "token": self.token})
                if answer["type"] != "welcome":
                    return answer
            self._socket.send(json.dumps(message))
            return dict(json.loads(self._socket.recv()))
        except ConnectionClosed:
            return {"type": "problem", "problem": {"status": 503}}

    def close(self) -> None:
        super().close()
        self._opened.close()


def advised_cells(api: Api, position: Json) -> list[Json]:
    advice = api.post("/v1/analysis/advice", position)
    return advice["safe_cells"] or [advice["cell"]]


def safest_cells(api: Api, position: Json) -> list[Json]:
    analysis = api.post("/v1/analysis", position)
    cells: list[Json] = analysis["safe_cells"] or analysis["safest"]["cells"][:1]
    return cells


def play(api: Api, mode: str, choose: Callable[[Api, Json], list[Json]]) -> bool:
    """Play one game to its end, and say whether it was won."""
    game = api.post("/v1/games", {"mode": mode})
    cells = [FIRST_DIG]
    while True:
        moves = [{"action": "dig", **cell} for cell in cells]
        game = api.move(game, moves)
        if game["status"] != "playing":
            return bool(game["status"] == "won")
        cells = choose(api, {"board": game["board"], "mines": game["mines"]})


def show_progress(played: int, games: int, won: int) -> None:
    bar = "#" * (30 * played // games)
    print(f"\r[{bar:<30}] {played}/{games}, won {won}", end="", file=sys.stderr, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Play Minesweeper against a server.")
    parser.add_argument("--url", default="http://127.0.0.1:8000", help="default: %(default)s")
    parser.add_argument("--games", type=int, default=200, help="default: %(default)s")
    parser.add_argument("--mode", choices=["beginner", "intermediate", "expert"], default="expert")
    parser.add_argument("--safest", action="store_true", help="guess the safest cell, not advice")
    parser.add_argument("--socket", action="store_true", help="send the moves over the socket")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be 1 or more")
    if not args.url.startswith(("http://", "https://")):
        parser.error("--url must start with http:// or https://")

    api = SocketApi(args.url) if args.socket else Api(args.url)
    won = 0
    try:
        api.sign_up("Example bot")
        for played in range(1, args.games + 1):
            won += play(api, args.mode, safest_cells if args.safest else advised_cells)
            show_progress(played, args.games, won)
    except OSError as error:
        sys.exit(f"\nNo answer from {args.url} ({error}). Start the server with `make run`.")
    api.close()
    print(file=sys.stderr)
    # Two more wins and two more losses keep the margin honest when the games are few.
    tempered = (won + 2) / (args.games + 4)
    margin = 1.96 * math.sqrt(tempered * (1 - tempered) / (args.games + 4))
    print(f"Won {won} of {args.games} {args.mode} games: {won / args.games:.1%} ± {margin:.1%}")


if __name__ == "__main__":
    main()
