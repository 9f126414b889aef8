"""`minesweeper players hide` and `show`."""

import argparse

from app.cli.database import with_database


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("players", help="take a player off the leaderboards, or undo it")
    parser.add_argument("action", choices=["hide", "show"])
    parser.add_argument("id", metavar="ID", help="the player's id, as leaderboards give it")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from app.services.players import set_hidden

    hidden = args.action == "hide"
    player = with_database(
        lambda db: set_hidden(db, player_id=args.id, hidden=hidden), migrated=True
    )
    print(f"{player.name!r} ({player.id}) is {'off' if hidden else 'on'} the leaderboards.")
