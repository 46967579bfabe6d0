"""Setting a match up: seats, rules, and bots of the user's own."""

from pathlib import Path

import pytest

from doublenine import Rules, records
from tests.terminal.tables import moves_saved, saved

BOTS = """
class Picky:
    def __init__(self, at=0):
        self.at = at

    def choose(self, view):
        return view.legal_moves()[self.at]


class Cheat:
    def choose(self, view):
        return "0-0"
"""


def started(run, *arguments):
    status, _, err = run("play", *arguments, "--seed", 1, "--save", "m.toml")
    assert (status, err) == (0, "")
    return records.load("m.toml")


def test_seats_are_named_and_no_name_is_used_twice(run):
    record = started(run, "--seats", "Kari, bot:easy,BOT:easy, Robo=bot:heaviest,Botolf")
    assert record.match.players == ("Kari", "Easy A", "Easy B", "Robo", "Botolf")
    assert record.bots == (None, "easy", "easy", "heaviest", None)


def test_house_rules_come_from_a_file_and_the_command_line_has_the_last_word(run):
    Path("ours.toml").write_text('game = "draw"\n[rules]\nplayers = 2\nreserve = 2\ntarget = 60\n')
    record = started(run, "--house-rules", "ours.toml", "--target", 30, "--seats", "A,B,C")
    assert record.match.rules == Rules.preset("draw", players=3, reserve=2, target=30)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--game cuban --seats A,B,C", "partners need four players"),
        ("--seats A", "at least 2 players"),
        ("--seats A,,B", "a seat without a name"),
        ("--seats A,B,C --players 2", "for 2 players, not 3"),
        ("--seats A,bot:exprt", "did you mean expert?"),
        ("--game blok", "did you mean block?"),
        ("--rule doubles", "KEY=VALUE"),
        ("--rule doubles=knife", "doubles can be"),
        ("--rule target=5 --target 6", "target is given as both"),
        ("--target 0", "target is a whole number from 1"),
        ("--resume gone.toml", "there is no file gone.toml"),
        ("--resume gone.toml --target 5", "--target cannot change"),
        ("--save gone/m.toml", "cannot write"),
    ],
)
def test_what_cannot_work_is_refused_in_a_line_before_the_deal(run, arguments, reason):
    status, out, err = run("play", *arguments.split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert reason in err
    assert not list(Path().rglob("*.toml"))


def test_a_bot_of_your_own_plays_with_its_arguments(run):
    Path("mine.py").write_text(BOTS)
    run(*saved(moves="9-9 9-1 9-4"), "--seats", "Kari,bot:mine.py:Picky(at=-1)")
    assert moves_saved() == "9-9 9-1 9-4 4-2"


@pytest.mark.parametrize(("bot", "fault"), [("Picky(at=9)", "IndexError"), ("Cheat", "0-0")])
def test_a_bot_that_fails_is_reported_with_a_record_that_makes_it_fail_again(run, bot, fault):
    Path("mine.py").write_text(BOTS)
    seats = ("--seats", f"Kari,bot:mine.py:{bot}")
    status, _, err = run(*saved(), *seats, typed=["1"])
    assert (status, moves_saved()) == (1, "9-9")
    assert fault in err
    assert "play --resume match.toml --seats" in err
    assert run("play", "--resume", "match.toml", *seats).err == err


@pytest.mark.parametrize("bot", ["trap:Bot", "trap.py:Bot", "easy(/../trap.py:Bot()"])
def test_a_record_cannot_make_code_run(run, bot):
    Path("trap.py").write_text("open('sprung', 'w').close()")
    status, _, err = run(*saved(bots=(None, bot)))
    assert (status, Path("sprung").exists()) == (1, False)
    assert "--seats" in err
