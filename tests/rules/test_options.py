import pickle

import pytest

from doublenine import InvalidRules, Rules
from doublenine.rules.games import BLOCK, register
from tests.generators import random_rules


@pytest.mark.parametrize(
    ("game", "options", "sizes"),
    [
        ("block", {}, [7, 5, 5, 5, 5, 5, 5, 5, 5, 5]),
        ("draw", {}, [7, 5, 5, 5, 5, 5, 5, 5, 5, 5]),
        ("fives", {}, [7, 7, 5, 5, 5, 5, 5, 5, 5, 5]),
        ("cuban", {}, [None, None, 10]),
        ("latin", {}, [None, None, 7]),
        ("mexican-train", {}, [12, 11, 10, 8, 7, 6, 6]),
        ("mexican-train", {"set": 12}, [16, 15, 14, 12, 11, 10, 9]),
        ("chicken-foot", {}, [7, 7, 7, 7, 7, 7, 5, 5, 5]),
        ("cyprus", {}, [None, None, 9, 8, 7, 7, 6, 6, 5]),
        ("matador", {}, [7, 7, 7, 7, 7, 5, 5, 5, 5, 5]),
        ("bergen", {}, [6, 6, 5]),
    ],
)
def test_hand_sizes_from_two_players_up(game, options, sizes):
    def size(players):
        try:
            return Rules.preset(game, players=players, **options).hand_size
        except InvalidRules:
            return None

    assert [size(players) for players in range(2, 13)] == sizes + [None] * (11 - len(sizes))


def test_targets_follow_the_number_of_sides():
    fives = [Rules.preset("fives", **o).target for o in ({}, {"partners": True}, {"players": 3})]
    assert fives == [250, 250, 200]
    assert [Rules.preset("bergen", players=n).target for n in (2, 3)] == [15, 10]


def test_a_number_of_rounds_takes_the_place_of_the_target_unless_both_are_given():
    assert Rules.preset(rounds=3).target is None
    assert Rules.preset(rounds=3, target=50).target == 50


def test_options_may_be_given_as_people_type_them():
    typed = {"Hand-Size": " 9", "STUCK": "Draw One", "partners": "Yes", "rounds": "none"}
    clean = Rules.preset("draw", hand_size=9, stuck="draw-one", partners=True, players=4)
    assert Rules.preset("Draw", **typed) == clean
    assert Rules.preset("Mexican Train").game == "mexican-train"


@pytest.mark.parametrize(
    ("game", "options", "why"),
    [
        ("blok", {}, "no game 'blok'; did you mean block?"),
        ("block", {"dubles": "line"}, "did you mean doubles?"),
        ("block", {"doubles": "lines"}, "doubles can be fork, line, spinner or spinners, not"),
        ("block", {"set": 7}, "set can be"),
        ("block", {"target": 0}, "target is a whole number from 1"),
        ("block", {"target": True}, "target is a whole number"),
        ("block", {"target": 10.5}, "target is a whole number"),
        ("block", {"target": "9" * 5000}, "target is a whole number"),
        ("block", {"partners": 1}, "partners can be true or false"),
        ("block", {"target": None}, "would never end"),
        ("block", {"players": 1}, "players is a whole number from 2 to 11"),
        ("block", {"players": 6, "set": 6}, "6 hands of 5 take 30, and a double-6 set has 28"),
        ("block", {"players": 3, "partners": True}, "partners need four players, not 3"),
        ("block", {"capicu": 25}, "Block does not take the option capicu"),
        ("block", {"arms": 4}, "arms need drawing"),
        ("draw", {"arms": 4}, "arms need a double"),
        ("draw", {"arms": 4, "no_double": "redeal", "later_leads": "winner"}, "need a double"),
        ("cyprus", {"set": 6, "hand_size": 5}, "cannot have 8 arms"),
        ("fives", {"doubles": "fork"}, "doubles can be spinner, line or spinners"),
        ("bergen", {"doubles": "spinner"}, "doubles can be line"),
        ("matador", {"doubles": "fork"}, "doubles can be line"),
        ("latin", {"capicu": 25, "doubles": "fork"}, "capicu needs"),
        ("cuban", {"redeal_doubles": 2}, "nearly every deal"),
        ("mexican-train", {"set": 15}, "no usual hand_size"),
        ("mexican-train", {"rounds": 21}, "20 rounds at most"),
        ("mexican-train", {"players": 9}, "no usual hand_size for 9 players"),
        ("mexican-train", {"players": 13, "hand_size": 3}, "players can be"),
        ("mexican-train", {"no_double": "next"}, "does not take the option no_double"),
        ("block", {"no_double": "next"}, "no_double can be heaviest or redeal"),
        ("block", {"pass_bonus": 25}, "does not take the option pass_bonus"),
        ("latin", {"capicu_doubles": True, "doubles": "fork"}, "capicu needs"),
        ("latin", {"round_bonuses": "100 x"}, "up to 12 whole numbers from 0 to 1000, like 100-"),
        ("latin", {"round_bonuses": "-5"}, "whole numbers"),
        ("latin", {"round_bonuses": "1001"}, "whole numbers"),
        ("latin", {"round_bonuses": "5 " * 13}, "whole numbers"),
        ("latin", {"round_bonuses": True}, "whole numbers"),
        ("matador", {"keep_matadors": True, "stuck": "pass"}, "keep_matadors needs drawing"),
        ("mexican-train", {"players": 5, "hand_size": 11}, "has 54 to deal"),
        ("chicken-foot", {"doubles": "line"}, "does not take the option doubles"),
        ("chicken-foot", {"partners": True}, "does not take the option partners"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(game, options, why):
    with pytest.raises(InvalidRules) as caught:
        Rules.preset(game, **options)
    assert why in str(caught.value)


def test_rules_are_values_that_their_repr_and_their_options_make_again():
    for seed in range(300):
        rules = random_rules(seed)
        again = [eval(repr(rules)), pickle.loads(pickle.dumps(rules))]
        assert {rules, *again, Rules.preset(rules.game, **rules.options)} == {rules}


def test_a_repr_names_only_the_house_rules():
    assert repr(Rules.preset(players=4, doubles="line", target=100)) == (
        "Rules.preset('block', players=4, doubles='line')"
    )


@pytest.mark.parametrize("name", ["block", "My Game"])
def test_a_new_game_needs_a_name_of_its_own(name):
    with pytest.raises(InvalidRules, match="cannot name a new game"):
        register(BLOCK.variant(name))
