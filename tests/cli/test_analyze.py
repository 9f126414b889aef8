import io
import json
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from app import formats
from app.cli import main
from app.engine import Cell
from app.formats import Reading
from app.solver import advise, analyze


@pytest.fixture
def run(tmp_path, capsys):
    def run(text, *options):
        file = tmp_path / "position.txt"
        file.write_text(text)
        status = main(["analyze", str(file), *options])
        return status, *capsys.readouterr()

    return run


def test_the_heatmap_reads_without_colour(run):
    _, output, _ = run("01##F\n01###\n", "--mines", "1")
    assert [line.rstrip() for line in output.splitlines()] == [
        r"y\x|   0    1    2    3    4",
        r"  0|   .    1  50%   0%*  0%F",
        r"  1|   .    1  50%   0%*  0%*",
        "",
        "Safest (*), at 0%: (3,0) (4,0) (3,1) (4,1)",
        "Proven: 4 safe, 0 mines.",
        "Flags (F) on safe cells: (4,0)",
    ]


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_it_says_no(run, monkeypatch, no_color, coloured):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("NO_COLOR", no_color)
    assert ("\x1b[" in run("2x1x1\n1H")[1]) is coloured


def test_json_is_the_whole_analysis(run):
    _, output, _ = run("1x*\n1xx", "--mines=2", "--symbols=x:H,*:F", "--trust-flags", "--json")
    assert json.loads(output) == analyze(["1#F", "1##"], 2, trust_flags=True).as_dict()


def test_svg_from_standard_input(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("#1#".encode("utf-16"))))
    assert main(["analyze", "-", "--mines=1", "--svg"]) == 0
    assert "50%" in ElementTree.fromstring(capsys.readouterr().out).itertext()


def test_an_analysis_imports_neither_the_service_nor_numbas_compiler():
    script = "import sys, app.cli; app.cli.main(); print(*sys.modules)"
    command = [sys.executable, "-c", script, "analyze", "-", "--mines=1", "--json"]
    done = subprocess.run(command, input="1#", capture_output=True, text=True, check=True)
    unneeded = {"asyncio", "pydantic", "sqlalchemy", "rich", "numba.np.arraymath"}
    assert (unneeded & set(done.stdout.split()), done.stderr) == (set(), "")


def test_symbols_may_start_with_a_minus(run):
    assert run("1,-1", "--mines", "1", "--symbols", "-1:H")[0] == 0


@pytest.mark.parametrize(
    ("text", "says"),
    [("2x1x1\n1?", "column 1"), ("1#", "total"), ("2x1x1\n2#", "(0, 0)"), ("#" * 2**23, "bytes")],
    ids=["symbol", "no total", "impossible", "huge"],
)
def test_a_bad_file_gets_one_line_with_the_cause(run, text, says):
    status, output, error = run(text)
    assert (status, output) == (1, "")
    assert says in error.splitlines()[-1]


def test_a_missing_file_is_named(capsys):
    assert main(["analyze", "nowhere.txt"]) == 1
    assert capsys.readouterr().err.startswith("minesweeper: Cannot read nowhere.txt")


def test_part_of_a_board_takes_a_density(run):
    _, output, _ = run("2#\n##", "--density", "0.2", "--cropped", "top,left", "--json")
    expected = analyze(["2#", "##"], density=0.2, cropped=["top", "left"])
    assert json.loads(output) == expected.as_dict()


def test_a_cropped_board_without_a_density_says_what_to_add(run):
    status, _, error = run('{"board": ["1#"], "cropped": ["left"]}')
    assert (status, "cut off (left)" in error, "--density 0.21" in error) == (1, True, True)
    assert run('{"board": ["1#"], "cropped": ["left"]}', "--cropped=none", "--mines=1")[0] == 0


def test_advice_follows_the_heatmap(run):
    _, output, _ = run("1###\n1###", "--mines=2", "--advice", "--candidates=2")
    advice = advise(["1###", "1###"], 2)
    dig, first, _ = output.splitlines()[-3:]
    assert dig == f"Dig ({advice.cell.x},{advice.cell.y}). {advice.text}"
    assert first.startswith(f"  ({advice.cell.x},{advice.cell.y}) mine ")


def test_part_of_a_board_proves_nothing_from_its_cut_sides(run):
    part = "##323F\n##3##3\n#####F\n2##1#F\n"
    as_whole = json.loads(run(part, "--density=0.2", "--cropped=none", "--json")[1])
    by_default = json.loads(run(part, "--density=0.2", "--json")[1])
    assert {"x": 1, "y": 2} in as_whole["safe_cells"]
    assert {"x": 1, "y": 2} not in by_default["safe_cells"]
    assert "may go on past every side" in by_default["warnings"][0]


def test_a_cell_that_may_be_misread_proves_nothing(run, monkeypatch):
    doubted = Reading(format="png", board=["1#1#"], mines=1, uncertain_cells=[Cell(0, 0)])
    monkeypatch.setattr(formats, "read", lambda *_, **__: doubted)
    answer = json.loads(run("", "--json")[1])
    assert answer["safe_cells"] == [{"x": 0, "y": 0}]
    assert "taken as covered: (0,0)" in run("")[1]
