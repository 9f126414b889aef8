"""What a user gets who installs the package and has no checkout: `make check-release`."""

import re
import subprocess
import sys
import tomllib
from pathlib import Path

import httpx
import pytest

from tests.support.api import ok
from tests.support.redis import RedisServer
from tests.support.server import Server

ROOT = Path(__file__).parents[2]
EXTRAS = "pictures", "replays"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    # With no option, build makes the wheel from the source archive, which checks that too.
    subprocess.check_call([sys.executable, "-m", "build", "--outdir", folder, ROOT])
    [wheel] = folder.glob("*.whl")
    return wheel


def lowest_versions():
    """Constraints that hold each dependency to the first release that pyproject.toml allows."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [each for name in EXTRAS for each in project["optional-dependencies"][name]]
    listed = "\n".join([*project["dependencies"], *extras])
    bounds = re.findall(r"^([\w-]+)(?:\[.*\])?>=([\d.]+)", listed, re.MULTILINE)
    return "\n".join(f"{name}=={version}" for name, version in bounds)


@pytest.mark.parametrize("versions", ["pinned", "lowest"])
def test_the_installed_wheel_migrates_plays_analyses_and_serves_the_client(
    wheel, versions, postgres, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    pinned = (ROOT / "constraints.txt").read_text()
    Path("constraints.txt").write_text(pinned if versions == "pinned" else lowest_versions())
    subprocess.check_call([sys.executable, "-m", "venv", "venv"])
    wanted = f"{wheel}[{','.join(EXTRAS)}]"
    subprocess.check_call(["venv/bin/pip", "install", wanted, "-c", "constraints.txt"])

    for database_url in "sqlite:///minesweeper.db", postgres.create_database():
        use_the_service(database_url)
    command = ["venv/bin/minesweeper", "analyze", "-", "--mines=1"]
    assert "50%" in subprocess.check_output(command, input="#1#", text=True)


def use_the_service(database_url):
    settings = {"rate_limits": "on", "trusted_proxies": "127.0.0.1"}
    with (
        RedisServer(Path.cwd()) as redis,
        Server(
            database_url, command=["venv/bin/minesweeper"], redis_url=redis.url, **settings
        ) as server,
        httpx.Client(base_url=server.url, timeout=60) as http,
    ):
        http.headers["Authorization"] = f"Bearer {ok(http.post('/v1/players', json={}))['token']}"
        game = ok(http.post("/v1/games", json={"mode": "expert", "no_guess": True}))
        moves = [{"action": "dig", "x": 3, "y": 3}]
        game = ok(http.post(f"/v1/games/{game['id']}/moves", json={"moves": moves}))["game"]
        position = {"board": game["board"], "mines": game["mines"]}
        assert ok(http.post("/v1/analysis", json=position))["safe_cells"]
        assert ok(http.get("/v1/daily?tz=Asia/Tokyo"))["mines"] == 40
        assert ok(http.get("/openapi.json"))["paths"]
        assert '"type":"player"' in http.get("/v1/players/me/export").text
        problem = http.post("/v1/analysis", json={**position, "symbols": {"a": 0, "b": 0}}).json()
        assert (len(problem["errors"]), "game" in problem) == (1, False)
        picture = (ROOT / "docs/images/game.png").read_bytes()
        assert ok(http.post("/v1/analysis/import", content=picture))["board"]

        web = ROOT / "app/web"
        assert http.get("/").content == (web / "index.html").read_bytes()
        for file in filter(Path.is_file, web.rglob("*")):
            assert http.get(f"/{file.relative_to(web)}").content == file.read_bytes()
        assert http.get("/docs").is_success
        assert "minesweeper_http_requests_total" in http.get("/metrics").text
        assert '"level":"warning"' not in server.log
