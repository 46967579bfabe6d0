"""Random deals, and the state in which a round starts."""

from doublenine.engine.arrays import Decks, Ints
from doublenine.engine.intrinsics import popcount
from doublenine.engine.jit import inline
from doublenine.engine.kernel.chance import below, random_subset
from doublenine.engine.kernel.compact.ends import NO_ENDS
from doublenine.engine.kernel.compact.hands import Hands, give, holder_of, undealt
from doublenine.engine.kernel.compact.moves import opening_tile
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scores import NO_SCORES
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.compact.tiles import DOUBLES
from doublenine.engine.kernel.words import ANY_LEADS, LEADING, NO_SEAT, deal_stands


@inline
def start(rules: KernelRules, hands: Hands, leader: int) -> State:
    """A round before its lead. `leader` counts only where any tile may be led."""
    if rules.lead != ANY_LEADS:
        leader = holder_of(hands, opening_tile(rules, hands.held))
    return State(hands, NO_ENDS, leader, LEADING, leader, NO_SCORES, 0)


@inline
def deal(rules: KernelRules, rng: int) -> tuple[State, int]:
    hands, stands = undealt(rules.tiles), False
    while not stands:
        hands, most_doubles = undealt(rules.tiles), 0
        for seat in range(rules.players):
            hand, rng = random_subset(rng, hands.boneyard, rules.hand_size)
            hands = give(hands, seat, hand)
            most_doubles = max(most_doubles, popcount(hand & DOUBLES))
        stands = deal_stands(rules, most_doubles)
    leader = rules.leader
    if leader == NO_SEAT:
        leader, rng = below(rng, rules.players)
    return start(rules, hands, leader), rng


@inline
def dealt(state: State, owners: Ints, deck: Decks) -> State:
    """A position without hands, once the first places of a deck have gone to their `owners`.

    Tiles that are on the table stay there.
    """
    hands, ends, turn, phase, leader, scores, passes = state
    for place in range(len(owners)):
        hands = give(hands, owners[place], 1 << int(deck[place]) & state.hands.boneyard)
    return State(hands, ends, turn, phase, leader, scores, passes)
