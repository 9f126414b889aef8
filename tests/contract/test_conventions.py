"""What generated clients rely on, checked on the whole specification so that no route misses it."""

import re

import pytest
import yaml

from app.engine import dig
from app.schemas.open_sets import KNOWN_VALUES
from tests import openapi_file
from tests.support.api import HOST_KEY, Host, ok, refusal, running_app

SPECIFICATION = yaml.safe_load(openapi_file.PATH.read_text(encoding="utf-8"))
MODELS = SPECIFICATION["components"]["schemas"]
OPERATIONS = [
    (method, path, operation)
    for path, methods in SPECIFICATION["paths"].items()
    for method, operation in methods.items()
]

DATES = {"date", "from", "to", "last_cleared"}
# Each is bounded by the size of a board, a request or a game, or by the number of people or days.
SMALL_INTEGERS = {
    *("x", "y", "width", "height", "grid", "size", "interior", "constraints", "depends_on"),
    *("mines", "mines_left", "min_mines", "max_mines", "bbbv", "bbbv_cleared", "zini", "openings"),
    *("islands", "clicks", "version", "expected_version", "applied", "index", "guesses", "status"),
    *("attempt", "attempts", "players", "rank", "total", "current", "best"),
    *("rating", "rating_before", "rating_after", "answered", "solved"),
    *("games", "pending", "won", "used", "missed", "seats", "before_move"),
    *("started", "win_streak", "best_win_streak", "best_mastery"),
    *("blunder", "needless_guess", "weaker_guess", "best_guess"),
}
FREE_TEXT = re.compile(
    r"(.*_)?(id|token|cursor)|Idempotency-Key|name|label|seed|tz|period|symbols|text|warnings"
    r"|board|layouts?|opening|value|cells|type|title|detail|field|message|code"
)


def parts_of(schema):
    """The schema, and those of its alternatives and items."""
    yield schema
    for inner in [*schema.get("anyOf", ()), *filter(None, [schema.get("items")])]:
        yield from parts_of(inner)


def values_of_type(kind):
    """The name and schema of every field and parameter that can hold this JSON type."""
    fields = [each for model in MODELS.values() for each in model.get("properties", {}).items()]
    for _, _, operation in OPERATIONS:
        fields += [(each["name"], each["schema"]) for each in operation.get("parameters", ())]
    return [
        (name, part)
        for name, schema in fields
        for part in parts_of(schema)
        if part.get("type") == kind
    ]


def test_models_have_plain_names():
    assert [name for name in MODELS if not re.fullmatch(r"([A-Z][a-z]+)+", name)] == []


def test_a_date_is_a_string_with_a_pattern():
    for name, schema in values_of_type("string"):
        assert schema.get("format") != "date", name
        if name in DATES:
            assert re.search(schema["pattern"], "2027-03-14")
            assert not re.search(schema["pattern"], "2027-03-14T00:00:00Z")


def test_an_integer_is_int64_unless_it_is_known_to_be_small():
    narrow = {
        name
        for name, schema in values_of_type("integer")
        if schema.get("format") != "int64" and schema.get("maximum", 2**31) >= 2**31
    }
    assert narrow == SMALL_INTEGERS


def test_a_number_is_a_double():
    assert {schema.get("format") for _, schema in values_of_type("number")} == {"double"}


def test_a_string_lists_its_values_unless_it_is_free_text():
    for name, schema in values_of_type("string"):
        said = schema.keys() & {"enum", KNOWN_VALUES, "pattern", "format"}
        assert len(said) == 1 or (not said and FREE_TEXT.fullmatch(name)), name


def test_answers_have_no_closed_sets_but_those_that_can_never_grow():
    closed, waiting, seen = set(), [each["responses"] for _, _, each in OPERATIONS], set()
    while waiting:
        for name in {*re.findall(r"#/components/schemas/(\w+)", str(waiting.pop()))} - seen:
            seen.add(name)
            waiting.append(MODELS[name])
            for field in MODELS[name].get("properties", {name: MODELS[name]}).values():
                closed |= {" ".join(part["enum"]) for part in parts_of(field) if "enum" in part}
    assert closed == {"dig flag unflag chord", "ready playing won lost resigned", "human bot"}


def model_of(schema):
    [reference] = [part["$ref"] for part in parts_of(schema) if "$ref" in part] or [None]
    return reference and MODELS[reference.rpartition("/")[2]]


def padded(value, model, empties):
    """`value` with every absent field, as null or else as the one of `empties` for its type."""
    if isinstance(value, list):
        return [padded(item, model, empties) for item in value]
    if not model or "properties" not in model:
        return value
    return {
        name: padded(value[name], model_of(field), empties)
        if name in value
        else empties.get(field.get("anyOf", [field])[0].get("type"))
        for name, field in model["properties"].items()
    }


BODIES = [
    pytest.param(method, path, model_of(body["schema"]), id=operation["operationId"])
    for method, path, operation in OPERATIONS
    if (body := operation.get("requestBody", {}).get("content", {}).get("application/json"))
]


@pytest.fixture
async def send(sqlite_url, clock):
    """Calls any route as a new player, whose token, recovery code and game fill its gaps."""
    async with running_app(sqlite_url, clock, host_key=HOST_KEY) as api:

        async def send(method, path, body):
            player = await api.sign_up()
            game = await player.on_layout("*..", "...", "..*")
            own = {
                "code": ok(await player.post("/v1/players/me/recovery-code"))["code"],
                "guest_token": player.token,
                "external_id": player.id,
            }
            body = body | {name: own[name] for name in own if body.get(name)}
            if "{puzzle_id}" in path:
                puzzle = ok(await player.post("/v1/puzzles/next"))
                y, x = divmod("".join(puzzle["board"]).index("#"), len(puzzle["board"][0]))
                path, body = path.format(puzzle_id=puzzle["id"]), {"cell": {"x": x, "y": y}}
            if path.endswith("/practice"):
                await player.play(game, dig(1, 0), dig(0, 0))
            if "{challenge_id}" in path:
                challenge = await player.new_challenge()
                await player.attempt(challenge)
                path = path.format(challenge_id=challenge["id"])
            url = path.format(game_id=game["id"], player_id=player.id, date="2026-06-15")
            caller = Host(api.app) if path.startswith("/v1/host") else player
            return await caller.request(method, url, json=body)

        yield send


@pytest.mark.parametrize(("method", "path", "model"), BODIES)
async def test_null_and_empty_mean_absent(send, method, path, model):
    for example in model["examples"]:
        plain = await send(method, path, example)
        assert plain.is_success, plain.text
        for empties in {}, {"array": [], "object": {}}:
            answer = await send(method, path, padded(example, model, empties))
            assert answer.status_code == plain.status_code, answer.text
            if path.startswith("/v1/analysis"):
                assert answer.content == plain.content


async def test_an_empty_field_gives_way_to_its_alternative_only(send):
    position = {"board": [], "grid": [[1, -1]], "symbols": {"-1": "#"}, "mines": 1}
    assert ok(await send("post", "/v1/analysis", position))["mine_cells"] == [{"x": 1, "y": 0}]
    odds = ok(await send("post", "/v1/analysis/cells", {"board": ["#1#"], "mines": 1, "cells": []}))
    assert len(odds["cells"]) == 2
    for path, body in [
        ("/v1/analysis", {"board": [], "grid": [], "mines": 1}),
        ("/v1/games", {"mode": "custom", "layout": []}),
    ]:
        assert refusal(await send("post", path, body)) == (422, "invalid_board")
