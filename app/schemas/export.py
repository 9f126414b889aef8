"""The lines of a player's export."""

from pydantic_core import to_json

from app.schemas.games import Game
from app.schemas.players import Player
from app.schemas.replays import ReplayMove
from app.services import accounts
from app.services.leaderboards import Score
from app.services.player_data import Exported, ExportedGame
from app.services.results import CountedDate


def export_line(item: Exported) -> bytes:
    return to_json(_content(item)) + b"\n"


def _content(item: Exported) -> dict[str, object]:
    match item:
        case accounts.Player():
            return {"type": "player", **dict(Player.model_validate(item))}
        case ExportedGame(game, log):
            moves = ReplayMove.list_content(log)
            return {"type": "game", **dict(Game.model_validate(game)), "moves": moves}
        case CountedDate():
            return {"type": "counted_date", **item._asdict()}
        case Score(board, value, achieved_at, game_id):
            return {
                "type": "score",
                "leaderboard": board.name,
                "period": board.period or "all",
                "value": value,
                "achieved_at": achieved_at,
                "game_id": game_id,
            }
