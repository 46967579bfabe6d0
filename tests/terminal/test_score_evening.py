"""A real evening at the score sheet's prompt."""

from pathlib import Path

from doublenine.sheet import Adjustment
from doublenine.sheet import sheet as sheets
from doublenine.sheet.people import folded
from doublenine.terminal.sheet_files import load

KEEP = ("score", "--save", "sheet.csv", "--players")


def kept():
    return load(Path("sheet.csv"))


def test_people_come_sit_out_and_leave_and_it_all_survives_a_resume(run):
    typed = ["12 30 0", "leave per", "arrive Åse", "", "sit out ola", "0 4"]
    typed += ["penalty ase 10 knocked; then played", "undo", "penalty ase 5 misdeal"]
    shown = run(*KEEP, "Kari,Ola,Per", "--game", "mexican-train", typed=typed).out
    assert "Åse starts on [30]" in shown
    assert "Round 2 (Kari, Åse)>" in shown
    assert kept().entries[2].adjustments == (Adjustment(3, 5, "misdeal"),)
    run("score", "--resume", "sheet.csv", typed=["- 0 - 6", "fix 2", "", "0 9"])
    assert (kept().totals, kept().gone) == ((18, 39, 0, 50), (2,))
    assert kept().entries[2].absent == (0,)


def test_a_named_set_takes_its_bonuses_and_asks_who_blocked(run):
    typed = ["kari +25", "10 12 14 5", "per", "again Kari, Per, Ola, Åse"]
    shown = run(*KEEP, "Kari,Ola,Per,Åse", "--house-rules", "dominican", typed=typed).out
    assert "Who laid the last tile?" in shown
    assert kept().totals == (25, 41, 25, 41)
    assert load(Path("sheet_2.csv")).side_names == ("Kari & Ola", "Per & Åse")


def test_the_bonus_for_going_out_may_be_typed_as_it_is_written(run):
    rules = ("--game", "mexican-train", "--rule", "out_bonus=10")
    shown = run(*KEEP, "Kari,Ola", *rules, typed=["-10 7", "-9 7", "3 0", "bonus kari"]).out
    assert "'-9' is not a number" in shown
    assert "is not a bonus or a penalty" in shown
    assert kept().totals == (-7, -3)


def test_the_history_has_head_to_head_and_points(run):
    run("score", "--players", "Lázaro,Ola", "--target", 30, typed=["ola 5", "lazaro 30"])
    run("score", "--players", "LAZARO,Ola", "--target", 30, typed=["ola 40"])
    rows = [line.split() for line in run("score", "--history").out.splitlines()]
    assert ["ola", "against", "lazaro", "1", "1", "45", "30"] in [
        list(map(folded, r)) for r in rows
    ]
    assert ["Ola,", "Block", "1", "1", "22.5"] in rows


def test_a_long_evening_scores_each_round_once(run, monkeypatch):
    calls, scored = [], sheets.scored
    monkeypatch.setattr(sheets, "scored", lambda *given: calls.append(1) or scored(*given))
    run(*KEEP, "Kari,Ola", "--target", 1000, typed=["0 1"] * 100)
    assert len(calls) == 100


def test_an_early_end_counts_the_penalty_survives_a_resume_and_can_be_taken_back(run):
    shown = run(*KEEP, "Fay,Gus", typed=["fay 20", "gus 15", "penalty fay 10", "end"]).out
    assert "Gus wins the match" in shown
    assert (kept().totals, kept().winners) == ((10, 15), (1,))
    shown = run("score", "--resume", "sheet.csv", typed=["play on", "last"]).out
    assert "This is the last round" in shown
    run("score", "--resume", "sheet.csv", typed=["fay 6"])
    assert (kept().totals, kept().winners) == ((16, 15), (0,))
