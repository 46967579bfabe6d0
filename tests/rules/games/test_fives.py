from tests.rules.tables import legal, scored, table


def counts(hands, moves, **options):
    moves = moves.split()
    rounds = [table("fives", hands, " ".join(moves[: n + 1]), **options) for n in range(len(moves))]
    return [round_.table.count for round_ in rounds], scored(rounds[-1])


def test_without_a_spinner_a_double_at_an_end_counts_both_halves():
    hands = ["5-5 0-0 4-0 9-9", "5-0 6-5 8-8 7-7"]
    found = counts(hands, "5-5 5-0 0-0 5-6 0-4", doubles="line")
    assert found == ([10, 10, 10, 6, 10], [10, 10, 10, 0, 10])


def test_the_spinner_counts_until_both_sides_are_covered_and_its_bare_ends_never():
    hands = ["5-5 5-2 3-3 9-9", "5-3 5-7 5-4 8-8"]
    # 10; 10 + 3; 3 + 2; 3 + 2 + 7; 6 + 2 + 7; 6 + 2 + 7 + 4
    found = counts(hands, "5-5 5-3 5-2 5-7 3-3 5-4")
    assert found == ([10, 13, 5, 12, 15, 19], [10, 0, 5, 0, 15, 0])


def test_a_lone_first_tile_counts_all_its_pips():
    assert scored(table("fives", ["6-4 1-1", "2-2 3-3"], "6-4")) == [10]
    assert scored(table("threes", ["6-3 1-1", "2-2 3-3"], "6-3")) == [9]


def test_points_in_play_count_at_once_and_the_pips_are_added_at_the_end():
    hands = ["6-4 1-6", "4-4 9-9"]
    assert table("fives", hands, "6-4").view(1).totals == (10, 0)
    # 10 for the lead, then 14 and 9 score nothing; 18 pips round to 20.
    assert table("fives", hands, "6-4 4-4 6-1").result == ("out", (0,), (0, 18), (30, 0))


def test_the_match_ends_the_moment_that_a_side_reaches_the_target():
    hands, place = ["6-4", "9-9", "8-8", "7-7"], {"totals": (240, 0, 240, 0)}
    round_ = table("fives", hands, "6-4", place=place, partners=True)
    assert round_.result == ("target", (0, 2), (0, 18, 16, 14), (10, 0, 10, 0))


def test_an_end_on_a_double_differs_from_a_plain_one_unless_both_are_blank():
    hands = ["4-2 4-4 4-1 9-9", "2-3 3-4 8-8 7-7"]
    round_ = table("fives", hands, "4-2 2-3 4-4 3-4", doubles="line")
    assert legal(round_) == ["4-1@3-4", "4-1@4-4"]
    hands = ["0-2 0-0 0-1 9-9", "2-3 3-0 8-8 7-7"]
    assert legal(table("fives", hands, "0-2 2-3 0-0 3-0", doubles="line")) == ["0-1"]


def test_a_star_counts_as_a_spinner_does():
    hands = ["5-5 5-1 5-0 2-2", "5-9 5-4 1-1 3-3"]
    star = {"arms": 4, "first_lead": "highest", "later_leads": "same", "no_double": "redeal"}
    assert counts(hands, "5-5 5-4 5-1 5-9 5-0", **star)[0] == [10, 14, 5, 14, 14]
