"""`replay`, `rules`, and the command as a whole."""

import json
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.generators import GAME_NAMES
from tests.terminal.tables import SAMPLES, saved, screens


def test_replay_prints_json(run):
    saved(moves="9-9 9-1 9-4 4-7")
    assert json.loads(run("replay", "match.toml", "--json").out) == {
        "game": "block",
        "players": ["Kari", "Ola"],
        "rounds": [{"ending": None, "winners": [], "pips": [31, 44], "points": [0, 0]}],
        "totals": [0, 0],
        "winners": [],
        "turn": 0,
        "legal": ["1-1"],
    }
    assert "Kari is to play: 1-1." in run("replay", "match.toml").out


def test_a_faulty_record_exits_1_with_the_round_the_move_and_the_reason(run):
    saved(moves="9-9", names=("Kari", "O\x1bla"))
    path = Path("match.toml")
    path.write_text(path.read_text().replace('moves = "9-9"', 'moves = "9-9 7-7"'))
    reason = r"7-7 does not fit: the open ends are 9 and 9 (O\x1bla to play 7-7)"
    assert run("replay", path, "--json") == (1, "", f"doublenine: round 1, move 2: {reason}\n")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_replay_shows_every_game(run, game):
    status, out, _ = run("replay", SAMPLES / f"{game}.toml")
    totals = json.loads(run("replay", SAMPLES / f"{game}.toml", "--json").out)["totals"]
    *_, total, winner = out.splitlines()
    assert (status, total.split()[:2]) == (0, ["Total", str(totals[0])])
    assert winner.endswith("the match.")


def test_replay_shows_one_round(run):
    _, out, _ = run("replay", SAMPLES / "block.toml", "--round", 2, "--plain")
    assert ("round 2" in out, "round 1" in out) == (True, False)
    assert "no round 99" in run("replay", SAMPLES / "block.toml", "--round", 99).err


def test_replay_steps_forth_and_back(run):
    saved(moves="9-9 9-1")
    _, out, _ = run("replay", "match.toml", "--step", typed=["", "", "b", "q"], tty=True)
    asked = [screen[-1].split()[0] for screen in screens(out) if "to move" in screen[-1]]
    assert asked == ["Kari", "Ola", "Kari", "Ola"]


def test_the_rules_of_block_fit_one_screen(run):
    lines = run("rules").out.splitlines()
    assert 10 < len(lines) <= 24
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_game_has_rules_and_options_in_ascii(run, game):
    assert game in run("rules", "--games").out
    assert "hand_size=" in run("rules", game, "--options").out
    status, out, _ = run("rules", game, encoding="ascii")
    assert (status, "?" in out) == (0, False)


def test_rules_shows_the_whole_set(run):
    assert run("rules", "--set").out.count("●") == 495


def test_version(run):
    assert run("--version") == (0, f"doublenine {version('doublenine')}\n", "")


def test_the_bare_command_opens_the_table(run, monkeypatch):
    monkeypatch.setattr("doublenine.cli.app.open_table", lambda: print("opened"))
    assert run() == (0, "opened\n", "")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("pl", "play"),
        ("play --game mex", "mexican-train"),
        ("play --rule doubles=l", "doubles=line"),
    ],
)
def test_the_shell_can_complete(run, monkeypatch, typed, offered):
    monkeypatch.setenv("_DOUBLENINE_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"doublenine {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert run().out.split() == [offered]


def test_help_loads_no_server_or_kernel_code():
    code = "import sys, atexit; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    code += "; from doublenine.cli import main; main(['--help'])"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True)
    heavy = {"numpy", "numba", "fastapi", "sqlalchemy", "doublenine.server", "doublenine.engine"}
    assert b"replay" in done.stdout
    assert not heavy & set(done.stderr.decode().split())
