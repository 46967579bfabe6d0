"""The compiled half of looking ahead: how well deals explain the play, and playing them out."""

from doublenine.engine.inference.matching import Decks
from doublenine.engine.intrinsics import popcount
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.chance import stream
from doublenine.engine.kernel.compact.deal import start
from doublenine.engine.kernel.compact.hands import give, hand_of, undealt
from doublenine.engine.kernel.compact.moves import (
    DRAW_CODE,
    PASS_CODE,
    legal_moves,
    move_count,
    playable,
    tile_of,
)
from doublenine.engine.kernel.compact.play import draw, play
from doublenine.engine.kernel.compact.rules import KernelRules, side_count, side_of
from doublenine.engine.kernel.compact.scoring import points_of, settle
from doublenine.engine.kernel.compact.state import State, with_hands
from doublenine.engine.kernel.compact.tiles import Ints
from doublenine.engine.search.compact.policy import (
    Floats,
    PolicyBuffers,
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
def _weigh_own_moves(rules: KernelRules, state: State, buffers: PolicyBuffers) -> None:
    # Called straight from a kernel, the network would be compiled a second time.
    weigh_moves(rules, state, tile_moves(legal_moves(rules, state)), buffers)


@inline
def _chances(
    rules: KernelRules,
    state: State,
    move: int,
    buffers: PolicyBuffers,
    temperature: float,
    slips: float,
) -> tuple[float, float]:
    """How likely a skilled seat and a plain one are to make a move. Both slip now and then."""
    moves = tile_moves(legal_moves(rules, state))
    count = move_count(moves)
    if count == 1:
        return 1.0, 1.0
    soften(buffers.worths, count, weigh_moves(rules, state, moves, buffers), temperature)
    skilled = 0.0
    for rank in range(count):
        skilled += buffers.worths[rank] * (buffers.moves[rank] == move)
    heaviest = heaviest_moves(moves)
    plain = (playable(heaviest) >> tile_of(move) & 1) / move_count(heaviest)
    return (1 - slips) * skilled + slips / count, (1 - slips / 8) * plain + slips / 8 / count


@kernel
def replay_decks(
    rules: KernelRules,
    history: Ints,
    decks: Decks,
    viewer: int,
    judged: int,
    buffers: PolicyBuffers,
    temperature: float,
    slips: float,
    hands: Ints,
    likelihoods: Floats,
) -> None:
    """Find each deck's hands now, and by style how likely it makes the `judged` seats' choices.

    `likelihoods` comes as ones. The buffers are left with the round's tells.
    """
    for row in range(len(decks)):
        dealt, place = undealt(rules.tiles), 0
        for seat in range(rules.players):
            hand = 0
            while popcount(hand) < rules.hand_size:
                hand, place = hand | 1 << int(decks[row, place]), place + 1
            dealt = give(dealt, seat, hand)
            buffers.tells[seat] = 0
        state = start(rules, dealt, rules.leader)
        for move in history:
            if move < PASS_CODE and judged >> state.turn & 1:
                skilled, plain = _chances(rules, state, move, buffers, temperature, slips)
                is_partner = side_of(rules, state.turn) == side_of(rules, viewer)
                likelihoods[row, SKILLED] *= skilled
                likelihoods[row, PLAIN] *= skilled if is_partner else plain
            observe(buffers.tells, state, move)
            if move == DRAW_CODE:
                state, place = draw(rules, state, int(decks[row, place])), place + 1
            else:
                state = play(rules, state, move)
        for seat in range(rules.players):
            hands[row, seat] = hand_of(state.hands, seat)


@kernel
def play_worlds(
    rules: KernelRules,
    known: State,
    hands: Ints,
    plain_seats: Ints,
    moves: Ints,
    buffers: PolicyBuffers,
    imagined: PolicyBuffers,
    seed: int,
    points: Floats,
) -> None:
    """Play every move out in every world, and write the points by world, move and side.

    The buffers are left with the network's own opinion of the tile moves.
    """
    state = known
    for world in range(len(hands)):
        held = known.hands
        for seat in range(rules.players):
            held = give(held, seat, hands[world, seat])
        state, rng = with_hands(known, held), stream(seed, world)
        for rank in range(len(moves)):
            for seat in range(rules.players):
                imagined.tells[seat] = buffers.tells[seat]
            end = play_on(rules, state, moves[rank], imagined, plain_seats[world], rng)
            outcome = settle(rules, end)
            for side in range(side_count(rules)):
                points[world, rank, side] = points_of(end, outcome, side)
    _weigh_own_moves(rules, state, buffers)
