"""The ends of a table, and what laying a tile does to them.

A frontier leaves out which tiles its ends are on, so in a line the same few come up again and
again. Each of those is made once, and remembers its steps. A table that branches comes up again
only when its round is replayed, so just the most recent are remembered: keeping more would cost
the garbage collector more than it saved.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from doublenine.rules.move import Move
from doublenine.rules.policies.counting import Count
from doublenine.rules.policies.ends import Doubles, Spot, spot_of
from doublenine.rules.policies.fitting import Fit, answers, minds_table
from doublenine.rules.tile import tiles_of

_ENDS_OF_A_LINE = 2
_RECENT = 512
_BINDING = ("place", "cover")

Offer = tuple[int, Callable[[int], tuple[Move, ...]]]
"""The mask of the tiles that fit an end, and the function that lists the moves of some of them."""


class _Effect:
    """What the ends have in common on which a tile leads to the same game."""

    __slots__ = ("moves", "number", "offer", "spot")

    def __init__(self, joinery: "Joinery", spot: Spot) -> None:
        fitting = joinery.answers[spot.number]
        self.spot, self.number = spot, spot.number
        self.moves, self.offer = fitting.moves, (fitting.mask, fitting.among)


class _Effects(dict[Spot, _Effect]):
    def __init__(self, joinery: "Joinery") -> None:
        self._joinery = joinery

    def __missing__(self, spot: Spot) -> _Effect:
        count = self._joinery.count
        if spot.kind in ("plain", "spin") or (count and count.minds_kind(spot.number)):
            self[spot] = _Effect(self._joinery, spot)
        else:
            self[spot] = self[spot_of(spot.number, "plain", spot.train)]
        return self[spot]


class Joinery:
    """The policies that decide how tiles join. `down` is the table, for a fit that minds it."""

    def __init__(self, top: int, fit: Fit, arms: int, count: Count | None, down: int | None):
        self.top, self.fit, self.arms, self.count, self.down = top, fit, arms, count, down
        self.answers = answers(fit, top, down or 0)
        self.effects = _Effects(self)
        self.lines: dict[tuple[Doubles, tuple[Spot, ...]], Frontier] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return joinery, (self.top, self.fit, self.arms, self.count, self.down or 0)


def joinery(top: int, fit: Fit, arms: int, count: Count | None, down: int = 0) -> Joinery:
    return _joinery(top, fit, arms, count, down if minds_table(fit, top) else None)


_joinery = lru_cache(maxsize=256)(Joinery)


class Reach:
    """What one seat may play, and where: the one authority on what fits.

    `indices` has the ends open to it, and `numbers` what they show, lowest first. `fits` is the
    mask of the tiles that may go on one, and `twice` of those that fit ends of different effect.
    `offers` has an item for each effect, and `steps` those that are remembered.
    """

    __slots__ = ("_effects", "_front", "fits", "indices", "numbers", "offers", "steps", "twice")

    def __init__(self, front: "Frontier", indices: tuple[int, ...], tiles: int = -1) -> None:
        # A frontier that referred to itself would have to wait for the garbage collector.
        self._front = None if front is self else front
        self.indices, self.steps = indices, _NO_STEPS
        spots, effects = front.spots, front.joinery.effects
        oldest: dict[_Effect, int] = {}
        offers, numbers = [], []
        fits = twice = 0
        for index in indices:
            effect = effects[spots[index]]
            numbers.append(effect.number)
            if effect not in oldest:
                oldest[effect] = index
                offer = effect.offer
                offers.append(offer)
                twice |= fits & offer[0]
                fits |= offer[0]
        if tiles != -1:
            fits, offers = fits & tiles, [(mask & tiles, among) for mask, among in offers]
        numbers.sort()
        self._effects, self.offers, self.numbers = oldest, offers, tuple(numbers)
        self.fits, self.twice = fits, twice

    @property
    def front(self) -> "Frontier":
        return self._front or self  # type: ignore[return-value]

    @property
    def choices(self) -> tuple[int, ...]:
        """The oldest end of each effect, in the order of the `offers`."""
        return tuple(self._effects.values())

    def moves_on(self, index: int, tiles: int) -> tuple[Move, ...]:
        """The ways to lay any of these tiles on one of the ends."""
        front = self.front
        way = front.answers[front.spots[index].number]
        return way.among(tiles & way.mask & self.fits)

    def accepts(self, index: int, move: Move) -> bool:
        """Whether a move that names no end may go on this one."""
        return index in self.taking(move)

    def taking(self, move: Move) -> list[int]:
        """The ends on which a move that names none may go."""
        front = self.front
        if move.tile is None or not move.tile.bit & self.fits:
            return []
        return [i for i in self.indices if move in front.answers[front.spots[i].number].moves]

    def only(self, tiles: int) -> "Reach":
        """The same ends, for just the tiles of a mask."""
        return reach_of(self.front, self.indices, self.fits & tiles)


class Frontier(Reach):
    """Every end, oldest first. As a reach, it has those that are open to one seat or another.

    The `binding` ends must be filled before any other. A frontier is `unsettled` if it may
    depend on which tiles are down.
    """

    __slots__ = ("answers", "binding", "doubles", "joinery", "spots", "unsettled")

    def __init__(self, joinery: Joinery, doubles: Doubles, spots: tuple[Spot, ...]) -> None:
        self.joinery, self.answers = joinery, joinery.answers
        self.doubles, self.spots = doubles, spots
        binding, unbound = [], []
        for index, spot in enumerate(spots):
            if (kind := spot.kind) in _BINDING:
                binding.append(index)
            elif kind != "closed":
                unbound.append(index)
        self.binding = tuple(binding)
        self.unsettled = bool(binding) or joinery.down is not None
        if binding:
            oldest = spots[binding[0]]
            unbound = [index for index in binding if spots[index] == oldest]
        Reach.__init__(self, self, tuple(unbound))

    @property
    def reach(self) -> Reach:
        return self

    def effect(self, index: int) -> Spot:
        """What sets an end apart: playing on ends of equal effect leads to the same game."""
        return self.joinery.effects[self.spots[index]].spot

    def released(self, down: int) -> "Frontier":
        """The frontier with these tiles `down`. A double binds no more if all that fit it are."""
        spots, joins = self.spots, self.joinery
        if joins.down is not None:
            joins = joinery(joins.top, joins.fit, joins.arms, joins.count, down)
        for index in self.binding:
            number, kind, train = spots[index]
            if not joins.answers[number].mask & ~down:
                freed = spot_of(number, "closed" if kind == "place" else "side", train)
                spots = (*spots[:index], freed, *spots[index + 1 :])
        is_same = spots is self.spots and joins is self.joinery
        return self if is_same else _recent_frontier(joins, self.doubles, spots)

    def __reduce__(self) -> tuple[Any, ...]:
        return frontier, (self.joinery, self.doubles, self.spots)


def frontier(joinery: Joinery, doubles: Doubles, spots: tuple[Spot, ...]) -> Frontier:
    if len(spots) > _ENDS_OF_A_LINE or joinery.down is not None:
        return Frontier(joinery, doubles, spots)
    if (front := joinery.lines.get((doubles, spots))) is None:
        front = joinery.lines[doubles, spots] = Frontier(joinery, doubles, spots)
        front.steps = {}
    return front


_recent_frontier = lru_cache(maxsize=_RECENT)(frontier)
reach_of = lru_cache(maxsize=_RECENT)(Reach)


@lru_cache(maxsize=1024)
def reach_of_lead(empty: Frontier, allowed: int) -> Reach:
    """The empty table, on which the `allowed` tiles may be led."""
    reach = Reach(empty, ())
    reach.fits, reach.offers, reach.steps = allowed, [(allowed, _leads)], empty.steps
    return reach


@lru_cache(maxsize=256)
def _leads(tiles: int) -> tuple[Move, ...]:
    return tuple([Move(tile.high, tile.low) for tile in tiles_of(tiles)])


@dataclass(slots=True, eq=False)
class Step:
    """One tile laid: it `closed` an end (none, for the lead) and left `front`.

    The new ends come last: the tile's own, which it `opened`, then any tips of a spinner.
    """

    closed: int | None
    joined: Spot | None
    opened: int
    front: Frontier
    points: int


_NO_STEPS: dict[Move, Step] = {}


def step_of(reach: Reach, move: Move) -> Step:
    """Lay a legal move that names no end, on the oldest that takes it."""
    if step := reach.steps.get(move):
        return step
    index = None
    for effect, index in reach._effects.items():  # noqa: B007
        if move in effect.moves:
            break
    step = lay(reach.front, index, move)
    if reach.steps is not _NO_STEPS:
        reach.steps[move] = step
    return step


@lru_cache(maxsize=_RECENT)
def lay(front: Frontier, index: int | None, move: Move) -> Step:
    """Lay a tile on the end at `index`, or lead it."""
    doubles, joins, spots, shows = front.doubles, front.joinery, front.spots, move.shows
    is_double = move.joins == shows
    own: tuple[Spot, ...]
    tips: tuple[Spot, ...]
    joined, tips = None, ()
    if index is not None:
        joined, spots = spots[index], spots[:index] + spots[index + 1 :]
        if is_double:
            own = tuple([spot_of(shows, kind, joined.train) for kind in doubles.joined])
        else:
            own = (spot_of(shows, "plain", joined.train),)
        if joined.kind == "spin" and joined not in spots:
            tips = (spot_of(joined.number, "tip", None),) * 2
    elif is_double:
        kinds = ("place",) * joins.arms if joins.arms > 1 else doubles.lead
        own = tuple([spot_of(shows, kind, None) for kind in kinds])
    else:
        own = spot_of(move.joins, "plain", None), spot_of(shows, "plain", None)
    spots += own + tips
    after = frontier(joins, (is_double and doubles.then) or doubles, spots)
    points = joins.count.points(spots, index is None) if joins.count else 0
    return Step(index, joined, len(own), after, points)
