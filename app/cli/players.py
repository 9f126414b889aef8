"""`minesweeper players hide` and `show`."""

import argparse

from app.cli.database import with_runtime


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("players", help="take a player off the leaderboards, or undo it")
    parser.add_argument("action", choices=["hide", "show"])
    parser.add_argument("id", metavar="ID", help="the player's id, as leaderboards give it")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from app.services.host import edit_player

    hidden = args.action == "hide"
    player = with_runtime(lambda runtime: edit_player(runtime, player_id=args.id, hidden=hidden))
    print(f"{player.name!r} ({player.id}) is {'off' if hidden else 'on'} the leaderboards.")
