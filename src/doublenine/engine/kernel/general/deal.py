"""Random deals and random draws."""

from doublenine.engine.arrays import Decks, Ints, Record
from doublenine.engine.intrinsics import copy_record
from doublenine.engine.jit import inline, shared
from doublenine.engine.kernel.chance import below
from doublenine.engine.kernel.general.codes import DRAW_CODE, PASS_CODE
from doublenine.engine.kernel.general.moves import first_to_lead
from doublenine.engine.kernel.general.play import check_blocked, play
from doublenine.engine.kernel.general.scoring import settle
from doublenine.engine.kernel.general.state import HIGH, IN_BONEYARD, LOW, can_draw, give, is_over
from doublenine.engine.kernel.words import ANY_LEADS, DOUBLE_LEADS, NO_SEAT, deal_stands


@shared
def deal(rules: Record, undealt: Record, state: Record, rng: int) -> int:
    """Make `state` a new round, from one whose tiles are all in the boneyard."""
    stands = False
    while not stands:
        copy_record(state, undealt)
        most_doubles = 0
        for seat in range(rules.players):
            doubles = 0
            for _ in range(rules.hand_size):
                rng = shuffle_next(state, rng)
                state.left -= 1
                tile = state.boneyard[state.left]
                give(rules, state, seat, tile)
                doubles += HIGH[tile] == LOW[tile]
            most_doubles = max(most_doubles, doubles)
        stands = deal_stands(rules, most_doubles)
    leader = rules.leader
    if leader == NO_SEAT:
        leader, rng = below(rng, rules.players)
    start(rules, state, leader)
    return rng


@inline
def deal_deck(rules: Record, undealt: Record, state: Record, owners: Ints, deck: Decks) -> None:
    """Make `state` a position without hands, and give the first places of a deck to their `owners`.

    Tiles that are on the table stay there. The rest of the deck is the boneyard, in drawing order.
    """
    copy_record(state, undealt)
    for place in range(len(owners)):
        if state.holder[deck[place]] == IN_BONEYARD:
            give(rules, state, owners[place], deck[place])
    state.left = len(deck) - len(owners)
    for rank in range(state.left):
        state.boneyard[rank] = deck[len(deck) - 1 - rank]


@inline
def start(rules: Record, state: Record, leader: int) -> None:
    """Begin once the hands are dealt. `leader` counts only where they do not decide the lead."""
    if rules.lead == DOUBLE_LEADS:
        holder = state.holder[rules.lead_order[0]]
        leader = holder if holder >= 0 else rules.first_to_draw
    elif rules.lead != ANY_LEADS:
        leader = state.holder[first_to_lead(rules, state, 0, rules.players)]
    state.turn = state.leader = leader
    # With a double in the centre and no drawing, a round can be blocked before its first move.
    if rules.trains and not can_draw(rules, state):
        check_blocked(rules, state)
        if is_over(state):
            settle(rules, state, False, PASS_CODE)


@inline
def step(rules: Record, state: Record, move: int, rng: int) -> int:
    """Make any move. A draw takes a random tile."""
    if move == DRAW_CODE:
        rng = shuffle_next(state, rng)
    play(rules, state, move)
    return rng


@inline
def shuffle_next(state: Record, rng: int) -> int:
    """Make a random tile of the boneyard the next to be drawn."""
    place, rng = below(rng, state.left)
    boneyard, last = state.boneyard, state.left - 1
    boneyard[place], boneyard[last] = boneyard[last], boneyard[place]
    return rng
