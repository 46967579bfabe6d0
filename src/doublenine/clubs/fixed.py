"""Draws for fixed pairs or single players: round robin, Swiss and knockout."""

import math
import random
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations

from doublenine.clubs.draw import ClubError, Draw, Side, Table, check_count
from doublenine.clubs.matching import cheapest_pairs

_REMATCH, _ANOTHER_BYE, _A_WIN_APART = 10**12, 10**15, 10**4
# The effort is counted in games planned.
_MOST_PLANS, _PLANNING_EFFORT = 40, 2000


def round_robin(present: Sequence[Side], past: Sequence[Draw]) -> Draw:
    """The next round of the shortest plan found in which all who have not met do so."""
    _check(present)
    met = _meetings(past)
    unmet = {two for two in map(frozenset, combinations(present, 2)) if not met[two]}
    if not unmet:
        raise ClubError("clubs.all_have_met")
    fewest = max(*_games_left(unmet).values(), math.ceil(len(unmet) / (len(present) // 2)))
    # Those who have left keep their places in the circle, so that the others' rounds stay whole.
    circle = _circle(sorted({*present, *(side for two in met for side in two)}))
    rounds = ([table for table in tables if frozenset(table) in unmet] for tables in circle)
    plan = sorted(filter(None, rounds), key=len, reverse=True)
    chance = random.Random(len(past))
    for _ in range(min(_MOST_PLANS, _PLANNING_EFFORT // len(unmet))):
        if len(plan) == fewest:
            break
        plan = min(plan, list(_busiest_first(present, unmet, chance)), key=len)
    if len(plan) > fewest and len(unmet) > _PLANNING_EFFORT:
        return _with_the_rest_out(next(_busiest_first(present, unmet, chance)), present)
    return _with_the_rest_out(plan[0], present)


def swiss(ranked: Sequence[Side], wins: Mapping[Side, float], past: Sequence[Draw]) -> Draw:
    """Equals meet, and not again while that can be avoided. The bye goes low, and once to each."""
    _check(ranked)
    count, met = len(ranked), _meetings(past)
    places = count + count % 2
    byes = Counter(side for draw in past for side in draw.out)
    fewest = min(byes[side] for side in ranked)
    halves = [round(2 * wins.get(side, 0)) for side in ranked]

    def cost(one: int, other: int) -> int:
        if other == count:
            apart = (halves[one] - min(halves)) ** 2 * _A_WIN_APART
            return (byes[ranked[one]] - fewest) * _ANOTHER_BYE + apart + 2 * (count - one)
        again = met[frozenset((ranked[one], ranked[other]))] * _REMATCH
        return again + (halves[one] - halves[other]) ** 2 * _A_WIN_APART + other - one

    def cheapest_without(barred: Collection[tuple[int, int]]) -> list[tuple[int, int]]:
        """A whole round with nothing repeated; empty, if there is none."""
        pairs = cheapest_pairs(places, lambda *two: None if two in barred else cost(*two))
        whole = 2 * len(pairs) == places and all(cost(*two) < _REMATCH for two in pairs)
        return pairs if whole else []

    pairs = cheapest_pairs(places, cost, too_dear=_REMATCH)
    # While each has half the field still to meet, a next round without a rematch is certain.
    if 2 * (len(past) + 2) > places and not cheapest_without(pairs):
        others = filter(None, (cheapest_without([two]) for two in pairs))
        lasting = [other for other in others if cheapest_without(other)]
        pairs = min(lasting, key=lambda other: sum(cost(*two) for two in other), default=pairs)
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


def _games_left(unmet: Collection[frozenset[Side]]) -> Counter[Side]:
    return Counter(side for two in unmet for side in two)


def _busiest_first(
    sides: Sequence[Side], unmet: Collection[frozenset[Side]], chance: random.Random
) -> Iterator[list[Table]]:
    """Rounds that seat as many as they can, and first those with the most games left."""
    left = set(unmet)
    while left:
        tables = _busiest(chance.sample(sides, len(sides)), left)
        left.difference_update(map(frozenset, tables))
        yield tables


def _busiest(sides: Sequence[Side], unmet: Collection[frozenset[Side]]) -> list[Table]:
    games = _games_left(unmet)

    def cost(one: int, other: int) -> int | None:
        two = frozenset((sides[one], sides[other]))
        return -sum(games[side] for side in two) if two in unmet else None

    return [(sides[one], sides[other]) for one, other in cheapest_pairs(len(sides), cost)]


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
