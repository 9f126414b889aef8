"""Work that no request asks for."""

from app.services.upkeep.background import keeping_up
from app.services.upkeep.pruning import Pruned, prune

__all__ = ["Pruned", "keeping_up", "prune"]
