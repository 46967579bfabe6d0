"""The open-hand solver, for a `Round`."""

import threading
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass

import numpy as np

from doublenine.engine.arguments import whole_number
from doublenine.engine.kernel.compact.bridge import coded_moves, from_round
from doublenine.engine.kernel.compact.moves import NO_MOVE
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.state import State, can_draw
from doublenine.engine.solver.alphabeta import best
from doublenine.engine.solver.transpositions import NO_LIMIT, Workspace, workspace
from doublenine.rules.errors import DominoError, IllegalMove, require
from doublenine.rules.move import Move
from doublenine.rules.round import Round

# A table that stays in the processor's cache is quickest until the search outgrows it. So a solve
# starts with one sized for the tiles in hand, and moves to the large one after so many nodes.
_FEWEST_BITS, _QUICK_BITS, _QUICK_NODES = 14, 19, 10_000_000
_LONG_BITS = 24

_this_thread = threading.local()


@dataclass(frozen=True)
class Solution:
    """A best `move`, its `value`, and how many `nodes` the search visited."""

    move: Move
    value: int
    nodes: int


def solve(round_: Round, *, max_nodes: int | None = None) -> Solution:
    """Perfect play by two sides that see every hand and the order of the boneyard.

    The value is the points of the mover's side less the other's, for the whole round. A search
    that would pass `max_nodes` raises `DominoError`.
    """
    require("round_", round_, Round)
    if len(round_.rules.sides) != 2:
        raise DominoError("engine.two_sides", sides=len(round_.rules.sides))
    if round_.is_over:
        raise IllegalMove("move.round_over")
    limit = NO_LIMIT if max_nodes is None else whole_number("max_nodes", max_nodes, 1, NO_LIMIT)
    kernel_rules, state = from_round(round_)
    work = _prepared(_quick_workspace(kernel_rules, state), round_, 0, min(limit, _QUICK_NODES))
    value = best(kernel_rules, state, work)
    if work.tally["move"][0] == NO_MOVE and limit > _QUICK_NODES:
        work = _prepared(workspace(_LONG_BITS), round_, _QUICK_NODES, limit)
        value = _interruptibly(kernel_rules, state, work)
    if (move := int(work.tally["move"][0])) == NO_MOVE:
        raise DominoError("engine.too_many_nodes", nodes=limit)
    return Solution(coded_moves(round_)[move], value, int(work.tally["nodes"][0]))


def _quick_workspace(kernel_rules: KernelRules, state: State) -> Workspace:
    if not hasattr(_this_thread, "work"):
        _this_thread.work = workspace(_QUICK_BITS)
    work: Workspace = _this_thread.work
    if not can_draw(kernel_rules, state.hands):
        bits = max(_FEWEST_BITS, state.hands.held.bit_count() // 2)
        work = work._replace(table=work.table[: 1 << bits])
    work.table.view(np.uint8).fill(0)
    return work


def _prepared(work: Workspace, round_: Round, nodes: int, limit: int) -> Workspace:
    work.tally["nodes"], work.tally["limit"] = nodes, limit
    if round_.rules.stuck != "pass":
        last_first = [tile.index for tile in reversed(round_.boneyard)]
        work.draws[1 : len(last_first) + 1] = last_first
    return work


def _interruptibly(kernel_rules: KernelRules, state: State, work: Workspace) -> int:
    """Compiled code hears no Ctrl-C, so it runs in a thread, and is stopped by its limit."""
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(best, kernel_rules, state, work)
        try:
            # Windows delivers no signal during a wait without a timeout.
            while not wait([search], timeout=0.1).done:
                pass
        finally:
            work.tally["limit"] = 0
    return search.result()
