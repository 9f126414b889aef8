"""The kernels' own compiler, on a kernel so small that it compiles at once."""

import logging
from typing import Annotated

import pytest

from app.solver.kernels import cache, compiler
from app.solver.kernels.structs import Ints, Struct, allocate


class Shelf(Struct):
    used: bool
    items: Annotated[Ints, 3]
    total: float


@compiler.kernel
def put(shelf: Shelf, index: int, item: int) -> None:
    shelf.items[index] = item
    shelf.total += item
    shelf.used = True


def shelve(shelf: Shelf, index: int) -> int:
    put(shelf, index, 7)
    return shelf.items[0]


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_folder", lambda: tmp_path)
    monkeypatch.setattr(compiler, "_loaders", {})


def test_python_and_a_kernel_see_the_same_struct():
    shelf = allocate(Shelf)
    shelf.items[0] = 5
    assert compiler.entry("shelves")(shelve)(shelf, 2) == 5
    assert (shelf.used, shelf.items[:], shelf.total) == (True, [5, 0, 7], 7.0)


def test_an_index_outside_an_array_fails_while_the_tests_run():
    compiled = compiler.entry("shelves")(shelve)
    for index in (-1, 3):
        with pytest.raises(IndexError):
            compiled(allocate(Shelf), index)


def test_the_log_says_what_is_compiled_and_nothing_of_what_is_loaded(caplog):
    with caplog.at_level(logging.INFO, "app.solver"):
        for _ in range(2):
            compiler.entry("shelves")(shelve)(allocate(Shelf), 0)
    assert caplog.messages == ["Compiling the code that shelves. This takes a few seconds, once."]
