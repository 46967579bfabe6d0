"""Version 2 of what a seat knows, as a row of numbers. Trained models depend on it.

`observe` writes it from the kernel's position, and `encode` from a `View`.
"""

import numpy as np

from doublenine.engine.arrays import Record, Singles
from doublenine.engine.jit import inline
from doublenine.engine.kernel.general.ends import oldest_double
from doublenine.engine.kernel.general.state import LAID_BY
from doublenine.engine.kernel.options import kind_of_end, stuck_at_start
from doublenine.engine.kernel.words import HAS_DRAWN, side_of
from doublenine.rules.move import DRAW, PASS
from doublenine.rules.policies.trains import TrainTurn, on_trains
from doublenine.rules.ruleset import Rules
from doublenine.rules.view import View

_KINDS = ("ends", "sides", "tips")


def field_widths(rules: Rules) -> dict[str, int]:
    """The fields in their order."""
    tiles, numbers = len(rules.tiles), rules.set + 1
    widths = {"hand": tiles, "lead": tiles, "boneyard": 1, "has_drawn": 1}
    by_seat = {"laid": tiles, "lacks": numbers, "count": 1, "turn": 1, "total": 1}
    if rules.policies.turns is on_trains:
        widths |= {"chaining": 1, "free": 1, "train_m": numbers, "double_m": 1}
        by_seat |= {"train": numbers, "double": 1, "marked": 1, "chain": 1}
    else:
        widths |= dict.fromkeys((*_KINDS, "places"), numbers)
    for place in range(rules.players):
        widths |= {f"{name}_{place}": width for name, width in by_seat.items()}
    return widths


def encode(view: View, fields: dict[str, slice]) -> Singles:
    rules, phase, table = view.rules, view.phase, view.table
    row = np.zeros(max(field.stop for field in fields.values()), np.float32)

    def add(name: str, seat: int | str | None = None, at: int = 0, value: int = 1) -> None:
        place = (seat - (view.seat or 0)) % rules.players if isinstance(seat, int) else seat
        row[fields[name if seat is None else f"{name}_{place}"].start + at] += value

    for tile in view.hand:
        add("hand", at=tile.index)
    for laid in table.tiles[:1]:
        add("lead", at=laid.tile.index)
    for laid in table.tiles:
        if laid.seat is not None:
            add("laid", laid.seat, laid.tile.index)
    add("boneyard", value=view.boneyard_size)
    add("has_drawn", value=phase.drew and not view.is_over)
    add("turn", view.turn)
    for seat, numbers in enumerate(_stuck_on(view)):
        add("count", seat, value=view.counts[seat])
        add("total", seat, value=view.totals[seat])
        for number in range(rules.set + 1):
            add("lacks", seat, number, numbers >> number & 1)
    covers = [end for end in table.ends if end.kind == "cover"]
    for end in table.ends:
        if end.train is None:
            add("places" if end.kind == "place" else _KINDS[kind_of_end(rules, end)], at=end.number)
        else:
            add("train", end.train, end.number)
            add("double", end.train, value=(end in covers) + (end in covers[1:]))
    if isinstance(phase, TrainTurn):
        add("chaining", value=phase.chaining)
        add("free", value=phase.free)
        for seat in range(rules.players):
            add("marked", seat, value=seat in phase.marked)
            add("chain", seat, value=seat in phase.may_chain)
    return row


def _stuck_on(view: View) -> list[int]:
    stuck = stuck_at_start(view)
    for seat, move, ends, *_ in view.history:
        if move is PASS or move is DRAW:
            stuck[seat] = stuck[seat] * (move is PASS) | sum(1 << end for end in set(ends))
    return stuck


@inline
def observe(rules: Record, state: Record, row: Singles) -> None:
    """Fill a row of zeros for the seat to move. No other seat's tiles are read."""
    seat, ends, tiles, numbers = state.turn, state.ends, rules.tiles, rules.top + 1
    _mark_tiles(rules, state, seat, row, 0)
    row[tiles + state.first_tile] = state.laid > 0
    at = 2 * tiles
    row[at], row[at + 1] = state.left, state.phase == HAS_DRAWN
    if rules.trains:
        row[at + 2], row[at + 3] = state.chaining, state.free
        at = _mark_train(rules, ends, rules.players, row, at + 4)
    else:
        for kind in range(3):
            for number in range(numbers):
                row[at + 2 + kind * numbers + number] = ends.counts[kind, number]
        row[at + 2 + 3 * numbers + ends.starred] = ends.places
        at += 2 + 4 * numbers
    for place in range(rules.players):
        other = (seat + place) % rules.players
        _mark_tiles(rules, state, LAID_BY - other, row, at)
        for number in range(numbers):
            row[at + tiles + number] = state.stuck[other] >> number & 1
        at += tiles + numbers + 3
        row[at - 3], row[at - 2] = state.counts[other], place == 0
        row[at - 1] = state.scores[side_of(rules, other)]
        if rules.trains:
            at = _mark_train(rules, ends, other, row, at) + 2
            row[at - 2], row[at - 1] = ends.marked >> other & 1, state.may_chain >> other & 1


@inline
def _mark_tiles(rules: Record, state: Record, holder: int, row: Singles, at: int) -> None:
    for tile in range(rules.tiles):
        row[at + tile] = state.holder[tile] == holder


@inline
def _mark_train(rules: Record, ends: Record, train: int, row: Singles, at: int) -> int:
    """Returns where the next field starts."""
    row[at + ends.trains[train]] = 1
    if ends.covers >> train & 1:
        row[at + rules.top + 1] = 1 + (train != oldest_double(ends))
    return int(at + rules.top + 2)
