"""What a new user does: install with pip alone, somewhere else, and play."""

import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[2]
SCRIPTS = "Scripts" if os.name == "nt" else "bin"


def run(*command, cwd):
    done = subprocess.run(
        command, cwd=cwd, capture_output=True, text=True, stdin=subprocess.DEVNULL
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def repository(folder):
    """The project's files as they are now, committed afresh."""
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(None, listed.split("\0")):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run("git", *author, "commit", "--no-gpg-sign", "-m", "All", cwd=folder)
    return folder


def assert_it_plays(doublenine, folder):
    folder.mkdir()
    seats = ("--seats", "bot:heaviest,bot:random")
    run(doublenine, "play", *seats, "--seed", "1", "--save", "match.toml", "--plain", cwd=folder)
    replayed = json.loads(run(doublenine, "replay", "match.toml", "--json", cwd=folder))
    assert max(replayed["totals"]) >= 100

    command = [doublenine, "serve", "--port", "0", "--database", "sqlite:///rooms.db"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://[\w.]+:\d+", server.stdout.readline())[0]
            with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
                script = re.search(r'<script[^>]* src="([^"]+)"', client.get("/").text)[1]
                assert "javascript" in client.get(script).headers["content-type"]
                assert client.post("/api/rooms", json={}).json()["token"]
        finally:
            server.terminate()


@pytest.mark.timeout(900)
def test_a_git_url_and_the_wheel_built_from_the_sdist_each_play(tmp_path, monkeypatch):
    monkeypatch.delenv("DOUBLENINE_STATIC", raising=False)
    source = repository(tmp_path / "source")
    venv.create(tmp_path / "venv", with_pip=True)
    python, doublenine = (tmp_path / "venv" / SCRIPTS / name for name in ("python", "doublenine"))
    pip_install = (python, "-m", "pip", "install", "--no-compile")

    run(*pip_install, f"git+{source.as_uri()}", cwd=tmp_path)
    assert_it_plays(doublenine, tmp_path / "from-git")

    # With no options, `build` makes the sdist and then makes the wheel from that.
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", source, cwd=tmp_path)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    run(*pip_install, "--force-reinstall", "--no-deps", wheel, cwd=tmp_path)
    assert_it_plays(doublenine, tmp_path / "from-wheel")
