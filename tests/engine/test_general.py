"""The general kernel is held equal to the rules library, in every game and on every set."""

import random

import numpy as np
import pytest

from doublenine import Position, Round, Rules
from doublenine.engine.kernel.general import bridge
from doublenine.engine.kernel.general.moves import MOST_MOVES
from doublenine.engine.kernel.options import ENDINGS
from doublenine.engine.kernel.words import OUT
from doublenine.rules.games import BLOCK
from tests.engine.compiled import begin, general_moves, general_play
from tests.engine.covered import bonus_rules, covered_rules, somewhere_in_a_match
from tests.generators import GAME_NAMES, positions


def play_both(round_, seed):
    rng, rules, listed = random.Random(seed), round_.rules, np.zeros(MOST_MOVES, np.int64)
    deal, watcher = round_.dealt, round_.view(None)
    coded, states = bridge.at_start(watcher, room=1)
    states[1] = states[0]
    deck = [tile.index for tiles in (*deal.hands, deal.boneyard) for tile in tiles]
    # Where the hands decide who leads, the kernel must find that out for itself.
    leader = -1 if deal.hands_decide_leader else deal.leader
    owners = np.repeat(range(rules.players), watcher.counts)
    begin(coded, states, owners, np.array(deck), leader, deal.start is None)
    state, made = states[0], []
    while not round_.is_over:
        view = round_.view(round_.turn)
        offered = bridge.coded_moves(view)
        assert (state["turn"], state["phase"] < OUT) == (round_.turn, True), round_.moves
        assert len(offered) == len(round_.legal_moves())
        count = general_moves(coded, states, listed)
        assert sorted(listed[:count]) == sorted(offered), round_.moves
        made.append(rng.choice(list(offered)))
        general_play(coded, states, made[-1])
        round_ = round_.play(offered[made[-1]])
    assert bridge.coded_history(round_.view(None)) == made
    assert state["phase"] == ENDINGS[round_.result.ending], round_.moves
    sides = len(rules.sides)
    assert tuple(state["scores"][:sides]) == round_.result.points[:sides], round_.moves
    return round_.result.ending


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_kernel_follows_the_library_move_by_move(game):
    """It can play the compact kernel's rules too, so those are not left out."""
    small = covered_rules(game, 50, where=lambda rules: rules.set <= 9)
    large = covered_rules(game, 6, where=lambda rules: rules.set > 9)
    endings = {play_both(somewhere_in_a_match(r, s), s) for s, r in enumerate(small + large)}
    assert endings >= {"out", "blocked"}


@pytest.mark.parametrize("game", GAME_NAMES)
def test_it_takes_a_round_up_from_a_position(game):
    for seed, rules in enumerate(covered_rules(game, 12, where=lambda rules: rules.set <= 9)):
        *going_on, _ = positions(somewhere_in_a_match(rules, seed), seed)
        for round_ in going_on[seed % 5 :: 25]:
            play_both(Position.of(round_).round(), seed)


def test_bonuses_are_earned_as_in_the_library():
    bonuses = {"opening_bonus": 20, "opening_bonus_mixed": 35, "pass_bonus": 25, "capicu": 10}
    rounds = (somewhere_in_a_match(bonus_rules(seed, **bonuses), seed) for seed in range(200))
    assert {play_both(round_, 0) for round_ in rounds} == {"out", "blocked", "target"}


@pytest.mark.parametrize("tie", ["nobody", "lightest-tile", "leader", "blocker"])
def test_ties_are_settled_as_in_the_library(tie):
    """Small hands of a small set tie often."""
    toy = BLOCK.variant("toy", set=4, hand_size=2).allowing(set=(4,))
    for seed in range(150):
        blocked = ("lightest-hand", "lightest-side", "blocker")[seed % 3]
        table = {"partners": True} if seed % 2 else {"players": 3}
        play_both(Round.deal(Rules.preset(toy, tie=tie, blocked=blocked, **table), seed), seed)


def test_a_train_round_can_be_blocked_before_its_first_move():
    rules = Rules.preset("mexican-train", hand_size=1, stuck="pass")
    round_ = Round.from_hands(rules, ["1-0", "3-2"])
    assert round_.is_over
    assert play_both(round_, 0) == "blocked"
