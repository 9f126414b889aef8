"""Holds docs/python.md to what the library really exports and returns."""

import doctest
import inspect
import re
from functools import reduce
from pathlib import Path

from app import engine, errors, formats, solver

PATH = Path(__file__).parents[1] / "docs/python.md"
PAGE = PATH.read_text(encoding="utf-8")
CODE_BLOCK = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
SPANS = re.findall(r"`([^`]+)`", CODE_BLOCK.sub("", PAGE))
# What the page abbreviates to an ellipsis.
OPTIONS = "density=None, cropped=(), trust_flags=False, symbols=None, budget=None"

LIBRARY = {
    name: getattr(package, name)
    for package in (engine, formats, solver)
    for name in package.__all__
}
ERRORS = {
    name: value
    for name, value in inspect.getmembers(errors, inspect.isclass)
    if issubclass(value, errors.MinesweeperError)
}
EXPORTS = LIBRARY | ERRORS


def shown_signatures():
    """Each `name(arguments)` or `Class.method(arguments)` on the page, and what it names."""
    for span in SPANS:
        if found := re.fullmatch(r"([\w.]+)\((.*)\)", span):
            first, *rest = found[1].split(".")
            if first in EXPORTS:
                yield (
                    found[1],
                    found[2].replace("…", OPTIONS),
                    reduce(getattr, rest, EXPORTS[first]),
                )


def true_signature(value):
    def plain(parameter):
        default = (
            str(parameter.default) if isinstance(parameter.default, str) else parameter.default
        )
        return parameter.replace(annotation=parameter.empty, default=default)

    parameters = inspect.signature(value).parameters.values()
    return inspect.Signature([plain(each) for each in parameters if each.name != "self"])


def test_the_examples_give_the_results_that_are_shown():
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    # A blank line in place of each fence tells doctest where a result ends.
    examples = doctest.DocTestParser().get_doctest(PAGE.replace("```", ""), {}, PATH.name, None, 0)
    result = doctest.DocTestRunner(optionflags=flags).run(examples)
    assert result.attempted > 0
    assert result.failed == 0


def test_every_exported_name_is_described():
    described = {span.partition("(")[0] for span in SPANS}
    assert set(EXPORTS) - described == set()


def test_every_name_of_the_library_is_in_an_example():
    used = set(re.findall(r"\w+", "".join(CODE_BLOCK.findall(PAGE))))
    assert set(LIBRARY) - used == set()


def test_every_function_has_its_arguments_shown():
    functions = {name for name, value in LIBRARY.items() if inspect.isfunction(value)}
    assert functions - {name for name, _, _ in shown_signatures()} == set()


def test_the_arguments_that_are_shown_are_the_true_ones():
    stale = {}
    for name, shown, value in shown_signatures():
        signature = true_signature(value)
        in_full = str(signature)[1:-1].replace("'", '"')
        is_list_of_fields = inspect.isclass(value) and shown == ", ".join(signature.parameters)
        if shown != in_full and not is_list_of_fields:
            stale[name] = in_full
    assert stale == {}
