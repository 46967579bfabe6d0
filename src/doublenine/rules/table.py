"""The tiles on the table and how they join. Where they lie is the layout's business."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from doublenine.rules.frozen import maker
from doublenine.rules.legality.frontier import Frontier, Step
from doublenine.rules.move import Move, Train
from doublenine.rules.policies.ends import EndKind, Spot
from doublenine.rules.tile import Tile


class End(NamedTuple):
    """A place that a tile may join: the `arm`th, from 1, that `tile` has opened."""

    number: int
    tile: Tile
    arm: int
    kind: EndKind
    train: Train | None


class Laid(NamedTuple):
    """A tile on the table, with the `end` that it joined and those that it `opens` at once.

    The first tile joined nothing, and a centre double was laid by no seat. Of the tiles that a
    position was set up with, only the last has its seat.
    """

    tile: Tile
    seat: int | None
    end: End | None
    shows: int
    opens: tuple[End, ...]


@dataclass(frozen=True, slots=True)
class Table:
    """`tiles` in the order laid, and `places`: every end not yet covered, oldest first.

    `open` has the ends that some seat may play on now, `marked` the seats whose trains are
    open to all, and `count` the running count of the ends in a game that keeps one.
    """

    tiles: tuple[Laid, ...]
    places: tuple[End, ...]
    open: tuple[End, ...]
    marked: frozenset[int]
    count: int | None

    @property
    def ends(self) -> tuple[End, ...]:
        """The ends that are open, or will be once a double has been satisfied."""
        return tuple(end for end in self.places if end.kind != "closed")

    def naming(self, index: int, move: Move) -> Move:
        """The move, written so that it names the end at `index` of `places`."""
        end = self.places[index]
        if end.train is not None:
            return on_train(move, end.train)
        has_older_twin = end.tile.is_double and any(
            other.tile is end.tile for other in self.places[:index]
        )
        at = (end.tile.other(end.number), end.number)
        return _named(move.joins, move.shows, at, end.arm if has_older_twin else None)


_new_table = maker(Table)
# Making a move takes longer than playing it, and one that nothing refers to is forgotten.
_named = lru_cache(maxsize=4096)(Move)


def on_train(move: Move, train: Train) -> Move:
    return _named(move.joins, move.shows, None, None, train)


def first_table(front: Frontier, centre: Tile | None) -> Table:
    """The table before any move."""
    if centre is None:
        return _table((), (), front, frozenset())
    opens = _ends_on(centre, front.spots)
    return _table((Laid(centre, None, None, centre.high, opens),), opens, front, frozenset())


def next_table(
    table: Table,
    seat: int | None,
    move: Move,
    step: Step | None,
    front: Frontier,
    marked: frozenset[int],
) -> Table:
    """The table after a move that took `step`, if it laid a tile, and left `front`."""
    if step is None or (tile := move.tile) is None:
        if marked == table.marked:
            return table
        return _new_table(table.tiles, table.places, table.open, marked, table.count)
    places, joined, spots = table.places, None, step.front.spots
    if (index := step.closed) is not None:
        joined, places = places[index], places[:index] + places[index + 1 :]
    tips = len(places) + step.opened
    opens = _ends_on(tile, spots[len(places) : tips])
    places += opens
    if joined and len(spots) > tips:
        sides = next(len(laid.opens) for laid in table.tiles if laid.tile is joined.tile)
        places += _ends_on(joined.tile, spots[tips:], sides + 1)
    if front.spots is not spots:
        places = tuple(e._replace(kind=s.kind) for e, s in zip(places, front.spots, strict=True))
    laid = tuple.__new__(Laid, (tile, seat, joined, move.shows, opens))
    return _table(table.tiles + (laid,), places, front, marked)  # noqa: RUF005


def worked_out(plan: list[Any]) -> Table:
    """The table of a plan, which is then kept in it.

    A plan is a list: the table or None, the plan before, and the other arguments of `next_table`.
    """
    waiting = []
    while plan[0] is None:
        waiting.append(plan)
        plan = plan[1]
    table: Table = plan[0]
    while waiting:
        plan = waiting.pop()
        _, _, seat, move, step, front, marked = plan
        plan[0] = table = next_table(table, seat, move, step, front, marked)
    return table


def _ends_on(tile: Tile, spots: tuple[Spot, ...], first_arm: int = 1) -> tuple[End, ...]:
    if len(spots) == 1:
        [(number, kind, train)] = spots
        return (tuple.__new__(End, (number, tile, first_arm, kind, train)),)
    return tuple(
        [End(s.number, tile, arm, s.kind, s.train) for arm, s in enumerate(spots, first_arm)]
    )


def _table(
    tiles: tuple[Laid, ...], places: tuple[End, ...], front: Frontier, marked: frozenset[int]
) -> Table:
    count, open_now = front.joinery.count, places
    if len(front.indices) < len(places):
        open_now = tuple(map(places.__getitem__, front.indices))
    return _new_table(tiles, places, open_now, marked, count.total(front.spots) if count else None)
