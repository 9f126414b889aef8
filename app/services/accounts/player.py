"""A player as everyone sees them, and as the host does."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from app.runtime.ids import new_id

_ADJECTIVES = "Bold Brisk Calm Careful Clever Daring Keen Lucky Nimble Patient Steady Swift"
_ANIMALS = "Badger Beaver Ferret Fox Gopher Hare Heron Marmot Meerkat Mole Otter Wombat"


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    kind: str
    created_at: datetime


@dataclass(frozen=True, slots=True)
class Account(Player):
    """A player, with what only the host may see. A guest has no `external_id`."""

    external_id: str | None = None
    hidden: bool = False
    name_locked: bool = False


@dataclass(frozen=True, slots=True)
class Session:
    """Who is calling, and with which of their tokens."""

    player: Player
    token_id: str
    token_digest: bytes


class Departure(StrEnum):
    """Marks a player who is gone, while their old games are still being moved or deleted."""

    MERGING = "merging"
    ERASING = "erasing"


def new_account(name: str | None, kind: str, now: datetime) -> Account:
    return Account(new_id(), name or generated_name(), kind, now)


def generated_name() -> str:
    adjective, animal = secrets.choice(_ADJECTIVES.split()), secrets.choice(_ANIMALS.split())
    return f"{adjective} {animal} {secrets.randbelow(900) + 100}"
