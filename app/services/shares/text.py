"""A result as a few lines for a chat. They name no cell, so they spoil nothing."""

from app.engine import Status
from app.services.games import SavedGame

_SQUARES = 10


def share_text(game: SavedGame) -> str:
    state = game.state
    title = f"Minesweeper {game.mode}" + (f" {game.date}" if game.date else "")
    title += f" ({state.width}×{state.height}, {state.mines} mine{'s' * (state.mines > 1)})"
    elapsed_ms = None if game.offline_at else game.elapsed_ms(game.updated_at)
    after = "" if elapsed_ms is None else f" in {_duration(elapsed_ms)}"
    if state.status is Status.WON:
        return f"{title}\nCleared{after}\n{'🟩' * _SQUARES}"
    ending, square = ("hit a mine", "💥") if state.status is Status.LOST else ("gave up", "🏳️")
    filled = int(game.progress * _SQUARES)
    bar = "🟩" * filled + square + "⬜" * (_SQUARES - filled - 1)
    return f"{title}\nOpened {int(game.progress * 100)}%{after}, then {ending}\n{bar}"


def _duration(ms: int) -> str:
    minutes, tenths = divmod(ms // 100, 600)
    return f"{minutes}:{tenths / 10:04.1f}" if minutes else f"{tenths / 10:.1f} s"
