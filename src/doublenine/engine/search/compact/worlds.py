"""The compiled half of looking ahead: how well deals explain the play, and playing them out."""

from doublenine.engine.inference.matching import Decks
from doublenine.engine.intrinsics import popcount
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.chance import stream
from doublenine.engine.kernel.compact.deal import start
from doublenine.engine.kernel.compact.hands import give, hand_of, undealt
from doublenine.engine.kernel.compact.moves import (
    DRAW,
    PASS,
    legal_moves,
    move_count,
    playable,
    tile_of,
)
from doublenine.engine.kernel.compact.play import draw, play
from doublenine.engine.kernel.compact.rules import Terms, side_count, side_of
from doublenine.engine.kernel.compact.scoring import points_of, settle
from doublenine.engine.kernel.compact.state import State, with_hands
from doublenine.engine.kernel.compact.tiles import Ints
from doublenine.engine.search.compact.policy import (
    Floats,
    Mind,
    heaviest_moves,
    play_on,
    soften,
    tile_moves,
    weigh_moves,
)
from doublenine.engine.search.compact.tells import observe

# The two styles that opponents are thought to have: the network's, and heaviest tile first.
SKILLED, PLAIN = range(2)


@inline
def _glance(terms: Terms, state: State, mind: Mind) -> None:
    # Called straight from a kernel, the network would be compiled a second time.
    weigh_moves(terms, state, tile_moves(legal_moves(terms, state)), mind)


@inline
def _chances(
    terms: Terms, state: State, move: int, mind: Mind, temperature: float, slips: float
) -> tuple[float, float]:
    """How likely a skilled seat and a plain one are to make a move. Both slip now and then."""
    moves = tile_moves(legal_moves(terms, state))
    count = move_count(moves)
    if count == 1:
        return 1.0, 1.0
    soften(mind.worths, count, weigh_moves(terms, state, moves, mind), temperature)
    skilled = 0.0
    for rank in range(count):
        skilled += mind.worths[rank] * (mind.moves[rank] == move)
    heaviest = heaviest_moves(moves)
    plain = (playable(heaviest) >> tile_of(move) & 1) / move_count(heaviest)
    return (1 - slips) * skilled + slips / count, (1 - slips / 8) * plain + slips / 8 / count


@kernel
def replay_decks(
    terms: Terms,
    history: Ints,
    decks: Decks,
    viewer: int,
    judged: int,
    mind: Mind,
    temperature: float,
    slips: float,
    hands: Ints,
    likelihoods: Floats,
) -> None:
    """Find each deck's hands now, and by style how likely it makes the `judged` seats' choices.

    `likelihoods` comes as ones. The mind is left with the round's tells.
    """
    for row in range(len(decks)):
        dealt, place = undealt(terms.tiles), 0
        for seat in range(terms.players):
            hand = 0
            while popcount(hand) < terms.hand_size:
                hand, place = hand | 1 << int(decks[row, place]), place + 1
            dealt = give(dealt, seat, hand)
            mind.tells[seat] = 0
        state = start(terms, dealt, terms.leader)
        for move in history:
            if move < PASS and judged >> state.turn & 1:
                skilled, plain = _chances(terms, state, move, mind, temperature, slips)
                is_partner = side_of(terms, state.turn) == side_of(terms, viewer)
                likelihoods[row, SKILLED] *= skilled
                likelihoods[row, PLAIN] *= skilled if is_partner else plain
            observe(mind.tells, state, move)
            if move == DRAW:
                state, place = draw(terms, state, int(decks[row, place])), place + 1
            else:
                state = play(terms, state, move)
        for seat in range(terms.players):
            hands[row, seat] = hand_of(state.hands, seat)


@kernel
def play_worlds(
    terms: Terms,
    known: State,
    hands: Ints,
    plain_seats: Ints,
    moves: Ints,
    mind: Mind,
    imagined: Mind,
    seed: int,
    points: Floats,
) -> None:
    """Play every move out in every world, and write the points by world, move and side.

    The mind is left with the network's own opinion of the tile moves.
    """
    state = known
    for world in range(len(hands)):
        held = known.hands
        for seat in range(terms.players):
            held = give(held, seat, hands[world, seat])
        state, rng = with_hands(known, held), stream(seed, world)
        for rank in range(len(moves)):
            for seat in range(terms.players):
                imagined.tells[seat] = mind.tells[seat]
            end = play_on(terms, state, moves[rank], imagined, plain_seats[world], rng)
            outcome = settle(terms, end)
            for side in range(side_count(terms)):
                points[world, rank, side] = points_of(end, outcome, side)
    _glance(terms, state, mind)
