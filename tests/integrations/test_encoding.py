import numpy as np
import pytest

from doublenine import IllegalMove, Round, Rules
from doublenine.integrations import encoding
from tests.engine.covered import covered_rules
from tests.generators import GAME_NAMES, played, positions, twin


def named(round_):
    return {action: str(move) for action, move in encoding.actions(round_).items()}


def test_version_1_of_an_observation_stays_as_it_is():
    rules = Rules.preset("block", hand_size=3)
    round_ = Round.from_hands(rules, ["9-9 9-4 1-0", "4-4 2-1 3-3"], totals=[5, 30])
    row = encoding.encode(played(round_, "9-9 pass 9-4").view(1))
    assert (encoding.VERSION, row.dtype, row.shape) == (1, np.float32, (278,))
    hand = {4: 1, 9: 1, 14: 1}
    lead_and_ends = {55 + 54: 1, 110 + 4: 1, 110 + 9: 1, 140: 49}
    own = {142 + 55 + 9: 1, 207: 3, 208: 1, 209: 30}
    other = {210 + 49: 1, 210 + 54: 1, 275: 1, 277: 5}
    assert {int(i): row[i] for i in row.nonzero()[0]} == hand | lead_and_ends | own | other
    assert row[encoding.layout(rules)["total_1"]] == 5


def test_a_draw_forgets_what_a_seat_lacked_before():
    rules = Rules.preset("draw", hand_size=4, stuck="draw-one")
    round_ = Round.from_hands(rules, ["9-9 9-4 9-5 8-8", "1-1 2-1 3-3 2-2"], "0-0 1-0 2-0")
    lacks = encoding.layout(rules)["lacks_1"]
    for moves, numbers in [("9-9 draw pass 9-4 draw pass", [4, 9]), ("9-5 draw pass", [4, 5])]:
        round_ = played(round_, moves)
        assert list(encoding.encode(round_.view(0))[lacks].nonzero()[0]) == numbers


def test_version_1_of_the_actions_stays_as_it_is():
    assert encoding.ACTIONS == 303
    rules = Rules.preset("fives", hand_size=4)
    round_ = Round.from_hands(rules, ["5-5 5-1 5-3 8-8", "5-2 2-1 0-0 7-7"])
    assert named(round_) == {51: "5-1", 53: "5-3", 55: "5-5", 88: "8-8"}
    assert named(played(round_, "5-5")) == {152: "5-2"}
    assert named(played(round_, "5-5 5-2 5-1")) == {12: "1-2", 21: "2-1"}
    assert named(played(round_, "5-5 5-2 5-1 1-2")) == {253: "5-3"}
    assert named(played(round_, "8-8")) == {301: "draw"}
    assert named(Round.deal(Rules.preset("cuban"), seed=1))[302] == "partner"
    stuck = Round.from_hands(Rules.preset("block", hand_size=2), ["9-9 9-4", "1-1 2-1"])
    assert named(stuck.play("9-9")) == {300: "pass"}


def test_version_2_stays_as_it_is():
    rules = Rules.preset("mexican-train", set=6, hand_size=3)
    round_ = played(Round.from_hands(rules, ["6-1 1-1 5-4", "6-2 6-3 0-0"], "3-3"), "6-1@0")
    assert (encoding.version(rules), encoding.action_count(rules)) == (2, 151)
    assert named(round_) == {44: "6-2@1", 45: "6-3@1", 142: "6-2@m", 143: "6-3@m"}
    row = encoding.encode(round_.view(1))
    common = {0: 1, 23: 1, 24: 1, 28 + 27: 1, 56: 21, 60 + 6: 1}
    own, other = {103: 3, 104: 1, 106 + 6: 1}, {116 + 22: 1, 151: 2, 154 + 1: 1}
    assert (len(row), {int(i): row[i] for i in row.nonzero()[0]}) == (164, common | own | other)
    matador = Round.from_hands(Rules.preset("matador", hand_size=2), ["9-9 3-2", "1-5 6-4"])
    assert set(named(matador.play("9-9"))) == {915, 964, 946}


@pytest.mark.parametrize("game", GAME_NAMES)
def test_deals_that_a_seat_cannot_tell_apart_are_encoded_alike(game):
    compared = 0
    for seed, rules in enumerate(covered_rules(game, 8)):
        for round_ in list(positions(Round.deal(rules, seed), seed))[:12:3]:
            seat = seed % rules.players
            if other := twin(round_, seat, seed):
                for function in (encoding.encode, encoding.action_mask):
                    assert np.array_equal(function(round_.view(seat)), function(other.view(seat)))
                compared += 1
    assert compared > 10


def test_there_is_no_mask_off_turn():
    round_ = Round.deal(Rules.preset("block"), seed=1)
    assert encoding.action_mask(round_.view(round_.turn)).sum() == 1
    assert not encoding.action_mask(round_.view(1 - round_.turn)).any()


@pytest.mark.parametrize(
    ("action", "cause"), [(300, "not legal"), (303, "0 to 302"), (-1, "no action"), (None, "None")]
)
def test_a_wrong_action_is_explained(action, cause):
    with pytest.raises(IllegalMove, match=cause):
        encoding.move_of(Round.deal(Rules.preset("block"), seed=1), action)
