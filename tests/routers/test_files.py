import pytest

from app import solver
from app.schemas.files import Imported
from tests.formats.recording import evf
from tests.formats.test_pictures import AS_READ, saved, screenshot
from tests.support.api import ok, refusal, running_app

DEMO = {"board": ["1######2", "1#######"], "mines": 5}
LAYOUT = ["*...", "....", "...*"]
REPLAY = evf(LAYOUT, [("left", 3, 0), ("left", 0, 2)])


@pytest.fixture
async def api():
    """Files are not stored, so one database will do."""
    async with running_app("sqlite://") as api:
        await api.wait_until_ready()
        yield api


async def imported(api, file, query=""):
    return ok(await api.post(f"/v1/analysis/import?{query}", content=file))


@pytest.mark.parametrize(
    ("query", "file", "content_type"),
    [
        ("mines=5", b"1######2\r\n1#######\r\n", "application/x-www-form-urlencoded"),
        ("", b"8x2x5\n1HHHHHH2\n1HHHHHHH", "application/json"),
        ("mines=5&symbols=x:H,.:0", "1;x;x;x;x;x;x;2\n1;x;x;x;x;x;x;x".encode("utf-16"), ""),
    ],
)
async def test_a_file_of_any_content_type_is_read(api, query, file, content_type):
    headers = {"Content-Type": content_type} if content_type else {}
    response = await api.post(f"/v1/analysis/text?{query}", content=file, headers=headers)
    assert ok(response) == ok(await api.post("/v1/analysis", json=DEMO))


async def test_a_files_flags_can_be_trusted(api):
    response = await api.post("/v1/analysis/text?mines=1&trust_flags=true", content="F1#")
    assert ok(response)["safe_cells"] == [{"x": 2, "y": 0}]


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("", "invalid_board"),
        ("mines=1&symbols=x", "invalid_board"),
        ("mines=one", "invalid_request"),
        ("mines=1&trustflags=true", "invalid_request"),
    ],
)
async def test_a_file_with_a_bad_query_is_refused(api, query, code):
    assert refusal(await api.post(f"/v1/analysis/text?{query}", content="1#")) == (422, code)


@pytest.mark.parametrize(("file", "mines"), [("8,x,f", None), ("3x1x7\n8xF", 7)])
async def test_a_file_can_be_read_without_solving_it(api, file, mines):
    response = await api.post("/v1/analysis/position?symbols=x:H", content=file)
    assert ok(response) == {"board": ["8#F"], "mines": mines, "warnings": []}


async def test_an_import_has_every_documented_field(api):
    answer = await imported(api, "4x2x2\n1xxx\n1Fxx", "symbols=x:H")
    assert answer.keys() == Imported.model_fields.keys()
    given = {name: value for name, value in answer.items() if value not in (None, [])}
    assert given == {"format": "mine", "board": ["1###", "1F##"], "mines": 2}


async def test_a_replay_gives_a_layout_and_timed_moves(api):
    replay = await imported(api, REPLAY)
    assert (replay["format"], replay["layout"], replay["first_dig"]) == ("evf", LAYOUT, "safe")
    assert replay["moves"] == [
        {"action": "dig", "x": 3, "y": 0, "at_ms": 0},
        {"action": "dig", "x": 0, "y": 2, "at_ms": 500},
    ]


async def test_a_picture_may_be_larger_than_any_other_file(api):
    picture = await imported(api, saved(screenshot()) + bytes(5 * 2**20))
    assert (picture["format"], picture["board"]) == ("png", AS_READ)


@pytest.mark.parametrize(
    ("route", "file", "expected"),
    [
        ("import", REPLAY[:-12], (422, "invalid_board")),
        ("import", b"%PDF-1.7", (415, "unsupported_format")),
        ("import", b"", (422, "invalid_board")),
        ("import", b"#" * (4 * 2**20 + 1), (422, "invalid_board")),
        ("import", b"#" * (16 * 2**20 + 1), (413, "body_too_large")),
        ("position", REPLAY, (422, "invalid_board")),
        ("text", b"[real]\n1*", (422, "invalid_board")),
    ],
    ids=["damaged", "pdf", "empty", "long text", "huge", "not text", "no board"],
)
async def test_a_bad_file_is_refused(api, route, file, expected):
    assert refusal(await api.post(f"/v1/analysis/{route}", content=file)) == expected


@pytest.mark.parametrize("route", ["import?", "position?", "text?mines=1"])
async def test_a_dropped_edge_is_named(api, route):
    (warning,) = ok(await api.post(f"/v1/analysis/{route}", content=" 1#\n 1#"))["warnings"]
    assert "left column" in warning


@pytest.mark.parametrize("sides", ["cropped=top,left", "cropped=left&cropped=top"])
async def test_part_of_a_board_takes_a_density(api, sides):
    answer = ok(await api.post(f"/v1/analysis/text?density=0.2&{sides}", content="2#\n##"))
    expected = solver.analyze(["2#", "##"], density=0.2, cropped=["top", "left"])
    assert answer == expected.as_dict() | {"warnings": []}


@pytest.mark.parametrize(("query", "safe"), [("", []), ("&cropped=none", [{"x": 2, "y": 0}])])
async def test_a_pasted_board_proves_nothing_from_its_edges_unless_it_is_whole(api, query, safe):
    answer = ok(await api.post(f"/v1/analysis/text?density=0.2{query}", content="#1#\n11#"))
    assert (answer["safe_cells"][:1], bool(answer["warnings"])) == (safe, not safe)


@pytest.mark.parametrize("query", ["mines=1&density=0.2", "density=nan", "mines=1&cropped=top"])
async def test_options_that_make_no_position_are_refused(api, query):
    assert (await api.post(f"/v1/analysis/text?{query}", content="1#")).status_code == 422


@pytest.mark.parametrize(
    ("asked", "media_type"),
    [
        ({"format": "mine", "board": ["1#", "1F"], "mines": 1}, "text/plain; charset=utf-8"),
        ({"format": "emoji", "board": ["1#", "1F"], "mines": None}, "text/plain; charset=utf-8"),
        ({"format": "mbf", "layout": LAYOUT}, "application/octet-stream"),
        ({"format": "discord", "layout": LAYOUT}, "text/plain; charset=utf-8"),
    ],
)
async def test_an_export_imports_back(api, asked, media_type):
    file = await api.post("/v1/analysis/export", json=asked)
    assert file.headers["Content-Type"] == media_type
    assert asked.items() <= (await imported(api, file.content)).items()


async def test_an_export_names_the_field_that_it_needs(api):
    response = await api.post("/v1/analysis/export", json={"format": "mbf", "board": ["1#"]})
    assert refusal(response) == (422, "invalid_request")
    assert response.json()["errors"][0]["field"] == "layout"
