import doctest
import importlib
import pkgutil

from app import bots, engine, formats, solver


def test_the_examples_in_docstrings_hold():
    modules = [bots, engine, formats, solver] + [
        importlib.import_module(found.name)
        for package in (bots, engine, formats, solver)
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    ]
    results = [doctest.testmod(module) for module in modules]
    assert sum(result.attempted for result in results) > 10
    assert sum(result.failed for result in results) == 0
