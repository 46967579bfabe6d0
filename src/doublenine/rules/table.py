"""The tiles on the table and how they join. Where they lie is the layout's business."""

from dataclasses import dataclass
from typing import NamedTuple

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
            return Move(move.joins, move.shows, train=end.train)
        has_older_twin = end.tile.is_double and any(
            other.tile is end.tile for other in self.places[:index]
        )
        at = (end.tile.other(end.number), end.number)
        return Move(move.joins, move.shows, at, end.arm if has_older_twin else None)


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
    if step is None or move.tile is None:
        return _table(table.tiles, table.places, front, marked)
    kept = list(table.places)
    joined = None if step.closed is None else kept.pop(step.closed)
    new = step.front.spots[len(kept) :]
    opens = _ends_on(move.tile, new[: step.opened])
    places = (*kept, *opens)
    if joined and new[step.opened :]:
        sides = next(len(laid.opens) for laid in table.tiles if laid.tile is joined.tile)
        places += _ends_on(joined.tile, new[step.opened :], first_arm=sides + 1)
    if front.spots != step.front.spots:
        places = tuple(e._replace(kind=s.kind) for e, s in zip(places, front.spots, strict=True))
    laid = Laid(move.tile, seat, joined, move.shows, opens)
    return _table((*table.tiles, laid), places, front, marked)


def _ends_on(tile: Tile, spots: tuple[Spot, ...], first_arm: int = 1) -> tuple[End, ...]:
    return tuple(
        [End(s.number, tile, arm, s.kind, s.train) for arm, s in enumerate(spots, first_arm)]
    )


def _table(
    tiles: tuple[Laid, ...], places: tuple[End, ...], front: Frontier, marked: frozenset[int]
) -> Table:
    count = front.joinery.count
    open_now = tuple([places[index] for index in front.reach.indices])
    return Table(tiles, places, open_now, marked, count.total(front.spots) if count else None)
