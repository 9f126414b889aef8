"""What every feature stands on. Nothing here knows a game or a player."""

from dataclasses import dataclass

from app.config import Settings
from app.db import Database
from app.runtime.clock import WatchedClock
from app.runtime.events import Events
from app.runtime.work import WorkQueue


@dataclass(frozen=True)
class Runtime:
    """The first argument of every use case."""

    settings: Settings
    db: Database
    clock: WatchedClock
    work: WorkQueue
    events: Events
