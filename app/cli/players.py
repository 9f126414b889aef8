"""`minesweeper players`: the host's moderation routes, for a shell on the server."""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from app.cli.database import with_runtime
from app.errors import InvalidRequest, NotFound

if TYPE_CHECKING:
    from app.runtime import Runtime

# Each of these actions sets one field, and prints this of the player.
_EDITS: dict[str, tuple[dict[str, Any], str]] = {
    "hide": ({"hidden": True}, "is off the leaderboards"),
    "show": ({"hidden": False}, "is on the leaderboards"),
    "lock": ({"name_locked": True}, "cannot rename themselves"),
    "unlock": ({"name_locked": False}, "can rename themselves"),
}


def add_to(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("players", help="find, hide, rename or erase a player")
    actions = parser.add_subparsers(title="actions", dest="action", metavar="ACTION", required=True)

    def add(name: str, job: Callable[..., Any], text: str, *arguments: str) -> None:
        action = actions.add_parser(name, help=text)
        for argument in arguments:
            action.add_argument(argument.lower(), metavar=argument)
        action.set_defaults(
            run=lambda args: print(with_runtime(lambda runtime: job(runtime, args)))
        )

    add("find", _find, "print the player of a host's user", "EXTERNAL_ID")
    add("hide", _edit, "take a player off the leaderboards", "ID")
    add("show", _edit, "put a hidden player back", "ID")
    add("rename", _rename, "change a player's name", "ID", "NAME")
    add("lock", _edit, "stop a player from renaming themselves", "ID")
    add("unlock", _edit, "let a player rename themselves again", "ID")
    add("mend", _mend, "count a date, YYYY-MM-DD, for a player's streaks", "ID", "DATE")
    add("erase", _erase, "erase a player and all that is theirs, for good", "ID")


async def _find(runtime: "Runtime", args: argparse.Namespace) -> str:
    from app.runtime.paging import Paging
    from app.schemas.fields import ExternalId
    from app.services import host

    external_id = _checked(ExternalId, args.external_id)
    page = await host.list_players(runtime, external_id=external_id, paging=Paging(1, None))
    if not page.items:
        raise NotFound("No player has this external id.")
    return json.dumps(asdict(page.items[0]), default=str)


async def _edit(runtime: "Runtime", args: argparse.Namespace) -> str:
    from app.services import host

    change, result = _EDITS[args.action]
    player = await host.edit_player(runtime, player_id=args.id, **change)
    return f"{player.name!r} ({player.id}) {result}."


async def _rename(runtime: "Runtime", args: argparse.Namespace) -> str:
    from app.schemas.fields import Name
    from app.services import host

    player = await host.edit_player(runtime, player_id=args.id, name=_checked(Name, args.name))
    return f"{player.id} is now {player.name!r}."


async def _mend(runtime: "Runtime", args: argparse.Namespace) -> str:
    from app.schemas.fields import Date
    from app.services import host

    await host.mend_date(runtime, player_id=args.id, day=_checked(Date, args.date))
    return f"{args.date} counts for {args.id}."


async def _erase(runtime: "Runtime", args: argparse.Namespace) -> str:
    from app.services import accounts, player_data

    player = await accounts.get(runtime, player_id=args.id)
    await player_data.erase(runtime, player_id=player.id)
    return f"{player.name!r} ({player.id}) is erased."


def _checked(kind: Any, text: str) -> Any:
    """An argument, held to the same rules as the field of a request."""
    from pydantic import TypeAdapter, ValidationError

    try:
        return TypeAdapter(kind).validate_python(text)
    except ValidationError as error:
        message = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise InvalidRequest(f"{text!r}: {message}.") from None
