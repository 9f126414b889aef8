"""Generates each mobile client as docs/clients.md says, and runs its example on a real server.

The generated code is not edited. It is built without a package manager, so stand_ins/ supplies
what Debian and the SDKs lack of its libraries: see "What is tested" on that page.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from app import engine, solver
from tests.support.api import running_app
from tests.support.programs import require
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples/mobile"
STAND_INS = Path(__file__).with_name("stand_ins")
JARS = [Path(f"/usr/share/java/{name}.jar") for name in ("gson", "okhttp", "okio")]


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    # These programs end before Java's optimising compiler would pay off.
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")


@pytest.fixture
async def check_example(sqlite_url, clock):
    """Runs a command on a server whose expert leaderboard has two pages, and a time over 2³¹ ms."""
    async with running_app(sqlite_url, clock) as api:
        for name, seconds in [("Ada", 100), ("艾达", 200), ("Cy", 3_000_000)]:
            player = await api.sign_up(name)
            await player.win(await player.new_game("expert"), clock, seconds)
    board = engine.seeded_game(engine.CLASSIC_SIZES["expert"], "friday").board

    def check(*command):
        with Server(sqlite_url) as server:
            arguments = [server.url, ROOT / "docs/images/game.png"]
            printed = subprocess.check_output([*command, *arguments], encoding="utf-8", timeout=300)
        assert printed.splitlines() == [
            "Signed up: Zoë",
            f"Dug {len(solver.analyze(board, 99).safe_cells)} safe cells: playing",
            "Daily: won, streak 1",
            "1. Ada: 100000 ms",
            "2. 艾达: 200000 ms",
            "3. Cy: 3000000000 ms",
            "Screenshot: 30x16, density 0.2",
            "Refused: game_over, as the game is won",
        ]

    return check


def generate(generator):
    require("java")
    shutil.copy(ROOT / "openapi.yaml", ".")
    page = (ROOT / "docs/clients.md").read_text(encoding="utf-8")
    [command] = re.findall(rf"^\$ (openapi-generator-cli .* -g {generator} .*)", page, re.MULTILINE)
    program, *arguments = command.split()
    subprocess.run([Path(sys.executable).with_name(program), *arguments], check=True)
    return Path("client").absolute()


def test_dart(check_example):
    dart = require("dart")
    folders = {folder.name: folder for folder in STAND_INS.glob("dart/*")}
    folders["minesweeper"] = generate("dart") / "lib"
    packages = [{"name": name, "rootUri": folder.as_uri()} for name, folder in folders.items()]
    Path("packages.json").write_text(json.dumps({"configVersion": 2, "packages": packages}))
    check_example(dart, "--enable-asserts", "--packages=packages.json", EXAMPLES / "main.dart")


def test_kotlin(check_example):
    kotlinc = require("kotlinc")
    assert all(jar.exists() for jar in JARS), "Install libgoogle-gson-java and libokhttp-java."
    sources = [generate("kotlin") / "src/main", STAND_INS / "kotlin", EXAMPLES / "Main.kt"]
    classes = os.pathsep.join(map(str, JARS))
    options = [
        "-J-Xmx2g",
        "-Xno-optimize",
        "-nowarn",
        "-include-runtime",
        "-cp",
        classes,
        "-d",
        "main.jar",
    ]
    subprocess.run([kotlinc, *options, *sources], check=True)
    classes += f"{os.pathsep}main.jar"
    check_example(
        "java", "-Dstdout.encoding=UTF-8", "-Dfile.encoding=UTF-8", "-cp", classes, "MainKt"
    )


def test_swift(check_example):
    sources = list(generate("swift6").glob("Sources/**/*.swift"))
    assert "GamePage.swift" in [source.name for source in sources]
    if not shutil.which("swiftc"):
        pytest.skip("The Swift client was generated, but not run: swiftc is not installed")
    swiftc = ["swiftc", "-swift-version", "6", "-whole-module-optimization"]
    library = ["-module-name", "Minesweeper", "-emit-module", "-emit-library", "-static"]
    subprocess.run([*swiftc, *library, *sources], check=True)
    subprocess.run([*swiftc, "-I.", "-L.", "-lMinesweeper", EXAMPLES / "main.swift"], check=True)
    check_example("./main")
