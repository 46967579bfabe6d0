"""From the rules library's objects to the general kernel's records, and back. Plain Python."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from doublenine.engine.arrays import Record, Records
from doublenine.engine.kernel.general import codes
from doublenine.engine.kernel.general.state import (
    IN_BONEYARD,
    LAID_BY,
    OFF_TABLE,
    RULES,
    SET_ASIDE,
    STATE,
)
from doublenine.engine.kernel.options import (
    coded_options,
    coded_phase,
    kind_of_end,
    passes_since_tile,
    points_needed,
    stuck_at_start,
    totals_before,
)
from doublenine.engine.kernel.words import NO_SEAT
from doublenine.rules.events import Start
from doublenine.rules.legality.choices import find_end
from doublenine.rules.move import DONE, DRAW, MEXICAN, PARTNER, PASS, Move
from doublenine.rules.policies.counting import equal_ends
from doublenine.rules.policies.fitting import adds_up
from doublenine.rules.policies.scoring import Prize
from doublenine.rules.policies.trains import TrainTurn, on_trains
from doublenine.rules.ruleset import Rules
from doublenine.rules.table import End, Table, first_table
from doublenine.rules.tile import mask_of, tiles_of
from doublenine.rules.view import View

_SPOKEN = {
    PASS: codes.PASS_CODE,
    DRAW: codes.DRAW_CODE,
    PARTNER: codes.PARTNER_CODE,
    DONE: codes.DONE_CODE,
}


def kernel_rules_of(
    rules: Rules, number: int = 0, leader: int | None = None, totals: Sequence[int] | None = None
) -> Records:
    """An array of one record: the rules of a round that starts from these totals."""
    coded = _kernel_rules(rules, number).copy()
    coded["leader"] = NO_SEAT if leader is None else leader
    coded["needed"][0, : len(rules.sides)] = points_needed(rules, totals or [0] * rules.players)
    return coded


def undealt(rules: Rules, number: int = 0, room: int = 0) -> Records:
    """A round before its deal, followed by `room` for so many more positions."""
    states = np.zeros(1 + room, STATE)
    states[0] = _undealt(rules, number)[0]
    return states


def at_start(view: View, room: int = 0) -> tuple[Records, Records]:
    """The rules, and the position where the history begins with no tile yet in a hand."""
    rules = view.rules
    if view.start is None:
        states = undealt(rules, view.number, room)
        states["turn"] = view.leader
    else:
        states = np.zeros(1 + room, STATE)
        _fill(states[0], rules, view.number, view.start)
        states["stuck"][0, : rules.players] = stuck_at_start(view)
    states["leader"] = view.leader
    return kernel_rules_of(rules, view.number, view.leader, totals_before(view)), states


def coded_moves(view: View) -> dict[int, Move]:
    """The legal moves, by their numbers in the kernel."""
    hand, table, coded = mask_of(view.hand), view.table, {}
    reach = (
        view.phase.reach(view.front, view.turn, hand) if view.legal_moves() else view.front.reach
    )
    for move in view.legal_moves():
        index = find_end(move, move.tile, reach, table, hand)[1] if move.tile else None
        end = None if index is None else table.places[index]
        coded[_code(view.rules, move, end, view.ends)] = move
    return coded


def coded_history(view: View) -> list[int]:
    """The moves made so far, as the kernel numbers them."""
    joined = {laid.tile: laid.end for laid in view.table.tiles}
    return [
        _code(view.rules, move, joined[move.tile] if move.tile else None, ends)
        for _, move, ends, *_ in view.history
    ]


def train_of(rules: Rules, end: End) -> int:
    return rules.players if end.train == MEXICAN else int(end.train or 0)


@lru_cache(maxsize=256)
def _kernel_rules(rules: Rules, number: int) -> Records:
    coded, game = np.zeros(1, RULES), rules.policies
    own = ("arms", "free_after_double", "keep_matadors", "double_blank", "out_bonus")
    options = coded_options(rules, number, None) | {name: getattr(rules, name) for name in own}
    options |= {
        "top": rules.set,
        "tiles": len(rules.tiles),
        "trains": game.turns is on_trains,
        "matador": game.fit is adds_up,
        "equal_ends": game.count is equal_ends,
        "prize": game.scoring.points if isinstance(game.scoring, Prize) else 0,
        "penalty": rules.lowest_wins,
        "first_to_draw": number % rules.players,
    }
    for name, value in options.items():
        coded[name] = value
    sought = game.opening.double(rules, number)
    order = rules.lead_order(number) or ([sought] if sought else [])
    coded["lead_order"][0, : len(order)] = [tile.index for tile in order]
    return coded


@lru_cache(maxsize=256)
def _undealt(rules: Rules, number: int) -> Records:
    (front, phase), centre = rules.start(number), rules.policies.opening.centre(rules, number)
    table, states = first_table(front, centre), np.zeros(1, STATE)
    _fill(states[0], rules, number, Start(table, front, phase, 0, (), ()))
    return states


def _fill(state: Record, rules: Rules, number: int, start: Start) -> None:
    table, phase = start.table, start.phase
    state["turn"], state["phase"] = start.turn, coded_phase(rules, number, table, phase)
    state["passes"] = passes_since_tile(rules, table, phase, start.turn)
    if isinstance(phase, TrainTurn):
        state["chaining"], state["free"] = phase.chaining, phase.free
        state["may_chain"] = sum(1 << seat for seat in phase.may_chain)
    state["laid"] = len(table.tiles)
    state["first_tile"] = table.tiles[0].tile.index if table.tiles else 0
    state["holder"] = IN_BONEYARD
    for laid in table.tiles:
        state["holder"][laid.tile.index] = SET_ASIDE if laid.seat is None else LAID_BY - laid.seat
    off_table = tiles_of(mask_of(rules.tiles) & ~mask_of(laid.tile for laid in table.tiles))
    state["left"] = state["counts"][OFF_TABLE] = len(off_table)
    state["boneyard"][: len(off_table)] = [tile.index for tile in off_table]
    state["pips"][OFF_TABLE] = sum(tile.pips for tile in off_table)
    whole = rules.set + 1 if rules.policies.fit is adds_up else None
    for tile in off_table:
        for joins in tile:
            if whole and tile.pips in (0, whole):
                state["matadors"][OFF_TABLE] |= 1 << joins
            else:
                end = whole - joins if whole else joins
                state["suits"][OFF_TABLE, end] |= 1 << tile.other(joins)
    _fill_ends(state["ends"], rules, table)


def _fill_ends(ends: Record, rules: Rules, table: Table) -> None:
    doubles = [laid for laid in table.tiles if laid.tile.is_double]
    ends["total"], ends["has_double"] = table.count or 0, bool(doubles)
    ends["marked"] = sum(1 << seat for seat in table.marked)
    for laid in doubles:
        ends["spinners"] |= any(end.kind == "spin" for end in laid.opens) << laid.tile.high
    for end in table.ends:
        if end.train is not None:
            train = train_of(rules, end)
            ends["trains"][train], ends["ages"][train] = end.number, ends["clock"]
            ends["covers"] |= (end.kind == "cover") << train
            ends["clock"] += 1
        elif end.kind == "place":
            ends["places"], ends["starred"] = ends["places"] + 1, end.number
        else:
            ends["counts"][kind_of_end(rules, end), end.number] += 1
            ends["open"][kind_of_end(rules, end)] |= 1 << end.number


def _code(rules: Rules, move: Move, end: End | None, numbers: tuple[int, ...]) -> int:
    """`numbers` are those of the ends that were open."""
    if move.tile is None:
        return _SPOKEN[move]
    if end is None:
        return codes.laying(0, move.joins, move.shows)
    if end.train is not None:
        return codes.laying(train_of(rules, end), move.joins, move.shows)
    if rules.policies.fit is not adds_up:
        return codes.laying(kind_of_end(rules, end), move.joins, move.shows)
    if move.shows == end.number > move.joins and move.joins in numbers:
        return codes.laying(move.joins, move.shows, move.joins)
    return codes.laying(end.number, move.joins, move.shows)
