"""The ends of a table, and what laying a tile does to them.

A frontier leaves out which tiles its ends are on, so the same few come up again and again.
Each is made once, and its successors are remembered; that is where the library gets its speed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from doublenine.rules.move import Move
from doublenine.rules.policies.counting import Count
from doublenine.rules.policies.ends import Doubles, Spot
from doublenine.rules.policies.fitting import Fit, answers, minds_table, shared_tiles
from doublenine.rules.tile import tiles_of

_REMEMBERED = 1 << 13


@dataclass(frozen=True, eq=False)
class Joinery:
    """The policies that decide how tiles join. `down` is the table, for a fit that minds it."""

    top: int
    fit: Fit
    arms: int
    count: Count | None
    down: int | None

    def __reduce__(self) -> tuple[Any, ...]:
        return joinery, (self.top, self.fit, self.arms, self.count, self.down or 0)


def joinery(top: int, fit: Fit, arms: int, count: Count | None, down: int = 0) -> Joinery:
    return _joinery(top, fit, arms, count, down if minds_table(fit, top) else None)


_joinery = lru_cache(maxsize=1024)(Joinery)


class Frontier:
    """Every end, oldest first. `reach` holds those that are open, to one seat or another.

    The `binding` ends must be filled before any other. A frontier is `unsettled` if it may
    depend on which tiles are down.
    """

    __slots__ = ("answers", "binding", "doubles", "joinery", "reach", "spots", "unsettled")

    def __init__(self, joinery: Joinery, doubles: Doubles, spots: tuple[Spot, ...]) -> None:
        self.joinery = joinery
        self.doubles = doubles
        self.spots = spots
        self.answers = answers(joinery.fit, joinery.top, joinery.down or 0)
        self.binding = tuple(i for i, spot in enumerate(spots) if spot.kind in ("place", "cover"))
        self.unsettled = bool(self.binding) or joinery.down is not None
        if self.binding:
            oldest = spots[self.binding[0]]
            open_now = tuple(i for i in self.binding if spots[i] == oldest)
        else:
            open_now = tuple(i for i, spot in enumerate(spots) if spot.kind != "closed")
        self.reach = Reach(self, open_now)

    def effect(self, index: int) -> Spot:
        """What sets an end apart: playing on ends of equal effect leads to the same game."""
        spot, count = self.spots[index], self.joinery.count
        if spot.kind in ("plain", "spin") or (count and count.minds_kind(spot.number)):
            return spot
        return Spot(spot.number, "plain", spot.train)

    def released(self, down: int) -> "Frontier":
        """The frontier with these tiles `down`. A double binds no more if all that fit it are."""
        spots, joins = list(self.spots), self.joinery
        if joins.down is not None:
            joins = joinery(joins.top, joins.fit, joins.arms, joins.count, down)
        fitting = answers(joins.fit, joins.top, joins.down or 0)
        for index in self.binding:
            spot = spots[index]
            if not fitting[spot.number].mask & ~down:
                spots[index] = spot._replace(kind="closed" if spot.kind == "place" else "side")
        return frontier(joins, self.doubles, tuple(spots))

    def __reduce__(self) -> tuple[Any, ...]:
        return frontier, (self.joinery, self.doubles, self.spots)


@lru_cache(maxsize=_REMEMBERED)
def frontier(joinery: Joinery, doubles: Doubles, spots: tuple[Spot, ...]) -> Frontier:
    return Frontier(joinery, doubles, spots)


class Reach:
    """What one seat may play, and where: the one authority on what fits.

    `indices` has the ends open to it, and `fits` the mask of the tiles that may go on one.
    `choices` has the oldest end of each effect, and `offers` the mask of tiles that fit each
    with the function that lists their moves. A tile in `unclear` must say which end it means.
    """

    __slots__ = ("choices", "fits", "front", "indices", "offers", "unclear")

    def __init__(self, front: Frontier, indices: tuple[int, ...], tiles: int = -1) -> None:
        self.front = front
        self.indices = indices
        oldest: dict[Spot, int] = {}
        for index in indices:
            oldest.setdefault(front.effect(index), index)
        self.choices = tuple(oldest.values())
        ways = [front.answers[effect.number] for effect in oldest]
        self.offers: tuple[tuple[int, Callable[[int], tuple[Move, ...]]], ...] = tuple(
            [(way.mask & tiles, way.among) for way in ways]
        )
        self.fits = self.unclear = 0
        for way in ways:
            self.fits |= way.mask & tiles
        for first, second in combinations(ways, 2):
            self.unclear |= shared_tiles(first, second) & tiles

    def moves_on(self, index: int, tiles: int) -> tuple[Move, ...]:
        """The ways to lay any of these tiles on one of the ends."""
        way = self.front.answers[self.front.spots[index].number]
        return way.among(tiles & way.mask & self.fits)

    def accepts(self, index: int, move: Move) -> bool:
        """Whether a move that names no end may go on this one."""
        return move.tile is not None and move in self.moves_on(index, move.tile.bit)

    def only(self, tiles: int) -> "Reach":
        """The same ends, for just the tiles of a mask."""
        return reach_of(self.front, self.indices, self.fits & tiles)

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(sorted([self.front.spots[index].number for index in self.indices]))


@lru_cache(maxsize=_REMEMBERED)
def reach_of(front: Frontier, indices: tuple[int, ...], tiles: int = -1) -> Reach:
    """Some of a frontier's ends, for some of the tiles."""
    return Reach(front, indices, tiles)


@lru_cache(maxsize=1024)
def reach_of_lead(empty: Frontier, allowed: int) -> Reach:
    """The empty table, on which the `allowed` tiles may be led."""
    reach = Reach(empty, ())
    reach.fits = allowed
    reach.offers = ((allowed, _leads),)
    return reach


def _leads(tiles: int) -> tuple[Move, ...]:
    return tuple([Move(tile.high, tile.low) for tile in tiles_of(tiles)])


class Step(NamedTuple):
    """One tile laid: it `closed` an end (none, for the lead) and left `front`.

    The new ends come last: the tile's own, which it `opened`, then any tips of a spinner.
    """

    closed: int | None
    joined: Spot | None
    opened: int
    front: Frontier
    points: int


@lru_cache(maxsize=_REMEMBERED)
def step_of(reach: Reach, move: Move) -> Step:
    """Lay a legal move that names no end, on the oldest that takes it."""
    return lay(reach.front, next((i for i in reach.choices if reach.accepts(i, move)), None), move)


def lay(front: Frontier, index: int | None, move: Move) -> Step:
    """Lay a tile on the end at `index`, or lead it."""
    doubles, arms, count = front.doubles, front.joinery.arms, front.joinery.count
    is_double = move.joins == move.shows
    joined, kept, tips = None, front.spots, list[Spot]()
    if index is None and is_double:
        own = [Spot(move.shows, "place")] * arms if arms > 1 else []
        own = own or [Spot(move.shows, kind) for kind in doubles.lead]
    elif index is None:
        own = [Spot(move.joins, "plain"), Spot(move.shows, "plain")]
    else:
        joined, kept = kept[index], kept[:index] + kept[index + 1 :]
        kinds = doubles.joined if is_double else ("plain",)
        own = [Spot(move.shows, kind, joined.train) for kind in kinds]
        if joined.kind == "spin" and joined not in kept:
            tips = [Spot(joined.number, "tip")] * 2
    spots = (*kept, *own, *tips)
    after = frontier(front.joinery, (is_double and doubles.then) or doubles, spots)
    points = count.points(spots, lead=index is None) if count else 0
    return Step(index, joined, len(own), after, points)
