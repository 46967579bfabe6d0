import pytest

from doublenine import InvalidRules, Match, Round, engine
from doublenine.analysis.arena import duel
from doublenine.integrations import openspiel

CALLS = {
    "deal": lambda rules: Round.deal(rules, 1),
    "from_hands": lambda rules: Round.from_hands(rules, ["9-9", "9-8"]),
    "match": lambda rules: Match.new(rules, ["Kari", "Ola"]),
    "covers": engine.covers,
    "simulate": lambda rules: engine.simulate(rules, 1),
    "batch": lambda rules: engine.Batch(rules, 1),
    "duel": lambda rules: duel("random", "heaviest", rules),
    "openspiel": openspiel.load,
}


@pytest.mark.parametrize("call", CALLS)
def test_a_games_name_in_place_of_its_rules_is_pointed_to_preset(call):
    with pytest.raises(InvalidRules, match=r"'block' is not a Rules: make one with Rules\.preset"):
        CALLS[call]("block")
