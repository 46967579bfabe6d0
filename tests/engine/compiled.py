"""The kernels' helpers as entry points, which are compiled once and then cached."""

from doublenine.engine.jit import kernel
from doublenine.engine.kernel.general.deal import start
from doublenine.engine.kernel.general.moves import legal_moves
from doublenine.engine.kernel.general.play import play
from doublenine.engine.kernel.general.state import give


@kernel
def begin(rules, states, counts, deck, leader, from_the_deal):
    state, place = states[0], 0
    for seat in range(len(counts)):
        for _ in range(counts[seat]):
            give(rules[0], state, seat, deck[place])
            place += 1
    state.left = len(deck) - place
    for rank in range(state.left):
        state.boneyard[rank] = deck[len(deck) - 1 - rank]
    if from_the_deal:
        start(rules[0], state, leader)


@kernel
def general_moves(rules, states, moves):
    return legal_moves(rules[0], states[0], moves)


@kernel
def general_play(rules, states, move):
    play(rules[0], states[0], move)
