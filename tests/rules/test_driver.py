import pytest

from doublenine import IllegalMove, Match, Rules
from doublenine.rules import driver
from doublenine.rules.move import DRAW, PASS
from tests.generators import played, random_round
from tests.rules.tables import table

HANDS = ["9-9 9-4 1-0", "8-7 6-5 3-2"]


def test_the_rules_make_a_forced_pass_and_a_person_lays_even_an_only_tile():
    assert driver.due(table("block", HANDS), [0]) == (0, "person", None, 1)
    assert driver.due(table("block", HANDS), [1]) == (0, "bot", None, 1)
    assert driver.due(table("block", HANDS, "9-9"), [1]) == (1, "rules", PASS, 1)


def test_a_forced_draw_is_quicker_and_may_be_left_to_the_seat():
    stuck = table("draw", HANDS, "9-9")
    assert driver.due(stuck, [1]) == (1, "rules", DRAW, 0.5)
    assert driver.due(stuck, [1], draws_by_hand=True) == (1, "person", None, 0.5)


def test_a_draw_by_choice_is_never_made_for_a_seat():
    round_ = table("matador", ["9-9 9-4", "7-3 5-4"], "9-9", keep_matadors=True)
    assert DRAW in round_.legal_moves()
    assert driver.due(round_, [1]).by == "person"


def test_undo_goes_back_to_the_persons_last_choice_past_forced_moves_and_bots():
    start = table("block", ["9-9 9-4 1-0 4-0", "9-8 8-7 7-6 6-5"])
    round_ = played(start, "9-9 9-8 9-4 8-7 4-0 7-6")
    made_by = driver.movers(round_, [0])
    assert made_by == ["person", "bot"] * 3
    assert driver.rewound(round_, driver.undo_point(round_, made_by, 1)) == round_.previous.previous
    assert driver.undo_point(round_, made_by, 2) is None
    assert driver.undo_point(start, [], 1) is None


def test_a_finished_round_is_not_undone_and_is_followed_by_the_next_deal():
    rules = Rules.preset("latin", target=1000)
    last = random_round(rules, 1)
    assert driver.undo_point(last, driver.movers(last, [0]), 1) is None
    assert (driver.stage(last.previous), driver.stage(last)) == ("playing", "round_over")
    following = Match(rules, tuple("abcd"), (last,), 7).next_round().round
    assert driver.next_deal(rules, last, "7/1") == following
    with pytest.raises(IllegalMove, match="the match is over"):
        driver.next_deal(rules, random_round(Rules.preset("latin", rounds=1), 1), 1)
