import pytest

from doublenine import DominoError, Rules
from doublenine.rules.facts import Tally
from doublenine.rules.text import narration

NAMES = ["Kari", "Ola", "Per", "Åse"]


def points(pips_left, game="block", tally=None, **options):
    rules = Rules.preset(game, players=len(pips_left), **options)
    return list(rules.score(Tally(tuple(pips_left), **tally or {})).points)


def test_the_lightest_hand_wins_the_others_pips_less_its_own():
    assert points([5, 19, 12]) == [26, 0, 0]
    assert points([0, 14, 22], tally={"out": 0}) == [36, 0, 0]


def test_nobody_scores_when_the_fewest_is_shared():
    assert points([12, 12, 30]) == [0, 0, 0]


def test_going_out_beats_holding_only_the_double_blank():
    assert points([0, 0, 9], tally={"out": 1}) == [0, 9, 0]


@pytest.mark.parametrize(
    ("scoring", "won"), [("net", 26), ("gross", 31), ("each", 21), ("all", 36)]
)
def test_each_way_of_scoring(scoring, won):
    assert points([5, 19, 12], scoring=scoring) == [won, 0, 0]


def test_partners_score_by_side_and_never_below_nothing():
    assert points([3, 10, 8, 20], partners=True) == [19, 0, 19, 0]
    assert points([3, 10, 40, 20], partners=True) == [0, 0, 0, 0]
    assert points([3, 10, 8, 20], partners=True, scoring="each") == [19, 0, 19, 0]


def test_a_blocked_round_goes_to_the_lightest_hand_or_side():
    assert points([3, 10, 40, 20], "cuban") == [30, 0, 30, 0]
    assert points([3, 10, 40, 20], "latin") == [0, 43, 0, 43]


def test_partners_who_tie_still_win_but_opponents_who_tie_do_not():
    assert points([7, 10, 7, 20], "cuban") == [30, 0, 30, 0]
    assert points([7, 7, 9, 20], "cuban") == [0, 0, 0, 0]


def test_a_tie_may_go_to_the_lightest_tile_of_the_tied():
    assert points([12, 12, 30], tally={"lightest": (5, 3, 0)}, tie="lightest-tile") == [0, 30, 0]
    assert points([12, 12, 30], tally={"lightest": (3, 3, 0)}, tie="lightest-tile") == [0, 0, 0]


def test_a_tie_may_go_to_the_leader_if_among_the_tied():
    assert points([12, 12, 30], tally={"leader": 1}, tie="leader") == [0, 30, 0]
    assert points([12, 12, 30], tally={"leader": 2}, tie="leader") == [0, 0, 0]


@pytest.mark.parametrize("tie", ["leader", "lightest-tile"])
def test_a_tie_that_pips_cannot_decide_says_so(tie):
    with pytest.raises(DominoError, match="must be known"):
        points([12, 12], tie=tie)


def test_fives_sums_the_hands_and_then_rounds():
    assert points([0, 7, 6], "fives", {"out": 0}) == [15, 0, 0]
    assert points([0, 7, 5], "fives", {"out": 0}) == [10, 0, 0]
    assert points([0, 7, 4], "threes", {"out": 0}) == [12, 0, 0]
    assert points([0, 7, 3], "threes", {"out": 0}) == [9, 0, 0]


def test_penalty_games_score_each_hand_its_own_pips():
    assert points([0, 14, 3], "mexican-train", {"out": 0, "double_blank": 2}) == [0, 14, 3]
    assert points([0, 14, 3], "chicken-foot", {"out": 0, "double_blank": 2}) == [0, 14, 53]


@pytest.mark.parametrize(
    ("rules", "tally", "said"),
    [
        (
            Rules.preset(players=3),
            Tally((5, 19, 12)),
            "Kari has the lightest hand. Kari scores 19 + 12 - 5 = 26",
        ),
        (Rules.preset("fives"), Tally((13, 0), 1), "Ola went out. Ola scores 13, rounded to 15"),
        (Rules.preset(), Tally((4, 4)), "The fewest pips are shared, so nobody scores"),
        (
            Rules.preset(tie="leader", scoring="gross"),
            Tally((4, 4), leader=1),
            "The fewest pips are shared, and the lead decides for Ola. Ola scores 4",
        ),
        (
            Rules.preset("latin", capicu=25),
            Tally((0, 5, 9, 6), 0, bonuses=("capicu",)),
            "Kari went out. Kari and Per score 11. Capicú: 25 more",
        ),
    ],
)
def test_the_arithmetic_is_put_in_words(rules, tally, said):
    assert ". ".join(map(str, narration.scored(rules, tally, NAMES))) == said
