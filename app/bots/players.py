"""The built-in players, and finding a player by its name."""

import inspect
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from random import choice
from types import ModuleType
from typing import Any, Self

from app import solver
from app.bots.games import Player
from app.engine import Cell, FirstDig
from app.errors import InvalidRequest


def advice(board: list[str], mines: int, first_dig: str = FirstDig.OPENING) -> list[Cell]:
    """Dig every proven cell, or else the guess that the solver advises."""
    if safe_cells := solver.analyze(board, mines).safe_cells:
        return safe_cells
    cell = solver.advise(board, mines, first_dig=first_dig).cell
    return [cell] if cell else []


def safest(board: list[str], mines: int, first_dig: str = FirstDig.OPENING) -> list[Cell]:
    """Start where advice does. Then dig every proven cell, or else the first of the safest."""
    if not "".join(board).strip("#"):
        return advice(board, mines, first_dig)
    analysis = solver.analyze(board, mines)
    if safe_cells := analysis.safe_cells:
        return safe_cells
    return analysis.safest.cells[:1] if analysis.safest else []


def random(board: list[str], mines: int) -> Cell:
    """Dig any covered cell."""
    covered = [index for index, shown in enumerate("".join(board)) if shown == "#"]
    y, x = divmod(choice(covered), len(board[0]))
    return Cell(x, y)


_BUILT_IN = ("advice", "safest", "random")


@dataclass(frozen=True)
class NamedPlayer:
    """A player that each process loads for itself. It carries a file's text to other machines."""

    module: str
    function: str
    folder: Path  # Where its own imports are looked for.
    source: bytes | None = None

    @classmethod
    def find(cls, name: str) -> Self:
        """Read a built-in name, `file.py:function` or `module:function`. It must load."""
        module, _, function = name.rpartition(":")
        if name not in _BUILT_IN and not (module and function.isidentifier()):
            raise InvalidRequest(
                f"Unknown player {name!r}. Give {', '.join(_BUILT_IN)}, file.py:function or "
                "module:function."
            )
        try:
            if module.endswith(".py"):
                file = Path(module).absolute()
                found = cls(file.stem, function, file.parent, file.read_bytes())
            else:
                found = cls(module or __name__, function, Path.cwd())
            found.load()
        except (Exception, SystemExit) as error:
            raise InvalidRequest(f"Cannot load {name}: {type(error).__name__}: {error}") from error
        return found

    def load(self) -> Player:
        if self.module != __name__ and str(self.folder) not in sys.path:
            sys.path.append(str(self.folder))
        with redirect_stdout(sys.stderr):
            module = import_module(self.module) if self.source is None else self._run(self.source)
        player: Player = getattr(module, self.function)
        if not callable(player):
            raise TypeError(f"{self.function} is not a function")
        return player

    def _run(self, source: bytes) -> ModuleType:
        # The prefix keeps a file such as random.py from replacing the module of that name.
        module = ModuleType(f"_player_{self.module}")
        module.__file__ = str(self.folder / f"{self.module}.py")
        sys.modules[module.__name__] = module
        exec(compile(source, module.__file__, "exec"), vars(module))
        return module


def ready(player: Player | NamedPlayer, rule: FirstDig) -> Player:
    """The function to call. One that has a parameter `first_dig` is told the game's rule."""
    function: Callable[..., Any] = player.load() if isinstance(player, NamedPlayer) else player
    try:
        wants_rule = "first_dig" in inspect.signature(function).parameters
    except ValueError:  # Some compiled functions have no signature.
        wants_rule = False
    return partial(function, first_dig=rule) if wants_rule else function
