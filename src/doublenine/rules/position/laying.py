"""A table from its tiles alone, and back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from doublenine.rules.errors import AmbiguousMove, IllegalMove, InvalidDeal
from doublenine.rules.legality.choices import find_end
from doublenine.rules.legality.frontier import Frontier, Reach, lay, reach_of_lead
from doublenine.rules.move import Move
from doublenine.rules.policies.openings import lead_order
from doublenine.rules.ruleset import Rules
from doublenine.rules.table import Table, first_table, next_table
from doublenine.rules.tile import Tile


class Laying(NamedTuple):
    """A table that is being set up, with no seats and no turns. `down` is its tiles' mask."""

    table: Table
    front: Frontier
    down: int

    @classmethod
    def empty(cls, rules: Rules, number: int) -> "Laying":
        front, centre = rules.start(number)[0], rules.policies.opening.centre(rules, number)
        return cls(first_table(front, centre), front, centre.bit if centre else 0)

    def reach(self, tile: Tile) -> Reach:
        """Trains may be listed one by one, so a double that waits for its cover binds nothing."""
        front = self.front
        if not self.table.tiles:
            return reach_of_lead(front, tile.bit)
        if any(spot.kind == "cover" for spot in front.spots):
            return Reach(front, tuple(range(len(front.spots))))
        return front.reach

    def find(self, move: Move) -> tuple[Move, int | None]:
        tile = Tile(move.joins, move.shows)
        return find_end(move, tile, self.reach(tile), self.table, tile.bit)

    def on(self, move: Move, index: int | None) -> "Laying":
        step, down = lay(self.front, index, move), self.down | Tile(move.joins, move.shows).bit
        front = step.front.released(down)
        return Laying(next_table(self.table, None, move, step, front, frozenset()), front, down)


def lay_table(rules: Rules, number: int, moves: Sequence[Move]) -> Laying:
    """Lay tiles in the order given, as moves would."""
    laying = Laying.empty(rules, number)
    for move in moves:
        try:
            laying = laying.on(*laying.find(move))
        except IllegalMove as error:
            raise InvalidDeal("position.on_table", reason=error.message) from error
    return laying


def table_moves(rules: Rules, number: int, table: Table) -> list[Move]:
    """The moves that `lay_table` makes this table from, naming an end only where they must."""
    laying, moves = Laying.empty(rules, number), []
    for laid in table.tiles[len(laying.table.tiles) :]:
        move = written = Move(laid.tile.other(laid.shows), laid.shows)
        index = None
        if laid.end:
            index = laying.table.places.index(laid.end)
            written = laying.table.naming(index, move)
            with suppress(AmbiguousMove):
                if laid.end.train is None and laying.find(move) == (move, index):
                    written = move
        moves.append(written)
        laying = laying.on(move, index)
    return moves


def lay_line(rules: Rules, number: int, line: Sequence[Move]) -> Laying:
    """Lay a line that is read from one end to the other.

    It does not say which tile was led, so that is the one with the best claim that works. A
    tile is turned if only the other way round joins.
    """
    empty = Laying.empty(rules, number)
    if empty.table.tiles and line:
        raise InvalidDeal("position.no_line", game=rules.policies.title)
    if not line:
        return empty
    double = rules.policies.opening.double(rules, number)
    order = rules.lead_order(number) or lead_order("highest", rules.set, double)
    leads = sorted(
        range(len(line)), key=lambda at: order.index(Tile(line[at].joins, line[at].shows))
    )
    if double and line[leads[0]].tile is double:
        leads = leads[:1]
    for turning, at in product((False, True), leads):
        for lead in _ways(line[at], turning):
            with suppress(InvalidDeal):
                return _outward(empty, [*line[:at], lead, *line[at + 1 :]], at, turning)
    return _outward(empty, line, leads[0], turning=False)


def _outward(empty: Laying, line: Sequence[Move], at: int, turning: bool) -> Laying:
    """Lead the tile `at`, and let each side of the line grow as far as it can."""
    lead = line[at]
    laying = empty.on(Move(max(lead.joins, lead.shows), min(lead.joins, lead.shows)), None)
    rightward, leftward = [*line[at:]], [_turned(move) for move in line[at::-1]]
    while growing := [side for side in (rightward, leftward) if len(side) > 1]:
        for side in growing:
            if found := _joined(laying, side[0], side[1], turning):
                laying, side[:2] = laying.on(*found), [found[0]]
                break
        else:
            raise _no_join(laying, growing[0][:2], backward=growing[0] is leftward)
    return laying


def _joined(laying: Laying, last: Move, move: Move, turning: bool) -> tuple[Move, int] | None:
    reach, places = laying.front.reach, laying.table.places
    ends = [i for i in reach.indices if places[i][:2] == (last.shows, last.tile)]
    ways = product(_ways(move, turning), ends)
    return next(((way, index) for way, index in ways if reach.accepts(index, way)), None)


def _no_join(laying: Laying, pair: Sequence[Move], backward: bool) -> InvalidDeal:
    if laying.front.binding and laying.table.open[0].tile is not pair[0].tile:
        return InvalidDeal("position.branches", double=laying.table.open[0].tile)
    first, second = map(_turned, pair[::-1]) if backward else pair
    return InvalidDeal("position.no_join", first=first, second=second)


def _ways(move: Move, turning: bool) -> Iterator[Move]:
    yield move
    if turning:
        yield _turned(move)


def _turned(move: Move) -> Move:
    return Move(move.shows, move.joins)
