import json
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

import pytest

from doublenine import DominoError, Position, Rules
from doublenine.analysis.coach.puzzles import daily, library, making
from doublenine.analysis.coach.verdicts import weigh
from doublenine.analysis.margins import tolerance
from training.puzzles import GAMES


def test_the_library_has_300_different_puzzles_of_four_games_and_three_grades():
    assert len({puzzle.id for puzzle in library()}) == len(library()) >= 300
    assert Counter(puzzle.game for puzzle in library()).keys() == set(GAMES)
    assert {puzzle.grade for puzzle in library()} == {1, 2, 3}
    for puzzle in library():
        moves = [str(move) for move in Position.parse(puzzle.position).legal_moves()]
        assert puzzle.best in moves
        assert len(moves) > 1


def test_the_answers_stand_on_deals_that_they_have_never_met():
    for puzzle in library()[::13]:
        view = Position.parse(puzzle.position).view()
        best, *others = weigh(view, seed="test", effort=0.5).moves
        assert str(best.move) == puzzle.best
        assert min(other.loss.mean for other in others) > tolerance(view.rules)


def test_every_puzzle_has_its_day_before_any_returns():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(len(library()))]
    assert {daily(day) for day in days} == set(library())


@pytest.mark.parametrize("game", ["block", "mexican-train"])
def test_the_command_makes_records_whose_hint_is_the_answer(run, game):
    asked = ("puzzles", "--game", game, "--seed", "4", "--json", "--count")
    found = json.loads(run(*asked, "2").out)
    assert len(found) == 2
    assert json.loads(run(*asked, "1").out) == found[:1]
    for puzzle in found:
        Path("puzzle.toml").write_text(puzzle["record"], encoding="utf-8")
        best, next_best, *_ = json.loads(run("hint", "puzzle.toml", "--json").out)["moves"]
        assert (best["move"], next_best["verdict"]) == (puzzle["best"], "worse")
        assert next_best["loss"] == pytest.approx(puzzle["gap"], abs=0.051)


def test_the_answers_come_after_all_the_puzzles(run):
    before, _, answers = run("puzzles", "--count", "2").out.partition("Answers")
    assert before.count("You hold") == answers.count("points") == 2


def test_rules_that_leave_no_choice_are_given_up_on():
    with pytest.raises(DominoError, match="no position with a clearly best move"):
        list(making.puzzles(Rules.preset("block", hand_size=1), 1))
