"""The child process that reads a replay: its bytes on standard input, JSON on standard output.

It is run as a script and imports nothing of the project, so that it starts quickly.
"""

import json
import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

import ms_toollib

_CPU_SECONDS = 3
_MEMORY_BYTES = 512 * 1024 * 1024
_STATUSES = {3: "won", 4: "lost"}


class _Click(NamedTuple):
    """`kind` is ms-toollib's, as in `rc` for pressing the right button and `rr` for releasing."""

    kind: str
    x: int
    y: int
    seconds: float


class _Game(NamedTuple):
    moves: list[tuple[str, int, int, float]]
    status: str | None


def main() -> None:
    _limit_resources()
    video = getattr(ms_toollib, f"{sys.argv[1].title()}Video")(raw_data=sys.stdin.buffer.read())
    video.parse()
    clicks = list(_clicks(video))
    # ms-toollib does not tell whether question marks were on, which changes what a right click
    # does. So both are tried. The wrong one never ends the game, or hits a mine too early.
    game = _play(video.board, clicks, question_marks=False)
    if any(move[0] == "unflag" for move in game.moves):
        games = game, _play(video.board, clicks, question_marks=True)
        game = max(games, key=lambda game: game.moves[-1][3] if game.status else -1)
    layout = ["".join("*" if cell < 0 else "." for cell in row) for row in video.board]
    print(json.dumps({"layout": layout, "mode": video.mode, **game._asdict()}))


def _limit_resources() -> None:
    if sys.platform == "win32":
        return
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (_CPU_SECONDS, _CPU_SECONDS))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))


def _clicks(video: Any) -> Iterator[_Click]:
    for record in video.events:
        if record.event.is_mouse() and (mouse := record.event.unwrap_mouse()).mouse != "mv":
            x, y = mouse.x // video.pix_size, mouse.y // video.pix_size
            if x >= video.column or y >= video.row:
                x, y = video.column, video.row  # This is how ms-toollib says "off the board".
            yield _Click(mouse.mouse, x, y, record.time)


def _play(layout: list[list[int]], clicks: list[_Click], question_marks: bool) -> _Game:
    """Play the clicks on ms-toollib's board, whose counters show which of them were moves."""
    board = ms_toollib.MinesweeperBoard(layout)
    moves = []
    questioned: set[tuple[int, int]] = set()
    for kind, x, y, seconds in clicks:
        flags, digs, chords = board.flag, board.lce, board.dce
        board.step(kind, (y, x))
        if board.flag > flags and (x, y) in questioned:
            # The click only cleared a question mark, so take the flag off again.
            questioned.remove((x, y))
            board.step_flow([("rr", (y, x)), ("rc", (y, x))])
        elif board.flag != flags:
            moves.append(("flag" if board.flag > flags else "unflag", x, y, seconds))
            if question_marks and board.flag < flags:
                questioned.add((x, y))
        elif board.dce > chords:
            moves.append(("chord", x, y, seconds))
        elif board.lce > digs or board.game_board_state in _STATUSES:
            moves.append(("dig", x, y, seconds))
        if board.game_board_state in _STATUSES:
            break
    return _Game(moves, _STATUSES.get(board.game_board_state))


if __name__ == "__main__":
    main()
