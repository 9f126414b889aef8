"""The two decorators that compile kernels, and the cache that keeps their machine code.

The cache lives under `NUMBA_CACHE_DIR`, else the user's cache folder, else beside these sources.
It may be read-only. With nowhere to write, every start compiles.
"""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching

Function = TypeVar("Function", bound=Callable[..., Any])

_SOURCES = Path(__file__).parent
# Kernels never allocate, so reference counting (`_nrt`) would only slow them and their compiling.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_entries: list[Any] = []


def kernel(function: Function) -> Function:
    """Compile a function that only other kernels call."""
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True}
    return cast(Function, numba.njit(**options)(function))


def entry(function: Function) -> Function:
    """Compile a function that Python calls. It is cached on disk, and runs without the GIL."""
    dispatcher: Any = numba.njit(nogil=True, **_OPTIONS)(function)
    dispatcher._cache = _Cache(function)  # type: ignore[no-untyped-call]
    _entries.append(function)
    return cast(Function, dispatcher)


def is_compiled() -> bool:
    """Whether the cache holds every kernel, so that `warm_up` takes a second and not a minute."""
    return all(any(_folder().glob(f"*.{function.__name__}-*.nbi")) for function in _entries)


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


class _Cache(caching.FunctionCache):
    _impl_class = _Implementation

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)  # type: ignore[no-untyped-call]
