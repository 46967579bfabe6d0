"""The kernels' helpers as entry points, which are compiled once and then cached."""

from doublenine.engine.jit import kernel
from doublenine.engine.kernel.general.deal import deal_deck, start
from doublenine.engine.kernel.general.moves import legal_moves
from doublenine.engine.kernel.general.play import play


@kernel
def begin(rules, states, owners, deck, leader, from_the_deal):
    state = states[0]
    deal_deck(rules[0], states[1], state, owners, deck)
    if from_the_deal:
        start(rules[0], state, leader)


@kernel
def general_moves(rules, states, moves):
    return legal_moves(rules[0], states[0], moves)


@kernel
def general_play(rules, states, move):
    play(rules[0], states[0], move)
