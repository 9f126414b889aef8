"""A phone's day on a generated client: fetch the daily, clear it offline, sync, read the streak.

openapi-python-client generate --path openapi.yaml --meta none    # makes minesweeper_api_client
PYTHONPATH=. python examples/offline_daily.py http://127.0.0.1:8000
"""

import sys
import uuid
from typing import TypeVar

from minesweeper_api_client import AuthenticatedClient, Client
from minesweeper_api_client.api.daily import get_todays_board, start_daily_game
from minesweeper_api_client.api.games import play_moves
from minesweeper_api_client.api.players import get_my_stats, sign_up
from minesweeper_api_client.models import Action, Game, Move, Moves, NewAttempt, NewPlayer, Problem

Answer = TypeVar("Answer")


def success(answer: Answer | Problem | None) -> Answer:
    if answer is None or isinstance(answer, Problem):
        sys.exit(f"The server refused: {answer}")
    return answer


def play_offline(game: Game) -> list[Move]:
    """Stands in for the player. A real app runs the rules on `layout` and records the taps."""
    return [
        Move(action=Action.DIG, x=x, y=y)
        for y, row in enumerate(game.layout or [])
        for x, cell in enumerate(row)
        if cell == "." and game.board[y][x] == "#"
    ]


def main(url: str) -> None:
    credentials = success(sign_up.sync(client=Client(url), body=NewPlayer(name="Ada")))
    client = AuthenticatedClient(url, credentials.token)

    daily = success(get_todays_board.sync(client=client, tz="Asia/Tokyo"))
    game = success(start_daily_game.sync(daily.date, client=client, body=NewAttempt(offline=True)))
    moves = Moves(moves=play_offline(game))

    # Back online. The first answer may be lost on the way, and the key makes the retry safe.
    key = str(uuid.uuid4())
    for attempt in ("Sent", "Sent again"):
        result = success(play_moves.sync(game.id, client=client, body=moves, idempotency_key=key))
        print(f"{attempt}: {result.game.status}, version {result.game.version}")

    stats = success(get_my_stats.sync(client=client))
    print(f"Games won: {stats.games_won}. Streak: {stats.streak.current}.")


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else "http://127.0.0.1:8000")
