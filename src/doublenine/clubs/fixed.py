"""Draws for fixed pairs or single players: round robin, Swiss and knockout."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from doublenine.clubs.draw import ClubError, Draw, Side, Table, check_count
from doublenine.clubs.matching import cheapest_pairs

_REMATCH, _ANOTHER_BYE, _A_WIN_APART = 10**12, 10**15, 10**4


def round_robin(present: Sequence[Side], past: Sequence[Draw]) -> Draw:
    """The next round in which nobody meets again. Latecomers may take some rounds to catch up."""
    _check(present)
    met = _meetings(past)
    for tables in _circle(present):
        if not any(met[frozenset(table)] for table in tables):
            return _with_the_rest_out(tables, present)
    played = Counter(side for draw in past for table in draw.tables for side in table)

    def cost(one: int, other: int) -> int | None:
        sides = present[one], present[other]
        return None if met[frozenset(sides)] else sum(played[side] for side in sides)

    if not (pairs := cheapest_pairs(len(present), cost)):
        raise ClubError("clubs.all_have_met")
    return _with_the_rest_out([(present[a], present[b]) for a, b in pairs], present)


def swiss(ranked: Sequence[Side], wins: Mapping[Side, float], past: Sequence[Draw]) -> Draw:
    """Equals meet, and not again while that can be avoided. The bye goes low, and once to each."""
    _check(ranked)
    count, met = len(ranked), _meetings(past)
    byes = Counter(side for draw in past for side in draw.out)
    fewest = min(byes[side] for side in ranked)
    halves = [round(2 * wins.get(side, 0)) for side in ranked]

    def cost(one: int, other: int) -> int:
        if other == count:
            apart = (halves[one] - min(halves)) ** 2 * _A_WIN_APART
            return (byes[ranked[one]] - fewest) * _ANOTHER_BYE + apart + 2 * (count - one)
        again = met[frozenset((ranked[one], ranked[other]))] * _REMATCH
        return again + (halves[one] - halves[other]) ** 2 * _A_WIN_APART + other - one

    pairs = cheapest_pairs(count + count % 2, cost, too_dear=_REMATCH)
    return _with_the_rest_out([(ranked[a], ranked[b]) for a, b in pairs if b < count], ranked)


def seeded(ranked: Sequence[Side]) -> list[Side]:
    """A knockout's first line-up. The best have the byes, and meet each other last."""
    _check(ranked)
    places = [0]
    while len(places) < len(ranked):
        places = [seed for place in places for seed in (place, 2 * len(places) - 1 - place)]
    return [ranked[place] if place < len(ranked) else () for place in places]


def survivors(draw: Draw, losers: Collection[Side]) -> list[Side]:
    """The line-up that follows a knockout's round."""
    meetings = zip(draw.bracket[::2], draw.bracket[1::2], strict=True)
    return [next((side for side in two if side and side not in losers), ()) for two in meetings]


def knockout(line_up: Sequence[Side], present: Collection[Side]) -> Draw:
    """Neighbours meet. Whoever has left gives the other a bye."""
    bracket = tuple(side if side in present else () for side in line_up)
    left = [side for side in bracket if side]
    if len(left) < 2:
        raise ClubError("clubs.decided")
    meetings = zip(bracket[::2], bracket[1::2], strict=True)
    tables = [(one, other) for one, other in meetings if one and other]
    return _with_the_rest_out(tables, left)._replace(bracket=bracket)


def _check(sides: Sequence[Side]) -> None:
    check_count(sum(map(len, sides)), 2 * max(map(len, sides), default=1))


def _meetings(past: Sequence[Draw]) -> Counter[frozenset[Side]]:
    return Counter(frozenset(table) for draw in past for table in draw.tables)


def _circle(sides: Sequence[Side]) -> Iterator[list[Table]]:
    """The circle method: one stays put while the others move round."""
    vacant: list[Side] = [()] * (len(sides) % 2)
    fixed, *ring = [*vacant, *sides]
    for turn in range(len(ring)):
        row = [fixed, *ring[turn:], *ring[:turn]]
        yield [(row[at], row[-1 - at]) for at in range(len(row) // 2) if row[at]]


def _with_the_rest_out(tables: Sequence[Table], sides: Sequence[Side]) -> Draw:
    seated = {side for table in tables for side in table}
    return Draw(tuple(tables), tuple(side for side in sides if side not in seated))
