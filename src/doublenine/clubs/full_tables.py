"""Tables of three to eight single players. Sizes differ by one at most, and nobody sits out."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from doublenine.clubs.draw import LARGEST_TABLE, ClubError, Draw, check_count

SMALLEST_SIZE = 3
# Effort is counted in swaps weighed, so that a seed gives the same draw on any machine.
_EFFORT = 60_000
_SWAPS_A_PLAYER = 150
_MEETING_AGAIN = 100_000
# Tables are numbered by a finite field. For these counts it is made modulo a binary polynomial.
_POLYNOMIALS = {4: 0b111, 8: 0b1011, 16: 0b10011}

Seating = list[list[int]]


def sizes(players: int, most: int) -> list[int]:
    """Of the fewest tables that seat everybody, the larger first."""
    if not SMALLEST_SIZE <= most <= LARGEST_TABLE:
        raise ClubError("clubs.table_size", least=SMALLEST_SIZE, most=LARGEST_TABLE)
    check_count(players, 2)
    tables = math.ceil(players / most)
    return [players // tables + (at < players % tables) for at in range(tables)]


def grouped(ranked: Sequence[str], most: int) -> Draw:
    """The leaders at the first table, and so on down."""
    waiting = ((player,) for player in ranked)
    seats = sizes(len(ranked), most)
    return Draw(tuple(tuple(next(waiting) for _ in range(size)) for size in seats))


def mixed(present: Sequence[str], past: Sequence[Draw], most: int, seed: int | None = None) -> Draw:
    """As few meet again as can be arranged, and the smaller tables go to each in turn."""
    chance, seats = random.Random(seed), sizes(len(present), most)
    if not past:
        return grouped(chance.sample(present, len(present)), most)
    numbers = {player: number for number, player in enumerate(present)}
    costs = _Costs(numbers, past, seats[0])
    swaps = _SWAPS_A_PLAYER * len(present)

    def searched() -> Seating:
        return costs.improved(_at_random(seats, chance), swaps, chance)

    best = min(_lines(numbers, past[0], seats), key=costs.of, default=None) or searched()
    for _ in range(_EFFORT // swaps if len(seats) > 1 else 0):
        if costs.of(best) < _MEETING_AGAIN:
            break
        best = min(best, searched(), key=costs.of)
    shuffled = (chance.sample(table, len(table)) for table in sorted(best, key=len, reverse=True))
    return Draw(tuple(tuple((present[number],) for number in table) for table in shuffled))


def whole_night(players: Sequence[str], rounds: int, most: int, seed: int | None) -> list[Draw]:
    chance = random.Random(seed)
    night: list[Draw] = []
    for _ in range(rounds):
        night.append(mixed(players, night, most, chance.getrandbits(32)))
    return night


class _Costs:
    """What it costs to seat any two together, and anybody at a table that is not full."""

    def __init__(self, numbers: dict[str, int], past: Sequence[Draw], full: int) -> None:
        self._full = full
        self._together = [[0] * len(numbers) for _ in numbers]
        self._short = [0] * len(numbers)
        met: Counter[tuple[int, int]] = Counter()
        for draw in past:
            largest = max(map(len, draw.tables))
            for table in draw.tables:
                here = sorted(numbers[player] for (player,) in table if player in numbers)
                met.update(combinations(here, 2))
                for number in here:
                    self._short[number] += len(table) < largest
        # Only what a player has had more often than the others counts against them.
        least = min(self._short)
        self._short = [times - least for times in self._short]
        for (one, other), times in met.items():
            self._together[one][other] = self._together[other][one] = _MEETING_AGAIN * times**2

    def of(self, seating: Seating) -> int:
        again = sum(self._together[a][b] for table in seating for a, b in combinations(table, 2))
        return again + sum(self._short[n] for t in seating if len(t) < self._full for n in t)

    def improved(self, seating: Seating, swaps: int, chance: random.Random) -> Seating:
        """After trying random swaps, and keeping each that makes it no worse."""
        seats = [(table, at) for table in seating for at in range(len(table))]
        picks = zip(chance.choices(seats, k=swaps), chance.choices(seats, k=swaps), strict=True)
        for (first, here), (second, there) in picks:
            if first is not second:
                one, other = first[here], second[there]
                now = self._seat(one, first) + self._seat(other, second)
                then = self._seat(one, second) + self._seat(other, first)
                if then - 2 * self._together[one][other] <= now:
                    first[here], second[there] = other, one
        return seating

    def _seat(self, player: int, table: list[int]) -> int:
        short = self._short[player] if len(table) < self._full else 0
        return short + sum(map(self._together[player].__getitem__, table))


def _at_random(seats: list[int], chance: random.Random) -> Seating:
    waiting = iter(chance.sample(range(sum(seats)), sum(seats)))
    return [[next(waiting) for _ in range(size)] for size in seats]


def _lines(numbers: dict[str, int], first: Draw, seats: list[int]) -> Iterator[Seating]:
    """Seatings in which each seat of the first round moves on by its own number of tables.

    Where the count of tables is a prime or in `_POLYNOMIALS`, and no less than their size, nobody
    meets twice in them. A search seldom finds that.
    """
    if [len(table) for table in first.tables] != seats or {*first.players} != {*numbers}:
        return
    count = len(seats)
    for step in range(1, count):
        seating: Seating = [[] for _ in seats]
        for number, table in enumerate(first.tables):
            for seat, (player,) in enumerate(table):
                seating[_moved(number, seat % count, step, count)].append(numbers[player])
        yield seating
    if count == seats[-1] == seats[0]:
        yield [[numbers[player] for (player,) in seat] for seat in zip(*first.tables, strict=True)]


def _moved(table: int, seat: int, step: int, count: int) -> int:
    """`table + seat * step`, in the field of `count` elements or else modulo `count`."""
    if count not in _POLYNOMIALS:
        return (table + seat * step) % count
    while step:
        table ^= seat * (step & 1)
        seat, step = seat << 1, step >> 1
        seat ^= _POLYNOMIALS[count] * (seat >= count)
    return table
