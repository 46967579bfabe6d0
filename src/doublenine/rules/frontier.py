"""The ends of a table, and what laying a tile does to them.

A frontier leaves out which tiles its ends are on, so the same few come up again and again.
Each is made once, and its successors are remembered; that is where the library gets its speed.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from doublenine.rules.counting import Count
from doublenine.rules.ends import Doubles, Spot
from doublenine.rules.fitting import Fit, answers, shared_tiles
from doublenine.rules.move import Move
from doublenine.rules.tile import tiles_of

_REMEMBERED = 1 << 13


@dataclass(frozen=True, eq=False)
class Joinery:
    """The policies that decide how tiles join."""

    top: int
    fit: Fit
    arms: int
    count: Count | None

    def __reduce__(self) -> tuple[Any, ...]:
        return joinery, (self.top, self.fit, self.arms, self.count)


@cache
def joinery(top: int, fit: Fit, arms: int, count: Count | None) -> Joinery:
    return Joinery(top, fit, arms, count)


class Frontier:
    """Every end, oldest first. `reach` holds those that are open, to one seat or another."""

    __slots__ = ("answers", "binding", "doubles", "joinery", "reach", "spots")

    def __init__(self, joinery: Joinery, doubles: Doubles, spots: tuple[Spot, ...]) -> None:
        self.joinery = joinery
        self.doubles = doubles
        self.spots = spots
        self.answers = answers(joinery.fit, joinery.top)
        self.binding = tuple(i for i, spot in enumerate(spots) if spot.kind in ("place", "cover"))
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

    def accepts(self, index: int, move: Move) -> bool:
        return move in self.answers[self.spots[index].number].moves

    def released(self, down: int) -> "Frontier":
        """Free the table of each double whose every fitting tile is among those `down`."""
        spots = list(self.spots)
        for index in self.binding:
            spot = spots[index]
            if not self.answers[spot.number].mask & ~down:
                spots[index] = spot._replace(kind="closed" if spot.kind == "place" else "side")
        return frontier(self.joinery, self.doubles, tuple(spots))

    def __reduce__(self) -> tuple[Any, ...]:
        return frontier, (self.joinery, self.doubles, self.spots)


@lru_cache(maxsize=_REMEMBERED)
def frontier(joinery: Joinery, doubles: Doubles, spots: tuple[Spot, ...]) -> Frontier:
    return Frontier(joinery, doubles, spots)


class Reach:
    """The ends open to one seat.

    `choices` has the oldest end of each effect, and `offers` the mask of tiles that fit each
    with the function that lists their moves. A tile in `unclear` must say which end it means.
    """

    __slots__ = ("choices", "fits", "front", "indices", "offers", "unclear")

    def __init__(self, front: Frontier, indices: tuple[int, ...]) -> None:
        self.front = front
        self.indices = indices
        oldest: dict[Spot, int] = {}
        for index in indices:
            oldest.setdefault(front.effect(index), index)
        self.choices = tuple(oldest.values())
        ways = [front.answers[effect.number] for effect in oldest]
        self.offers: tuple[tuple[int, Callable[[int], tuple[Move, ...]]], ...] = tuple(
            [(way.mask, way.among) for way in ways]
        )
        self.fits = self.unclear = 0
        for way in ways:
            self.fits |= way.mask
        for first, second in combinations(ways, 2):
            self.unclear |= shared_tiles(first, second)

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(sorted([self.front.spots[index].number for index in self.indices]))


@lru_cache(maxsize=_REMEMBERED)
def reach_of(front: Frontier, indices: tuple[int, ...]) -> Reach:
    """Some of a frontier's ends."""
    return Reach(front, indices)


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
    front = reach.front
    return lay(front, next((i for i in reach.choices if front.accepts(i, move)), None), move)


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
