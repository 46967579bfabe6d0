import pytest

from doublenine import Round, Rules
from doublenine.rules.text import narration
from tests.generators import played
from tests.rules.tables import legal, refusal, table

NAMES = ["Kari", "Ola", "Per"]
HANDS = ["9-9 9-4 8-2 6-5 3-3 2-0 1-1", "9-1 7-7 7-4 6-0 5-5 5-3 4-2"]


def test_a_round_worked_by_hand():
    round_ = table("block", HANDS, "9-9 9-1 9-4 4-7")
    assert (round_.ends, round_.turn, legal(round_)) == ((1, 7), 0, ["1-1"])
    assert round_.result == (None, (), (31, 44), (0, 0))
    last = played(round_, "1-1 7-7")
    # Kari holds 10 + 11 + 6 + 2, and Ola 6 + 10 + 8 + 6.
    assert last.result == ("blocked", (0,), (29, 30), (1, 0))
    assert list(map(str, narration.ending(last, NAMES))) == [
        "Blocked: nobody can play on 1 or 7",
        "The 15 tiles that fit are all in the boneyard",
        "Kari has the lightest hand",
        "Kari scores 30 - 29 = 1",
    ]


def test_the_last_tile_ends_the_round():
    last = table("block", ["9-9 4-2", "9-4 8-8"], "9-9 9-4 4-2")
    assert (last.result, last.hands[0]) == (("out", (0,), (0, 16), (16, 0)), ())
    assert refusal(last, "pass") == "the round is over"


@pytest.mark.parametrize(
    ("hands", "options", "said"),
    [
        (["9-8 1-1", "9-9 0-0"], {}, "Ola leads 9-9"),
        (["7-7 1-1", "9-8 6-6"], {}, "No 9-9, no 8-8: Kari leads 7-7"),
        (["9-8 1-0", "0-0 9-7"], {}, "No higher double: Ola leads 0-0"),
        (["8-7 1-0", "9-6 2-1"], {}, "Nobody has a double: Ola leads 9-6"),
        (["7-7 1-1", "1-0 6-6"], {"first_lead": "lowest"}, "No 0-0: Kari leads 1-1"),
        (["3-0 9-8", "2-1 9-7"], {"first_lead": "lowest"}, "Nobody has a double: Ola leads 2-1"),
    ],
)
def test_the_hands_decide_the_lead(hands, options, said):
    round_ = table("block", hands, **options)
    (lead,) = round_.legal_moves()
    assert str(narration.events(round_.play(lead).view(None), NAMES)[0]) == said


def test_with_redeal_a_double_always_leads():
    rules = Rules.preset(hand_size=2, no_double="redeal")
    assert all(Round.deal(rules, seed).legal_moves()[0].tile.is_double for seed in range(100))


FORKS = ["9-9 9-4 4-2 1-0", "9-1 4-4 9-3 4-6"]


@pytest.mark.parametrize(
    ("doubles", "ends"),
    [
        ("fork", [(9, 9), (1, 9), (1, 4), (1, 4, 4), (1, 2, 4)]),
        ("line", [(9, 9), (1, 9), (1, 4), (1, 4), (1, 2)]),
        ("spinner", [(9, 9), (1, 9), (1, 4, 9, 9), (1, 4, 9, 9), (1, 2, 9, 9)]),
        ("spinners", [(9, 9), (1, 9), (1, 4, 9, 9), (1, 4, 9, 9), (1, 2, 4, 4, 9, 9)]),
    ],
)
def test_what_a_double_opens(doubles, ends):
    moves = ["9-9", "9-1", "9-4", "4-4", "4-2"]
    seen = [table("block", FORKS, " ".join(moves[:n]), doubles=doubles).ends for n in range(1, 6)]
    assert seen == ends


def test_the_side_by_which_a_spinner_joined_counts():
    hands = ["9-4 4-2 0-0", "4-4 1-1 4-1"]
    round_ = table("block", hands, "9-4 4-4", doubles="spinner", first_lead="lot")
    assert (round_.ends, round_.play("4-2").ends) == ((4, 9), (2, 4, 4, 9))


def test_a_stuck_player_must_pass_and_nobody_else_may():
    round_ = table("block", ["9-9 9-4", "1-0 2-0", "9-1 3-3"], "9-9")
    assert legal(round_) == ["pass"]
    assert refusal(round_, "draw") == "nobody draws in this game"
    assert refusal(round_.play("pass"), "pass") == "you must play when you can: 9-1"


def test_an_illegal_move_says_why_in_a_players_words():
    round_ = table("block", HANDS, "9-9 9-1 9-4 4-7")
    assert refusal(round_, "8-2") == "8-2 does not fit: the open ends are 1 and 7"
    assert refusal(round_, "7-7") == "7-7 is not in your hand"
    assert refusal(table("block", HANDS), "9-4") == "the round must open with 9-9"


def test_sebastopol_fills_the_star_before_any_arm_grows():
    hands = ["6-6 6-5 5-5 5-4 5-3 5-2 5-1", "6-4 6-3 4-4 4-3 4-2 4-1 4-0"]
    hands += ["6-2 6-1 3-3 3-2 3-1 3-0 5-0", "6-0 2-2 2-1 2-0 1-1 1-0 0-0"]
    round_ = table("block", hands, "6-6 6-4 6-2 6-0", set=6, arms=4, doubles="line")
    assert refusal(round_, "5-4") == "5-4 does not fit: the next tile must go on 6-6"
    assert round_.play("6-5").ends == (0, 2, 4, 5)
