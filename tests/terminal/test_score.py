"""`doublenine score`, at the prompt and on a file."""

import json
from pathlib import Path

from doublenine.sheet import Entry, Sheet
from doublenine.terminal.sheet import Scorer
from doublenine.terminal.sheet_files import load, save

KEEP = ("score", "--save", "sheet.csv", "--players")


def totals(run, name="sheet.csv"):
    return json.loads(run("score", name, "--json").out)["totals"]


def test_a_file_is_scored_in_the_shape_of_a_replay(run):
    Path("pips.csv").write_bytes("Kari;Bjørn\r\n0;14\r\n19;5\r\n0;9\r\n".encode("cp1252"))
    result = json.loads(run("score", "pips.csv", "--target", 20, "--json").out)
    assert result["players"] == ["Kari", "Bjørn"]
    blocked = {"ending": "blocked", "winners": [1], "pips": [19, 5], "points": [0, 14]}
    assert (result["rounds"][1], result["totals"], result["winners"]) == (blocked, [23, 14], [0])
    assert "Bjørn scores 19 - 5 = 14" in run("score", "pips.csv").out


def test_an_impossible_round_in_a_file_needs_sure(run):
    Path("pips.csv").write_text("Kari pips,Ola pips\n0,400\n")
    refused = run("score", "pips.csv", "--json")
    assert (refused.status, refused.out) == (1, "")
    assert "line 2 (round 1): Ola has 400 pips" in refused.err
    assert run("score", "pips.csv", "--sure", "--save", "sheet.csv").status == 0
    assert totals(run) == [400, 0]


def test_a_match_from_the_first_question_to_the_history(run):
    typed = [
        "cuba",
        "cuban",
        "Kari & Ola, Them",
        "",
        "k 64",
        "tie",
        "kari & ola 41",
        "again",
        "t 9",
    ]
    shown = run("score", typed=typed).out
    assert "did you mean cuban" in shown
    assert "Kari & Ola win the match: a shut-out" in shown
    assert "Go on with Cuban (Kari & Ola 0, Them 9)?" in run("score", typed=[""]).out
    rows = [line.split() for line in run("score", "--history").out.splitlines()]
    assert ["Ola", "1", "1", "1", "0", "1.0"] in rows
    assert ["Them", "1", "0", "0", "1", "2.0"] in rows


def test_typos_ask_again_doubts_are_put_and_rounds_can_be_changed(run):
    typed = ["0", "x", "12 + 7", "9-8, 3-2"]  # Kari: 19 + 22.
    typed += ["0 200 5", "n", "0 0 9", "per", "ola", "5,19,12"]  # Ola: 9. Kari: 26.
    typed += ["fix 1", "0 10 10", "delete 2", "delete 9", "delete", "undo", "quit"]
    shown = run(*KEEP, "Kari,Ola,Per", typed=typed).out
    for said in ("'x' is not a number", "Ola has 200 pips", "choose Kari or Ola", "no round 9"):
        assert said in shown
    assert totals(run) == [46, 0, 0]


def test_an_unfinished_round_is_saved_and_resumed(run):
    run(*KEEP, "Kari,Ola", "--game", "fives", typed=["kari +10", "o+5", "0"])
    assert totals(run) == [10, 5]
    run("score", "--resume", "sheet.csv", typed=["0 13", "fix 1", "Kari +20", ""])
    assert totals(run) == [35, 0]


def test_the_holder_of_the_double_blank_and_a_bonus_are_asked_for(run):
    run(*KEEP, "Kari,Ola", "--game", "chicken-foot", typed=["0 7", "ola", "4 0", ""])
    assert totals(run) == [4, 57]
    Path("sheet.csv").unlink()
    run(*KEEP, "Us,Them", "--game", "latin", "--rule", "capicu=25", typed=["us 30", "y"])
    assert totals(run) == [55, 0]


def test_a_name_is_not_taken_for_pips(run):
    run(*KEEP, "7B,Ute", typed=["7b 30", "ute 5"])
    assert totals(run) == [30, 5]


def test_no_file_of_the_users_is_written_over(run):
    Path("sheet.csv").write_text("Kari pips,Ola pips,Notes\n0,5,close\n")
    assert run(*KEEP, "Kari,Ola").status == 1
    run("score", "--resume", "sheet.csv", typed=["0 7", "export sheet.csv"])
    assert (totals(run), totals(run, "sheet_2.csv")) == ([5, 0], [12, 0])


def test_names_are_shown_as_text(run):
    Path("pips.csv").write_text("\x1b[2JKari,[bold]Ola\n0,5\n", "utf-8-sig")
    shown = run("score", "--resume", "pips.csv", "--cells", "pips", typed=["5 0"], tty=True).out
    assert "\x1b" not in shown
    assert "[bold]Ola went out" in shown


def test_a_round_written_by_another_terminal_is_kept(tmp_path, monkeypatch):
    path = tmp_path / "sheet.csv"

    def keys():
        save(load(path).add(Entry.left(0, 20)), path)
        yield from ("7 0", "quit")

    typed = keys()
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    Scorer(Sheet.new(["Kari", "Ola"]), path).run()
    assert load(path).totals == (20, 7)


def test_q_quits_unless_it_may_be_a_player(run):
    assert "Kari scores" not in run("score", "--players", "Kari,Ola", typed=["q", "0 5"]).out
    assert "Quim wins" in run("score", "--game", "bergen", "--players", "Quim,Ola", typed=["q"]).out


def test_a_record_is_sent_on_to_replay(run):
    status, _, err = run("score", "match.toml")
    assert (status, "doublenine replay" in err) == (1, True)
