"""The compiled kernel is held equal to the rules library."""

import random
from itertools import product

import numba
import numpy as np
import pytest

from doublenine import Round, Rules
from doublenine.engine import intrinsics
from doublenine.engine.kernel.chance import stream
from doublenine.engine.kernel.compact import bridge
from doublenine.engine.kernel.compact.deal import deal, start
from doublenine.engine.kernel.compact.hands import hand_of
from doublenine.engine.kernel.compact.moves import DRAW_CODE, legal_moves, move_count, nth_move
from doublenine.engine.kernel.compact.play import draw, play
from doublenine.engine.kernel.compact.scoring import points_of, settle
from doublenine.engine.kernel.compact.state import is_over
from doublenine.engine.kernel.words import ANY_LEADS, NO_SEAT, side_of
from doublenine.rules.games import BLOCK
from doublenine.rules.tile import DOUBLES
from tests.engine import covered
from tests.engine.covered import bonus_rules, compact_rules, somewhere_in_a_match


@numba.njit
def moves_of(kernel_rules, state):
    moves = legal_moves(kernel_rules, state)
    return [nth_move(moves, rank) for rank in range(move_count(moves))]


@numba.njit
def after(kernel_rules, state, move, next_tile):
    return (
        draw(kernel_rules, state, next_tile)
        if move == DRAW_CODE
        else play(kernel_rules, state, move)
    )


@numba.njit
def scored(kernel_rules, state, seat):
    return points_of(state, settle(kernel_rules, state), side_of(kernel_rules, seat))


def meaning(kernel_rules, state):
    """A state without what the kernel leaves stale: owners of laid tiles, and an idle count."""
    hands = [hand_of(state.hands, seat) for seat in range(kernel_rules.players)]
    ends = state.ends if kernel_rules.multiple else state.ends._replace(total=0)
    scores = None if is_over(state) else state.scores
    passes = min(state.passes, kernel_rules.players + state.passes % kernel_rules.players)
    return (
        hands,
        state.hands.boneyard,
        ends,
        *state[2:5],
        scores,
        passes * bool(kernel_rules.pass_bonus),
    )


def play_both(round_, seed):
    rng = random.Random(seed)
    kernel_rules, state = bridge.from_round(round_)
    assert (
        start(
            kernel_rules, state.hands, round_.leader if kernel_rules.lead == ANY_LEADS else NO_SEAT
        )
        == state
    )
    made = []
    while not round_.is_over:
        offered = bridge.coded_moves(round_)
        assert len(offered) == len(round_.legal_moves())
        assert moves_of(kernel_rules, state) == sorted(offered), round_.moves
        made.append(rng.choice(list(offered)))
        state = after(
            kernel_rules, state, made[-1], round_.boneyard[0].index if made[-1] == DRAW_CODE else 0
        )
        round_ = round_.play(offered[made[-1]])
        assert meaning(kernel_rules, state) == meaning(*bridge.from_round(round_)), round_.moves
    assert bridge.coded_history(round_) == made
    assert (
        tuple(scored(kernel_rules, state, seat) for seat in range(kernel_rules.players))
        == round_.result.points
    )
    return round_


@pytest.mark.parametrize("game", covered.COMPACT_GAMES)
def test_the_kernel_follows_the_library_move_by_move(game):
    endings = {
        play_both(somewhere_in_a_match(rules, 3 * index + again), again).result.ending
        for index, rules in enumerate(compact_rules(game, 120))
        for again in range(3)
    }
    assert endings >= {"out", "blocked"}
    assert ("target" in endings) == (game not in ("block", "draw"))


def test_bonuses_are_earned_as_in_the_library():
    """Small hands pass often."""
    bonuses = {"opening_bonus": 20, "opening_bonus_mixed": 35, "pass_bonus": 25, "capicu": 10}
    earned = set()
    for seed in range(150):
        round_ = somewhere_in_a_match(bonus_rules(seed, **bonuses), seed)
        earned |= {award.name for e in play_both(round_, seed).history for award in e.bonuses}
    assert len(earned) == 3


@pytest.mark.parametrize("tie", ["nobody", "lightest-tile", "leader", "blocker"])
def test_ties_are_settled_as_in_the_library(tie):
    """Small hands of a small set tie often."""
    toy = BLOCK.variant("toy", set=4, hand_size=2).allowing(set=(4,))
    tables = [{"players": 3}, {"partners": True}, {"partners": True, "blocked": "lightest-side"}]
    tables += [{"partners": True, "blocked": "blocker"}]
    for table, seed in product(tables, range(150)):
        play_both(Round.deal(Rules.preset(toy, tie=tie, **table), seed), seed)


def test_deals_are_redealt_as_the_rules_say():
    kernel_rules = bridge.kernel_rules_of(
        Rules.preset(
            "cuban", hand_size=2, first_lead="highest", no_double="redeal", redeal_doubles=2
        )
    )
    for seed in range(300):
        hands = deal(kernel_rules, stream(seed, 0))[0].hands
        assert max((hand_of(hands, seat) & DOUBLES).bit_count() for seat in range(4)) == 1


def test_every_tile_is_as_likely_in_every_hand():
    kernel_rules, deals = bridge.kernel_rules_of(Rules.preset("block", players=3)), 2000
    hands = [deal(kernel_rules, stream(1, index))[0].hands for index in range(deals)]
    masks = np.array([[hand_of(dealt, seat) for seat in range(3)] for dealt in hands])
    seen, expected = (masks[..., None] >> np.arange(55) & 1).sum(axis=0), deals * 5 / 55
    # 162 degrees of freedom: this range holds 999 fair shuffles in 1,000.
    assert 100 < ((seen - expected) ** 2 / expected).sum() < 225


def test_bit_operations_compile_to_what_their_python_says():
    def operations(word, rank):
        return (
            intrinsics.popcount(word),
            intrinsics.lowest(word),
            intrinsics.highest(word),
            intrinsics.nth_bit(word, rank),
            intrinsics.nth_bit_by_halving(word, rank),
            intrinsics.scramble(word, -word),
            intrinsics.pick(rank > 3, word, rank),
        )

    compiled, rng = numba.njit(operations), random.Random(0)
    for _ in range(500):
        members = sorted(rng.sample(range(63), rng.randint(1, 63)))
        word, rank = sum(1 << member for member in members), rng.randrange(len(members))
        assert compiled(word, rank) == operations(word, rank)
        nth = 1 << members[rank]
        assert compiled(word, rank)[:5] == (len(members), members[0], members[-1], nth, nth)
