"""The cache on disk that keeps the kernels' machine code.

It lives under `NUMBA_CACHE_DIR`, else the user's cache folder, else beside these sources. It may be
read-only. With nowhere to write, every start compiles.
"""

# Numba's own functions have no annotations.
# mypy: disable-error-code="no-untyped-call"

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core import caching

_SOURCES = Path(__file__).parent
_logger = logging.getLogger("app.solver")


def is_cached(function: Callable[..., Any]) -> bool:
    return any(_folder().glob(f"*.{function.__name__}-*.nbi"))


@cache
def _folder() -> Path:
    # Numba's own key misses edits to a callee in another file, and the bounds-check flag.
    digest = hashlib.sha256(f"{numba.__version__} {os.getenv('NUMBA_BOUNDSCHECK')}".encode())
    for source in sorted(_SOURCES.glob("*.py")):
        digest.update(source.read_bytes())
    user_cache = os.getenv("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111
    roots = (os.getenv("NUMBA_CACHE_DIR"), user_cache, _SOURCES / "__pycache__")
    folders = [
        Path(root).absolute() / "minesweeper-api" / digest.hexdigest()[:16]
        for root in roots
        if root
    ]
    return next(filter(_usable, folders), folders[0])


def _usable(folder: Path) -> bool:
    nearest = next(path for path in (folder, *folder.parents) if os.access(path, os.F_OK))
    return os.access(nearest, os.R_OK if nearest == folder else os.W_OK)


class _Locator(caching.InTreeCacheLocator):
    def get_cache_path(self) -> str:
        return str(_folder())

    @classmethod
    def from_function(cls, py_func: Any, py_file: str) -> "_Locator":
        # Numba's version insists on a writable folder, even to read.
        return cls(py_func, py_file)


class _Implementation(caching.CompileResultCacheImpl):
    _locator_classes = [_Locator]  # noqa: RUF012


class Cache(caching.FunctionCache):
    """One function's machine code. When that is missing, the log says what is being compiled."""

    _impl_class = _Implementation

    def __init__(self, function: Callable[..., Any], purpose: str) -> None:
        super().__init__(function)
        self._purpose = purpose

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # Numba's version first imports the whole compiler, which loading machine code does not use.
        with suppress(OSError):
            if loaded := self._load_overload(sig, target_context):
                return loaded
        _logger.info("Compiling the code that %s. This takes a few seconds, once.", self._purpose)
        return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)
