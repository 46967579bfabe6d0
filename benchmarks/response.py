"""An honest player that knows its opponent's policy, for two-player Block.

It samples deals, keeps those in which the opponent would have played as it did, and plays each
against the policy along every line of its own. Lines that look alike from its seat share a node,
and it makes one choice a node, so it never acts on a tile that it has not seen. With enough deals
this is the exact best response to the policy.
"""

import math
from typing import Any

import numpy as np
from numba import njit

from doublenine import Move, View
from doublenine.bots.bot import decision_seed
from doublenine.bots.search.monte_carlo import policy_move
from doublenine.engine.arrays import Decks, Ints, ints
from doublenine.engine.inference import sample_decks
from doublenine.engine.jit import shared
from doublenine.engine.kernel.compact.bridge import coded_history, coded_moves, from_view
from doublenine.engine.kernel.compact.deal import start
from doublenine.engine.kernel.compact.hands import give, undealt
from doublenine.engine.kernel.compact.moves import legal_moves, move_count, nth_move
from doublenine.engine.kernel.compact.play import play
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scoring import margin
from doublenine.engine.kernel.compact.state import State, is_over
from doublenine.engine.search.compact.features import VERSION
from doublenine.engine.search.compact.policy import PolicyBuffers, policy_buffers, preferred_move
from doublenine.engine.search.compact.tells import observe
from doublenine.engine.search.families import family_of, weights_of

DEALS = 10_000
_NODES_A_DEAL, _NONE = 400, 0
_FAINT = 0.02
_NODE = np.dtype(
    [(name, np.int32) for name in ("move", "child", "sibling", "own")] + [("value", np.float64)]
)


class Responder:
    """`model` is "heaviest" or "network".

    An opponent that only resembles the network is allowed for by `doubt`: a deal in which its
    move is worth that many points less than the best counts 1/e as much.
    """

    def __init__(self, model: str, doubt: float = 0.0, seed: int = 0, effort: float = 1.0) -> None:
        self.plain = {"heaviest": True, "network": False}[model]
        self.doubt = 0.0 if self.plain else float(doubt)
        self.seed, self.deals = seed, round(DEALS * effort)

    def choose(self, view: View) -> Move:
        if len(view.legal_moves()) == 1:
            return view.legal_moves()[0]
        rules, coded = from_view(view)[0], coded_moves(view)
        decks = sample_decks(view, self.deals, decision_seed(self.seed, view))
        buffers = policy_buffers(weights_of(family_of(view.rules), VERSION))
        history = ints(coded_history(view))
        tree = np.empty(2 * _NODES_A_DEAL * self.deals, _NODE)
        move = _respond(rules, history, decks, view.turn, buffers, self.plain, self.doubt, tree)
        return coded.get(move, view.legal_moves()[0])


@shared
def _after(rules: KernelRules, state: State, move: int, buffers: PolicyBuffers) -> State:
    observe(buffers.tells, state, move)
    return play(rules, state, move)


@shared
def _policy(rules: KernelRules, state: State, buffers: PolicyBuffers, plain: bool) -> int:
    return preferred_move(rules, state, buffers, plain << state.turn)


@shared
def _replayed(
    rules: KernelRules,
    history: Ints,
    deck: Decks,
    seat: int,
    buffers: PolicyBuffers,
    plain: bool,
    doubt: float,
) -> tuple[State, float]:
    """The present position of a deal, and how much the deal counts."""
    hands, weight = undealt(rules.tiles), 1.0
    for place in range(2 * rules.hand_size):
        hands = give(hands, place // rules.hand_size, 1 << int(deck[place]))
    state = start(rules, hands, rules.leader)
    buffers.tells[0] = buffers.tells[1] = 0
    for move in history:
        expected = move if state.turn == seat else _policy(rules, state, buffers, plain)
        if expected != move:
            gap = 0.0
            for rank in range(move_count(legal_moves(rules, state))):
                gap += buffers.worths[rank] * (buffers.moves[rank] == expected)
                gap -= buffers.worths[rank] * (buffers.moves[rank] == move)
            weight *= math.exp(-gap / doubt) if doubt > 0 else 0.0
        state = _after(rules, state, move, buffers)
    return state, weight


@shared
def _child(tree: Any, size: int, node: int, move: int) -> tuple[int, int]:
    """The node that a move leads to, added if it is new, and the size of the tree."""
    child = tree[node].child
    while child != _NONE and tree[child].move != move:
        child = tree[child].sibling
    if child != _NONE:
        return child, size
    fresh = tree[size]
    fresh.move, fresh.child, fresh.sibling = move, _NONE, tree[node].child
    fresh.own, fresh.value, tree[node].child = 0, 0.0, size
    return size, size + 1


@njit(nogil=True, error_model="numpy")
def _respond(
    rules: KernelRules,
    history: Ints,
    decks: Decks,
    seat: int,
    buffers: PolicyBuffers,
    plain: bool,
    doubt: float,
    tree: Any,
) -> int:
    tree[0].child, tree[0].own, tree[0].value, size = _NONE, 1, 0.0, 1
    for deck in decks:
        # A rare hand has so many lines that it must make do with fewer deals.
        if 2 * size > len(tree):
            break
        state, weight = _replayed(rules, history, deck, seat, buffers, plain, doubt)
        if weight < _FAINT:
            continue
        lines = [(0, state, buffers.tells[0], buffers.tells[1])]
        while lines:
            node, state, first_tell, second_tell = lines.pop()
            if is_over(state):
                tree[node].value += weight * margin(rules, state, seat)
                continue
            moves, own = legal_moves(rules, state), state.turn == seat
            tree[node].own = own
            for rank in range(move_count(moves) if own else 1):
                if size == len(tree):
                    raise MemoryError("the hands are too big for a full tree")
                buffers.tells[0], buffers.tells[1] = first_tell, second_tell
                move = nth_move(moves, rank) if own else _policy(rules, state, buffers, plain)
                child, size = _child(tree, size, node, move)
                after = _after(rules, state, move, buffers)
                lines.append((child, after, buffers.tells[0], buffers.tells[1]))
    # Children come after their parents, so one backward pass settles every node, the root last.
    best_move = -1
    for node in range(size - 1, -1, -1):
        child, best, total = tree[node].child, -math.inf, 0.0
        while child != _NONE:
            total += tree[child].value
            if tree[child].value > best:
                best, best_move = tree[child].value, tree[child].move
            child = tree[child].sibling
        tree[node].value += best if tree[node].own else total
    return best_move


class Network:
    """The expert's network with no search: the policy that `Responder("network")` knows."""

    def choose(self, view: View) -> Move:
        return policy_move(view)
