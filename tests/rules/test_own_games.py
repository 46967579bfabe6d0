"""Games that exist only here, held to the suite that every game passes.

They bend legality in both ways that a game can: by a fit that minds the table, and by a phase
that narrows a seat's reach. Nothing outside this file knows of them.
"""

import pickle
from dataclasses import dataclass

import pytest

from doublenine import InvalidRules, Match, Position, Round, Rules, Tile, bots, records
from doublenine.engine.inference import sample_rounds
from doublenine.rules.games import BLOCK, DRAW, GAMES
from doublenine.rules.move import PASS
from doublenine.rules.policies.turns import Turn
from doublenine.rules.tile import DOUBLES
from tests.generators import random_match, random_rules
from tests.rules import test_position_properties, test_properties
from tests.rules.tables import legal, refusal, table


def once_its_double_is_down(end, joins, shows, top, down):
    return joins == end and (shows == end or Tile(end, end) in down)


@dataclass(frozen=True)
class DoublesWait(Turn):
    """No double may follow the lead until somebody has passed."""

    freed: bool = False
    remembers = ("drew", "freed")

    def reach(self, front, seat, hand):
        return front.reach if self.freed else front.reach.only(~DOUBLES)

    def after(self, move, seat, step, hand):
        phase, seat = super().after(move, seat, step, hand)
        return phase.resumed(freed=self.freed or move is PASS), seat


def doubles_wait(options):
    return DoublesWait(options.players, options.stuck, options.reserve)


SMALL = DRAW.allowing(set=(6, 9))
OWN = (
    SMALL.variant("dead-suits").playing(fit=once_its_double_is_down),
    SMALL.variant("doubles-wait").playing(turns=doubles_wait),
)
SUITE = [
    test
    for module in (test_properties, test_position_properties)
    for name, test in vars(module).items()
    if name.startswith("test_")
]
each_game = pytest.mark.parametrize("game", [game.name for game in OWN])


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for game in OWN:
        monkeypatch.setitem(GAMES, game.name, game)


@each_game
@pytest.mark.parametrize("test", SUITE, ids=lambda test: test.__name__)
def test_the_suite_of_every_game(test, game):
    test(game)


@each_game
def test_records_read_back(game):
    for seed in range(5):
        match = random_match(random_rules(seed, game), seed, most_rounds=2)
        assert records.loads(records.dumps(match)).match == match


@each_game
def test_inference_deals_only_what_fits_and_bots_play_on_it(game):
    for seen in test_properties.rounds(game, 8):
        round_ = seen[len(seen) * 2 // 3 - 1]
        view = round_.view(round_.turn)
        assert {other.view(view.seat) for other in sample_rounds(view, 5, seed=1)} == {view}
        assert bots.make("medium", seed=1).choose(view) in view.legal_moves()


def test_a_namesake_with_another_fit_is_other_rules_and_never_passes_for_the_game():
    rules = Rules.preset(BLOCK.playing(fit=once_its_double_is_down))
    assert rules != Rules.preset("block")
    assert pickle.loads(pickle.dumps(rules)) == rules
    assert str(Position.of(Round.deal(rules, 1))).startswith("custom-block;")


@pytest.mark.parametrize(
    "game",
    [
        BLOCK.playing(fit=once_its_double_is_down),
        BLOCK.variant("block", hand_size=3).refusing("hand_size"),
    ],
)
def test_no_record_names_a_game_that_was_not_played(game):
    with pytest.raises(records.RecordError, match="not the rules of Block"):
        records.dumps(Match.new(Rules.preset(game), ["A", "B"], seed=1))


def test_a_fit_with_other_arguments_is_told_which_it_gets():
    rules = Rules.preset(BLOCK.playing(fit=lambda end, joins, shows, top: True))
    with pytest.raises(InvalidRules, match=r"fit\(end, joins, shows, top, down\)"):
        Round.deal(rules, 1)


def test_a_dead_suit_takes_only_its_double():
    round_ = table("dead-suits", ["9-9 4-4 4-1", "9-4 4-2 1-0"], "9-9 9-4")
    assert legal(round_) == ["4-4"]
    assert refusal(round_, "4-1") == "4-1 may not be played now"
    assert legal(round_.play("4-4")) == ["4-2"]


def test_a_round_is_blocked_when_only_dead_suits_match():
    round_ = table("dead-suits", ["9-9 4-3 4-1", "9-4 4-2 1-0"], "9-9 9-4", stuck="pass")
    assert round_.result.ending == "blocked"


def test_a_round_is_not_blocked_if_a_pass_would_free_a_tile():
    round_ = table("doubles-wait", ["9-9 4-4", "9-4 1-0"], "9-9 9-4", stuck="pass")
    assert legal(round_) == ["pass"]
    assert refusal(round_, "4-4") == "4-4 may not be played now"
    assert legal(round_.play("pass").play("pass")) == ["4-4"]
