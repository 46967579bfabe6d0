"""What reaches the terminal."""

import re

import pytest
from rich.cells import cell_len

from tests.generators import GAME_NAMES
from tests.terminal.tables import saved, screens

CROWDED = {"block": 11, "mexican-train": 8, "chicken-foot": 10, "cyprus": 7}


def one_round(game, players):
    seats = ",".join(["Kari", *["bot:greedy"] * (players - 1)])
    return "play", "--game", game, "--seats", seats, "--rule", "rounds=1", "--seed", 3


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_screen_of_a_round_fits_80_by_24(run, game):
    larger = ["--rule", "set=12"] if game == "mexican-train" else []
    arguments = one_round(game, CROWDED.get(game, 4))
    status, out, _ = run(*arguments, *larger, typed=["1"] * 99, tty=True)
    painted = [screen for screen in screens(out) if len(screen) > 1]
    assert (status, len(painted) > 10) == (0, True)
    for screen in painted:
        assert len(screen) <= 24
        assert max(map(cell_len, screen)) <= 80
        assert "round 1" in screen[0]
    assert "Press Enter to finish" in painted[-1][-1]


@pytest.mark.parametrize(("columns", "lines"), [(40, 12), (20, 5), (160, 50)])
def test_other_sizes_of_terminal_play_too(run, monkeypatch, columns, lines):
    monkeypatch.setenv("COLUMNS", str(columns))
    monkeypatch.setenv("LINES", str(lines))
    _, out, _ = run(*one_round("block", 5), typed=["1"] * 99, tty=True)
    assert all(cell_len(row) <= columns for screen in screens(out) for row in screen[:-1])
    assert "the match." in out


def test_the_screen_has_the_ends_the_hand_the_counts_and_the_passes(run):
    arguments = saved(("9-9 9-4 9-2 1-0", "7-7 4-1 2-1 5-5"), "9-9 pass")
    screen = "\n".join(screens(run(*arguments, tty=True).out)[-1])
    assert re.search(r"Ola +0 pts +4 tiles passed on 9", screen)
    assert "Ends: 9, 9" in screen
    assert re.search(r"1:9-4 +2:9-2 +1-0", screen)
    assert "● ● ●" in screen


@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_between_two_people_all_is_wiped_and_no_hand_shows_until_enter(run, flags):
    _, out, _ = run(*saved(bots=()), *flags, typed=["", "1", "", "1"], tty=True)
    assert "\x1b[3J" not in out, "the scrollback is the user's"
    _, _, karis, olas, again, _ = out.split("\x1b[2r")
    for turn, own, other in [(karis, "8-2", "6-0"), (olas, "6-0", "8-2"), (again, "", "6-0")]:
        cover, _, rest = turn.partition("press Enter to see your hand")
        assert not re.search("8-2|6-0", cover)
        assert own in rest
        assert other not in rest
    assert out.index("\x1b[?1049h") < out.index("8-2") < out.index("\x1b[?1049l")


def test_two_people_are_refused_where_a_hand_cannot_be_hidden(run, monkeypatch, tmp_path):
    monkeypatch.setenv("TERM", "dumb")
    status, out, err = run("play", "--seats", "Kari,Ola", tty=True)
    assert (status, out) == (1, "")
    assert "cannot be cleared" in err
    assert not list(tmp_path.rglob("*.toml"))
    assert run("play", "--seats", "Kari,bot:easy", tty=True).status == 0


def test_no_color_leaves_the_playable_tiles_marked(run, monkeypatch):
    assert re.search(r"\x1b\[[0-9;]*m", run(*saved(), tty=True).out)
    monkeypatch.setenv("NO_COLOR", "1")
    _, out, _ = run(*saved(), tty=True)
    assert not re.search(r"\x1b\[[0-9;]*m", out)
    assert "1:9-9" in out


@pytest.mark.parametrize("tty", [True, False])
@pytest.mark.parametrize("told_by", ["flag", "encoding", "locale"])
def test_an_ascii_terminal_gets_ascii(run, monkeypatch, tty, told_by):
    if told_by == "locale":
        monkeypatch.setenv("LC_ALL", "C")
    arguments = [*saved(names=("Bjørn", "José")), *["--ascii"] * (told_by == "flag")]
    encoding = "ascii" if told_by == "encoding" else "utf-8"
    _, out, _ = run(*arguments, typed=["1"] * 6, tty=tty, encoding=encoding)
    assert out.isascii()
    assert all(part in out for part in ("Bjorn", "Jose", "o o o"))


def test_plain_is_sentences_and_nothing_else_even_on_a_terminal(run):
    _, out, _ = run(*one_round("mexican-train", 3), "--plain", typed=["1"] * 99, tty=True)
    assert re.findall(r"[^\w\s.,:;?'()/\\~-]", out) == []
    assert "Your train ends in" in out


@pytest.mark.parametrize("tty", [True, False])
def test_names_are_text(run, tty):
    names = ("[red]x[/]:smile:", "\x1b]0;x\x07\x9b\u202e\n")
    arguments = saved(names=names, target=1)
    played = run(*arguments, typed=["1"] * 9, tty=tty).out
    for out in (played, run("replay", "match.toml", tty=tty).out):
        assert "[red]x[/]:smile:" in out
        assert r"\x1b]0;x\x07\x9b\u202e\n" in out
        assert not re.search("\x1b]|[\x07\x9b\u202e]", out)


def test_draws_in_a_row_are_told_together_and_only_your_own_are_named(run):
    hands, boneyard = ("9-9 1-1", "7-6 7-5"), "8-7 9-2 3-0 2-0"
    _, out, _ = run(*saved(hands, "9-9", stuck="draw", boneyard=boneyard), tty=True)
    assert "Ola drew 2 tiles. Ola played 9-2. Kari drew 3-0 and 2-0." in "".join(screens(out)[-1])
    assert "8-7" not in out
