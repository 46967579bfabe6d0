from tests.rules.tables import scored, table

HANDS = ["1-1 1-4 4-4 2-3", "1-2 2-4 4-5 6-6"]


def test_an_opening_double_and_equal_ends_score_two_and_with_a_double_three():
    assert scored(table("bergen", HANDS, "1-1 1-2 1-4 2-4 4-4")) == [2, 0, 0, 2, 3]


def test_winning_the_round_scores_two_and_pips_score_nothing():
    last = table("bergen", ["1-1 2-1", "1-3 6-6"], "1-1 1-3 1-2")
    assert last.result == ("out", (0,), (0, 12), (2 + 2, 0))


def test_the_match_ends_the_moment_that_someone_has_fifteen():
    round_ = table("bergen", HANDS, "1-1 1-2 1-4 2-4", place={"totals": (0, 13)})
    assert (round_.result.ending, round_.totals) == ("target", (2, 15))
