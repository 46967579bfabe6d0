import pytest

from doublenine import (
    DominoError,
    InvalidRules,
    Match,
    Move,
    Position,
    Round,
    Rules,
    Tile,
    engine,
    pictures,
    records,
)
from doublenine.analysis.arena import duel
from doublenine.engine.inference import sample_rounds
from doublenine.integrations import encoding, openspiel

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


RULES = Rules.preset("block")
ROUND = Round.deal(RULES, 2)


@pytest.mark.parametrize(
    ("call", "arguments", "cause"),
    [
        (Move.parse, [94], "text must be of type str, not int"),
        (Rules.preset, [RULES], "game must be of type str or Game, not Rules"),
        (Round.from_hands, [RULES, 7], "hands must be of type Collection"),
        (lambda: Round.deal(RULES, 1, number=1.5), [], "number must be of type int, not float"),
        (Match.new, [RULES, ["A", "B"], 0.5], "seed"),
        (Match.from_position, [ROUND, ["A", "B"]], "of type Position, not Round"),
        (ROUND.view(0).passed_on, [2], "seat"),
        (Tile(9, 4).other, [5], "9-4 has no half with '5'"),
        (engine.simulate, [Position.of(ROUND), 5], "Rules, Round or View, not Position"),
        (engine.solve, [ROUND.view(0)], "of type Round, not View"),
        (sample_rounds, [ROUND, 5, 1], "of type View, not Round"),
        (sample_rounds, [ROUND.view(0), -1, 1], "count must be a whole number"),
        (records.dumps, [ROUND], "of type Match, not Round"),
        (records.loads, [None], "of type str, bytes or bytearray"),
        (pictures.svg, [ROUND], "of type View, not Round"),
        (encoding.encode, [ROUND], "of type View, not Round"),
    ],
)
def test_a_wrong_argument_is_told_what_was_wanted(call, arguments, cause):
    with pytest.raises(DominoError, match=cause):
        call(*arguments)
