import copy
import re
from pathlib import Path

import jsonschema_rs
import pytest
import yaml

from tests import openapi_file
from tests.contract.compatibility import breaking_changes


def load(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def current():
    return load(openapi_file.PATH)


def test_the_file_matches_the_routes():
    assert openapi_file.PATH.read_text(encoding="utf-8") == openapi_file.render(), "make openapi"


def test_operations_have_distinct_names_and_a_description(current):
    operations = [each for methods in current["paths"].values() for each in methods.values()]
    names = [operation["operationId"] for operation in operations]
    assert len(set(names)) == len(names)
    assert [name for name in names if not re.fullmatch(r"[a-z]+(_[a-z]+){0,3}", name)] == []
    assert [each["operationId"] for each in operations if "description" not in each] == []


def test_examples_fit_their_schemas(current):
    components = current["components"]
    examples = [
        (name, example)
        for name, schema in components["schemas"].items()
        for example in schema.get("examples", ())
    ]
    assert examples
    for name, example in examples:
        schema = {"$ref": f"#/components/schemas/{name}", "components": components}
        jsonschema_rs.validate(schema, example)


def test_nothing_released_is_broken(current):
    assert breaking_changes(load(Path(__file__).with_name("released.yaml")), current) == []


def changed(document, edits):
    """A copy with each dotted path set to its value, or removed for None."""
    document = copy.deepcopy(document)
    for path, value in edits.items():
        *parents, last = path.split(".")
        parent = document["paths"] if path.startswith("/") else document["components"]["schemas"]
        for key in parents:
            parent = parent[key]
        if value is None:
            del parent[last]
        else:
            parent[last] = value(parent[last]) if callable(value) else value
    return document


def plus(item):
    return lambda items: [*items, item]


TEXT = {"type": "string"}
TZ = {"name": "tz", "in": "query", "schema": {**TEXT, "default": "UTC"}}


@pytest.mark.parametrize(
    ("edits", "finding"),
    [
        ({"Game.properties.board": None}, "Game.board: removed"),
        ({"Cell.properties.x": TEXT}, "Cell.x: can now be string"),
        ({"Cell.required": ["x"]}, "Cell.y: now optional"),
        ({"Cell.properties.x": {"anyOf": [{"type": "integer"}, {"type": "null"}]}}, "be null"),
        ({"Position.properties.grid": None}, "Position.grid: removed"),
        ({"Position.required": ["board"]}, "Position.board: now required"),
        ({"Batch.properties.positions.maxItems": 999}, "Batch.positions: maxItems changed"),
        ({"/v1/daily.get": None}, "GET /v1/daily: removed"),
        ({"/v1/daily.get.operationId": "today"}, "operation id or tag changed"),
        ({"/v1/daily.get.security": [{"PlayerToken": []}]}, "now needs a token"),
        ({"/v1/daily.get.parameters": []}, "query tz: removed"),
        ({"/v1/daily.get.parameters": [TZ | {"required": True}]}, "query tz: now required"),
        ({"/v1/daily.get.parameters": [TZ | {"schema": TEXT}]}, "query tz: default changed"),
        ({"/v1/daily.get.responses.304": None}, "GET /v1/daily 304: removed"),
    ],
)
def test_a_breaking_change_is_caught(current, edits, finding):
    assert finding in "\n".join(breaking_changes(current, changed(current, edits)))


def test_a_new_value_in_a_closed_set_breaks_responses_only(current):
    assert breaking_changes(current, changed(current, {"Status.enum": plus("paused")}))
    assert not breaking_changes(
        current, changed(current, {"NewGame.properties.mode.enum": plus("x")})
    )


@pytest.mark.parametrize(
    "edits",
    [
        {"Game.properties.colour": TEXT, "Game.required": plus("colour")},
        {"Position.properties.colour": TEXT},
        {"Position.required": []},
        {"Batch.properties.positions.maxItems": 2000},
        {"Game.description": "Reworded."},
        {"/v1/daily.get.parameters": plus(TZ | {"name": "language"})},
        {"/v1/weekly": {"get": {}}},
    ],
)
def test_an_addition_passes(current, edits):
    assert breaking_changes(current, changed(current, edits)) == []
