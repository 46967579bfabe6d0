"""From the rules library's objects to the kernel's integers, and back. Plain Python."""

from collections.abc import Sequence
from functools import lru_cache

from doublenine.engine.coverage import require_covered
from doublenine.engine.kernel.compact import moves as codes
from doublenine.engine.kernel.compact import rules as words
from doublenine.engine.kernel.compact import state as phases
from doublenine.engine.kernel.compact.ends import PLAIN, SIDE, TIP, Ends
from doublenine.engine.kernel.compact.hands import give, undealt
from doublenine.engine.kernel.compact.rules import KernelRules
from doublenine.engine.kernel.compact.scores import MOST_POINTS, NO_SCORES, Scores, add_score
from doublenine.engine.kernel.compact.state import State
from doublenine.engine.kernel.compact.tiles import NUMBERS
from doublenine.rules.game import Game
from doublenine.rules.move import DRAW, PARTNER, PASS, Move
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules, require_rules
from doublenine.rules.standing import reached_target
from doublenine.rules.table import End, Table
from doublenine.rules.tile import Tile, mask_of
from doublenine.rules.view import View

_DOUBLES = {
    "fork": words.FORK,
    "line": words.LINE,
    "spinner": words.SPINNER,
    "spinners": words.SPINNERS,
}
_LEADS = {"highest": words.HIGHEST_LEADS, "lowest": words.LOWEST_LEADS}
_STUCK = {"pass": words.NEVER_DRAW, "draw": words.DRAW_UNTIL_FIT, "draw-one": words.DRAW_ONE}
_SCORING = {"net": words.NET, "gross": words.GROSS, "each": words.EACH, "all": words.ALL}
_TIES = {
    "nobody": words.NOBODY_WINS,
    "lightest-tile": words.LIGHTEST_TILE_WINS,
    "leader": words.LEADER_WINS,
}
_SPOKEN = {PASS: codes.PASS_CODE, DRAW: codes.DRAW_CODE, PARTNER: codes.PARTNER_CODE}
ENDINGS = {"out": phases.OUT, "blocked": phases.BLOCKED, "target": phases.TARGET}


def kernel_rules_of(
    rules: Rules, number: int = 0, leader: int | None = None, totals: Sequence[int] | None = None
) -> KernelRules:
    """The rules of a round that starts from these totals."""
    require_rules(rules)
    return _kernel_rules(
        rules, rules.policies, number, leader, tuple(totals or [0] * rules.players)
    )


def from_view(view: View) -> tuple[KernelRules, State]:
    """The position as a seat knows it: every tile that it has not seen is in the boneyard."""
    rules = view.rules
    earned = [0] * len(rules.sides)
    for event in view.history:
        earned[event.seat % len(earned)] += event.points
    started = [total - points for total, points in zip(view.totals, earned, strict=False)]
    kernel_rules = kernel_rules_of(rules, view.number, view.leader, started)
    hands = undealt(kernel_rules.tiles & ~mask_of(laid.tile for laid in view.table.tiles))
    hands = give(hands, view.seat or 0, mask_of(view.hand))
    ends = _ends(rules, view.table)
    return kernel_rules, State(hands, ends, view.turn, _phase(view), view.leader, _packed(earned))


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


# Rules of one name are equal whatever their policies, so those are part of the key.
@lru_cache(maxsize=256)
def _kernel_rules(
    rules: Rules, policies: Game, number: int, leader: int | None, totals: tuple[int, ...]
) -> KernelRules:
    require_covered(rules)
    lead = _LEADS.get(rules.lead_rule(number), words.ANY_LEADS)
    free_lead = lead == words.ANY_LEADS
    return KernelRules(
        players=rules.players,
        partners=rules.partners,
        tiles=mask_of(rules.tiles),
        hand_size=rules.hand_size,
        doubles=_DOUBLES[rules.doubles],
        lead=lead,
        leader=words.NO_SEAT if leader is None else leader,
        may_hand_over=free_lead and rules.partners and policies.opening.to_the_pair,
        needs_double=not free_lead and rules.no_double == "redeal",
        redeal_doubles=rules.redeal_doubles,
        stuck=_STUCK[rules.stuck],
        reserve=rules.reserve,
        multiple=rules.multiple if rules.count else 0,
        scoring=_SCORING[rules.scoring],
        lightest_side=rules.partners and rules.blocked == "lightest-side",
        tie=_TIES[rules.tie],
        capicu=rules.capicu,
        chuchazo=rules.chuchazo,
        needed=_packed([_needed(rules, totals, side) for side in range(len(rules.sides))]),
    )


def _needed(rules: Rules, totals: tuple[int, ...], side: int) -> int:
    if rules.target is None:
        return MOST_POINTS
    return 1 if reached_target(rules, totals) else min(rules.target - totals[side], MOST_POINTS)


def _packed(by_side: Sequence[int]) -> Scores:
    scores = NO_SCORES
    for side, points in enumerate(by_side):
        if points:
            scores = add_score(scores, side, int(points))
    return scores


def _phase(view: View) -> int:
    if view.ending:
        return ENDINGS[view.ending]
    if not view.table.tiles:
        return phases.HANDED_OVER if view.history else phases.LEADING
    has_drawn = view.rules.stuck == "draw-one" and view.history[-1].move is DRAW
    return phases.HAS_DRAWN if has_drawn else phases.PLAYING


def _ends(rules: Rules, table: Table) -> Ends:
    counts, by_kind = 0, {PLAIN: 0, SIDE: 0, TIP: 0}
    for end in table.ends:
        kind, bit = _kind(rules, end), 1 << end.number
        if kind == PLAIN:
            counts += 1 << 4 * end.number
        elif by_kind[kind] & bit:
            bit <<= NUMBERS
        by_kind[kind] |= bit
    spinners = sum(
        1 << laid.tile.high for laid in table.tiles if any(e.kind == "spin" for e in laid.opens)
    )
    return Ends(counts, by_kind[PLAIN], by_kind[SIDE], by_kind[TIP], spinners, table.count or 0)


def _kind(rules: Rules, end: End) -> int:
    if end.kind == "spin":
        return SIDE
    if rules.count and rules.count.minds_kind(end.number):
        return {"side": SIDE, "tip": TIP}.get(end.kind, PLAIN)
    return PLAIN


def _end_of(move: Move, table: Table) -> End | None:
    """An end with the effect that a legal move has; None for a lead, or a move without a tile."""
    for end in table.open:
        if end.number == move.joins and (move.at is None or end.tile is Tile(*move.at)):
            return end
    return None


def _code(rules: Rules, move: Move, end: End | None) -> int:
    if move.tile is None:
        return _SPOKEN[move]
    kind = PLAIN if end is None else _kind(rules, end)
    return codes.laying(move.tile.index, move.joins < move.shows, kind)
