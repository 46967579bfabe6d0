"""House rules and positions at the terminal table."""

from pathlib import Path

import pytest

from doublenine import records
from doublenine.rules.games.named import NAMED

MATADOR = """title = "Påske"
game = "matador"
players = ["Kari", "Ola"]
bots = ["", "heaviest"]
[rules]
hand_size = 2
keep_matadors = true
[[round]]
position = "table 9-9; hands 7-3 5-4, 8-8"
boneyard = "6-5"
"""


@pytest.mark.parametrize("name", NAMED)
def test_a_named_set_plays_a_whole_match(run, name):
    seats = ",".join(["bot:heaviest"] * 4)
    done = run("play", "--house-rules", name, "--seats", seats, "--seed", 1, "--save", "m.toml")
    match = records.load("m.toml").match
    assert (done.status, match.is_over, match.rules.changes) == (0, True, NAMED[name].options)


def test_a_record_from_a_position_is_played_on_and_keeps_its_title(run):
    Path("m.toml").write_text(MATADOR, encoding="utf-8")
    done = run("play", "--resume", "m.toml", "--plain", typed=["rules", "draw", "quit"])
    assert "draw to keep your matadors" in done.out
    assert "you may keep them and draw instead" in done.out
    assert "Kari drew 6-5" in done.out
    record = records.load("m.toml")
    assert (record.about, len(record.match.round.hands[0])) == ({"title": "Påske"}, 3)
    assert run("replay", "m.toml", "--step", typed=["", ""]).status == 0
    assert not Path("m-original.toml").exists()


def test_a_note_on_a_round_is_not_lost_by_playing_on(run):
    Path("m.toml").write_text(MATADOR + 'note = "stuck"\n', encoding="utf-8")
    run("play", "--resume", "m.toml", typed=["quit"])
    assert "stuck" in Path("m-original.toml").read_text(encoding="utf-8")


def test_a_penalty_is_not_shown_as_a_gain(run):
    text = 'game = "chicken-foot"\n[rules]\nhand_size = 1\nout_bonus = 10\n[[round]]\n'
    Path("m.toml").write_text(text + 'hands = ["9-9", "4-0"]\nmoves = "9-9"', encoding="utf-8")
    shown = run("replay", "m.toml").out
    assert ("-10" in shown, "+4" in shown) == (True, False)
