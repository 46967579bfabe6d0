"""From the rules library's objects to the compact kernel's integers, and back. Plain Python."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from doublenine.engine.coverage import kernel_for
from doublenine.engine.kernel.compact import moves as codes
from doublenine.engine.kernel.compact.ends import NO_ENDS, Ends
from doublenine.engine.kernel.compact.hands import give, undealt
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scores import NO_SCORES, Scores, add_score
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.compact.tiles import NUMBERS
from doublenine.engine.kernel.options import (
    ENDINGS,
    coded_options,
    coded_phase,
    kind_of_end,
    passes_since_tile,
    points_needed,
    totals_before,
)
from doublenine.engine.kernel.words import LEADING, PLAIN, SIDE, TIP
from doublenine.rules.errors import InvalidRules
from doublenine.rules.events import Start
from doublenine.rules.move import DRAW, PARTNER, PASS, Move
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.table import End, Table
from doublenine.rules.tile import Tile, mask_of
from doublenine.rules.view import View

_SPOKEN = {PASS: codes.PASS_CODE, DRAW: codes.DRAW_CODE, PARTNER: codes.PARTNER_CODE}


def kernel_rules_of(
    rules: Rules, number: int = 0, leader: int | None = None, totals: Sequence[int] | None = None
) -> KernelRules:
    """The rules of a round that starts from these totals."""
    if kernel_for(rules) != "compact":
        raise InvalidRules("engine.not_solved")
    totals = tuple(totals or [0] * rules.players)
    return _kernel_rules(rules, number, leader, totals)


def from_view(view: View) -> tuple[KernelRules, State]:
    """The position as a seat knows it: every tile that it has not seen is in the boneyard."""
    kernel_rules = kernel_rules_of(view.rules, view.number, view.leader, totals_before(view))
    state = _public(kernel_rules, view, view)
    return kernel_rules, state._replace(
        hands=give(state.hands, view.seat or 0, mask_of(view.hand)),
        phase=ENDINGS[view.ending] if view.ending else state.phase,
        scores=_packed(view.scored[: len(view.rules.sides)]),
    )


def at_start(view: View) -> tuple[KernelRules, State]:
    """The position where the history begins, with every tile off the table in the boneyard."""
    kernel_rules = kernel_rules_of(view.rules, view.number, view.leader, totals_before(view))
    if view.start:
        return kernel_rules, _public(kernel_rules, view, view.start)
    return kernel_rules, undealt_round(kernel_rules, view.leader)


def undealt_round(rules: KernelRules, leader: int) -> State:
    return State(undealt(rules.tiles), NO_ENDS, leader, LEADING, leader, NO_SCORES, 0)


def from_round(round_: Round) -> tuple[KernelRules, State]:
    kernel_rules, state = from_view(round_.view(None))
    hands = state.hands
    for seat, hand in enumerate(round_.hands):
        hands = give(hands, seat, mask_of(hand))
    return kernel_rules, state._replace(hands=hands)


def coded_moves(position: View | Round) -> dict[int, Move]:
    """The legal moves, by their numbers in the kernel."""
    rules, table = position.rules, position.table
    return {_code(rules, move, _end_of(move, table)): move for move in position.legal_moves()}


def coded_history(position: View | Round) -> list[int]:
    """The moves made so far, as the kernel numbers them."""
    joined = {laid.tile: laid.end for laid in position.table.tiles}
    moves = [event.move for event in position.history]
    return [_code(position.rules, m, joined[m.tile] if m.tile else None) for m in moves]


@lru_cache(maxsize=256)
def _kernel_rules(
    rules: Rules, number: int, leader: int | None, totals: tuple[int, ...]
) -> KernelRules:
    options: dict[str, Any] = coded_options(rules, number, leader)
    needed = _packed(points_needed(rules, totals))
    options["has_bonuses"] = any(
        (rules.bonuses, rules.capicu, rules.capicu_doubles, rules.chuchazo)
    )
    return KernelRules(tiles=mask_of(rules.tiles), needed=needed, **options)


def _public(kernel_rules: KernelRules, view: View, at: View | Start) -> State:
    rules, table = view.rules, at.table
    hands = undealt(kernel_rules.tiles & ~sum([laid.tile.bit for laid in table.tiles]))
    phase = coded_phase(rules, view.number, table, at.phase)
    passes = kernel_rules.counts_passes * passes_since_tile(rules, table, at.phase, at.turn)
    return State(hands, _ends(rules, table), at.turn, phase, view.leader, NO_SCORES, passes)


def _packed(by_side: Sequence[int]) -> Scores:
    scores = NO_SCORES
    for side, points in enumerate(by_side):
        if points:
            scores = add_score(scores, side, int(points))
    return scores


def _ends(rules: Rules, table: Table) -> Ends:
    counts, by_kind = 0, {PLAIN: 0, SIDE: 0, TIP: 0}
    for end in table.ends:
        kind, bit = kind_of_end(rules, end), 1 << end.number
        if kind == PLAIN:
            counts += 1 << 4 * end.number
        elif by_kind[kind] & bit:
            bit <<= NUMBERS
        by_kind[kind] |= bit
    spinners = sum([1 << laid.tile.high for laid in table.tiles if laid.opens[0].kind == "spin"])
    return Ends(counts, by_kind[PLAIN], by_kind[SIDE], by_kind[TIP], spinners, table.count or 0)


def _end_of(move: Move, table: Table) -> End | None:
    """An end with the effect that a legal move has; None for a lead, or a move without a tile."""
    for end in table.open:
        if end.number == move.joins and (move.at is None or end.tile is Tile(*move.at)):
            return end
    return None


def _code(rules: Rules, move: Move, end: End | None) -> int:
    if move.tile is None:
        return _SPOKEN[move]
    kind = PLAIN if end is None else kind_of_end(rules, end)
    return codes.laying(move.tile.index, move.joins < move.shows, kind)
