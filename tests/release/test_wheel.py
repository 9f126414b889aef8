"""What a user gets who installs the package and has no checkout: `make check-release`.

The git URL gives the last commit, and the wheel gives the files as they are now.
"""

import json
import re
import subprocess
import sys
import tomllib
import zipfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.formats.recording import evf
from tests.support.api import ok, refusal
from tests.support.redis import RedisServer
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
# Each extra, and a file that needs it.
EXTRAS = {
    "pictures": (ROOT / "docs/images/game.png").read_bytes(),
    "replays": evf(["*...", "....", "...*"], [("left", 3, 0), ("left", 0, 2)]),
}


def built_wheel():
    # With no option, build makes the wheel from the source archive, which checks that too.
    subprocess.check_call([sys.executable, "-m", "build", "--outdir", "dist", ROOT])
    [wheel] = Path("dist").absolute().glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {"py.typed", "LICENSE"} <= {Path(name).name for name in archive.namelist()}
    return wheel.as_uri()


def lowest_versions():
    """Constraints that hold each dependency to the first release that pyproject.toml allows."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [each for name in (*EXTRAS, "bots") for each in project["optional-dependencies"][name]]
    listed = "\n".join([*project["dependencies"], *extras])
    bounds = re.findall(r"^([\w-]+)(?:\[.*\])?>=([\d.]+)", listed, re.MULTILINE)
    return "\n".join(f"{name}=={version}" for name, version in bounds)


def install(requirement):
    """Skips compiling to bytecode, which takes longer than all the rest."""
    pip = [sys.executable, "-m", "pip", "--python=venv/bin/python", "--disable-pip-version-check"]
    subprocess.check_call([*pip, "install", "--no-compile", "-c", "constraints.txt", requirement])


@pytest.mark.parametrize(("source", "versions"), [("git", "pinned"), ("wheel", "lowest")])
def test_the_installed_package_migrates_plays_analyses_and_serves_the_client(
    source, versions, postgres, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    pinned = (ROOT / "constraints.txt").read_text()
    Path("constraints.txt").write_text(pinned if versions == "pinned" else lowest_versions())
    subprocess.check_call([sys.executable, "-m", "venv", "--without-pip", "venv"])
    # The pip that comes with Python 3.11 takes no git URL that lacks a host.
    url = built_wheel() if source == "wheel" else f"git+file://localhost{ROOT}"

    install(f"minesweeper-api @ {url}")
    command = ["venv/bin/minesweeper", "analyze", "-", "--mines=1"]
    assert "50%" in subprocess.check_output(command, input="#1#", text=True)
    arena = ["venv/bin/minesweeper", "arena", "safest", "--mode=beginner", "--games=20", "--json"]
    assert "[bots]" in subprocess.run(arena, capture_output=True, text=True).stderr
    with service("sqlite:///minesweeper.db") as http:
        for extra, file in EXTRAS.items():
            answer = http.post("/v1/analysis/import", content=file)
            assert refusal(answer) == (415, "unsupported_format")
            assert f"[{extra}]" in answer.json()["detail"]

    install(f"minesweeper-api[{','.join(EXTRAS)},bots] @ {url}")
    assert json.loads(subprocess.check_output(arena))["players"]["safest"]["wins"] > 10
    with service(postgres.create_database()) as http:
        for file in EXTRAS.values():
            assert ok(http.post("/v1/analysis/import", content=file))["format"]
    picture = ROOT / "docs/images/game.png"
    assert "%" in subprocess.check_output([*command[:2], picture, "--mines=99"], text=True)


@contextmanager
def service(database_url):
    """A client of the installed server, which has been put through all that needs no extra."""
    settings = {"rate_limits": "on", "trusted_proxies": "127.0.0.1"}
    with (
        RedisServer(Path.cwd()) as redis,
        Server(
            database_url, command=["venv/bin/minesweeper"], redis_url=redis.url, **settings
        ) as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        token = ok(http.post("/v1/players", json={}))["token"]
        http.headers["Authorization"] = f"Bearer {token}"
        game = ok(http.post("/v1/games", json={"mode": "expert", "no_guess": True}))
        moves = [{"action": "dig", "x": 3, "y": 3}]
        with connect(f"{server.url.replace('http', 'ws')}/v1/socket", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": token}))
            socket.send(
                json.dumps({"type": "moves", "id": "k", "game_id": game["id"], "moves": moves})
            )
            assert [json.loads(socket.recv(60))["type"] for _ in "ab"] == ["welcome", "result"]
        game = ok(http.get(f"/v1/games/{game['id']}"))
        assert ok(http.post("/v1/puzzles/next", json={}))["board"]
        position = {"board": game["board"], "mines": game["mines"]}
        assert ok(http.post("/v1/analysis", json=position))["safe_cells"]
        assert ok(http.get("/v1/daily?tz=Asia/Tokyo"))["mines"] == 40
        assert ok(http.get("/openapi.json"))["paths"]
        assert '"type":"player"' in http.get("/v1/players/me/export").text
        problem = http.post("/v1/analysis", json={**position, "symbols": {"a": 0, "b": 0}}).json()
        assert (len(problem["errors"]), "game" in problem) == (1, False)

        web = ROOT / "app/web"
        assert http.get("/").content == (web / "index.html").read_bytes()
        for file in filter(Path.is_file, web.rglob("*")):
            assert http.get(f"/{file.relative_to(web)}").content == file.read_bytes()
        assert http.get("/docs").is_success
        assert "minesweeper_http_requests_total" in http.get("/metrics").text
        yield http
        assert '"level":"warning"' not in server.log
