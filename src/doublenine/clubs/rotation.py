"""Rotating partners.

Sitting out evenly, and not twice running, comes first; then new partners; then new opponents.
"""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, product
from typing import NamedTuple

from doublenine.clubs import whist
from doublenine.clubs.draw import Draw, Side, Table, check_count
from doublenine.clubs.matching import cheapest_pairs

# Taking any new partners can leave none for a later round, but only when few rounds' worth remain.
_LOOK_AHEAD = 10
# Effort is counted in players matched, so that a seed gives the same draw on any machine.
_EFFORT_ON_OPPONENTS = 600
_EFFORT_AHEAD = 12_000
_SAME_PARTNER, _OUT_OF_TURN, _OUT_AGAIN = 10**6, 10**9, 10**12
# A larger club goes home long before everybody has been everybody's partner.
_PLAYS_TO_THE_END = 17


class _Partnering(NamedTuple):
    pairs: tuple[Side, ...]
    out: tuple[str, ...]


class _Tally(NamedTuple):
    partnered: Counter[Side]
    sat: Counter[str]
    just_sat: tuple[str, ...] = ()

    def after(self, rounds: Iterable[_Partnering]) -> "_Tally":
        partnered, sat, just_sat = self.partnered.copy(), self.sat.copy(), self.just_sat
        for pairs, just_sat in rounds:
            partnered.update(pairs)
            sat.update(just_sat)
        return _Tally(partnered, sat, just_sat)


def rotate(present: Sequence[str], past: Sequence[Draw], seed: int | None = None) -> Draw:
    """The next round for those who are here now, whoever was in the `past` ones."""
    return _Rotation(present, past, seed).next(_LOOK_AHEAD, len(present) <= _PLAYS_TO_THE_END)


def whole_night(players: Sequence[str], rounds: int, seed: int | None = None) -> list[Draw]:
    rotation = _Rotation(players, (), seed)
    to_the_end = 2 * rounds >= len(players)
    return [rotation.next(left, to_the_end) for left in range(rounds, 0, -1)]


def _pair(one: str, other: str) -> Side:
    return (one, other) if one < other else (other, one)


class _Rotation:
    def __init__(self, present: Sequence[str], past: Sequence[Draw], seed: int | None) -> None:
        check_count(len(present), 4)
        self._present = list(present)
        self._random = random.Random(seed)
        self._tally = _Tally(Counter(), Counter())
        self._opposed: Counter[Side] = Counter()
        self._planned: list[_Partnering] = []
        self._effort = 0
        self._past: list[Draw] = []
        for draw in past:
            self._count(draw)

    def next(self, rounds_left: int, to_the_end: bool) -> Draw:
        """A night that may go `to_the_end` follows a whist design, while its players stay."""
        designed = whist.rounds_left(self._present, self._past) if to_the_end else []
        if designed:
            draw = min(designed, key=lambda d: sum(self._meeting_again(*t) for t in d.tables))
        else:
            draw = self._searched(rounds_left)
        self._count(draw)
        return draw

    def _searched(self, rounds_left: int) -> Draw:
        seated = {each: self._seated(each) for each in self._planned[:1]}
        partnering = self._partnering(self._tally)
        for attempt in range(min(24, _EFFORT_ON_OPPONENTS // len(self._present)), 0, -1):
            cost, draw = seated[partnering] = self._seated(partnering)
            if not cost or attempt == 1:
                break
            partnering = self._regrouped(draw) if attempt % 6 else self._partnering(self._tally)
        choices = sorted(seated, key=lambda each: (self._repeats(each), seated[each][0]))
        chosen, *self._planned = self._lasting(choices, rounds_left)
        return seated[chosen][1]

    def _count(self, draw: Draw) -> None:
        self._past.append(draw)
        partnered, sat, _ = self._tally
        just_sat = tuple(player for (player,) in draw.out)
        self._tally = _Tally(partnered, sat, just_sat)
        for first, second in draw.tables:
            partnered.update((_pair(*first), _pair(*second)))
            self._opposed.update(_pair(*rivals) for rivals in product(first, second))
        sat.update(just_sat)
        # Whoever missed the round goes to the back of the queue for sitting out.
        most = max(1, *(sat[player] for player in draw.players))
        for player in set(self._present).difference(draw.players):
            sat[player] = max(sat[player], most)

    def _repeats(self, partnering: _Partnering) -> int:
        return sum(self._tally.partnered[pair] ** 2 for pair in partnering.pairs)

    def _partnering(self, tally: _Tally) -> _Partnering:
        """One of the best, at random. The places on the bench are matched like partners."""
        players = self._random.sample(self._present, len(self._present))
        count, benched = len(players), len(players) % 4
        self._effort -= count
        times, turns = tally.partnered.get, sorted(tally.sat[player] for player in players)

        def cost(one: int, other: int) -> int | None:
            if other < count:
                return times(_pair(players[one], players[other]), 0) ** 2
            if one >= count or tally.sat[players[one]] > turns[benched - 1]:
                return None
            again = _OUT_AGAIN * (players[one] in tally.just_sat)
            return again + (tally.sat[players[one]] - turns[benched - 1]) * _OUT_OF_TURN

        matched = cheapest_pairs(count + benched, cost, too_dear=1)
        pairs = sorted(_pair(players[a], players[b]) for a, b in matched if b < count)
        out = sorted(players[a] for a, b in matched if b >= count)
        return _Partnering(tuple(pairs), tuple(out))

    def _meeting_again(self, first: Side, second: Side) -> int:
        opposed, partnered = self._opposed.get, self._tally.partnered.get
        rivals = [_pair(*each) for each in product(first, second)]
        return sum(4 * opposed(each, 0) ** 2 + partnered(each, 0) for each in rivals)

    def _seated(self, partnering: _Partnering) -> tuple[int, Draw]:
        """The best tables for these pairs, and how much they cost in meeting again."""
        pairs = self._random.sample(partnering.pairs, len(partnering.pairs))
        matched = cheapest_pairs(len(pairs), lambda a, b: self._meeting_again(pairs[a], pairs[b]))
        tables = tuple((pairs[one], pairs[other]) for one, other in matched)
        cost = sum(self._meeting_again(*table) for table in tables)
        return cost, Draw(tables, tuple((player,) for player in partnering.out))

    def _regrouped(self, draw: Draw) -> _Partnering:
        """Partners who make tables at least as good: everybody keeps just one opponent."""
        rivals: list[Side] = []
        for first, second in draw.tables:
            rivals += zip(first, self._random.sample(second, 2), strict=True)

        def best_table(one: int, other: int) -> tuple[int, Table]:
            (a, b), (c, d) = rivals[one], rivals[other]
            tables = (_pair(a, c), _pair(b, d)), (_pair(a, d), _pair(b, c))
            again = [sum(self._tally.partnered[pair] ** 2 for pair in table) for table in tables]
            return min(
                (repeats * _SAME_PARTNER + self._meeting_again(*table), table)
                for repeats, table in zip(again, tables, strict=True)
            )

        matched = cheapest_pairs(len(rivals), lambda one, other: best_table(one, other)[0])
        pairs = sorted(pair for two in matched for pair in best_table(*two)[1])
        return _Partnering(tuple(pairs), tuple(player for (player,) in draw.out))

    def _lasting(self, choices: list[_Partnering], rounds_left: int) -> list[_Partnering]:
        """The first choice that leaves new partners for the most rounds, and those rounds."""
        times = Counter(self._tally.partnered[_pair(*p)] for p in combinations(self._present, 2))
        least = min(times)
        possible = times[least] // len(choices[0].pairs)
        fresh = [each for each in choices if self._is_fresh(each, self._tally, least)]
        if possible > _LOOK_AHEAD or not fresh:
            return choices[:1]
        wanted, best = min(possible, rounds_left), self._planned or fresh[:1]
        for choice in fresh[:4]:
            if len(best) >= wanted and choice == best[0]:
                break
            plan = self._extended(choice, wanted, least)
            if len(plan) >= wanted:
                return plan
            best = max(best, plan, key=len)
        return best

    def _extended(self, first: _Partnering, wanted: int, least: int) -> list[_Partnering]:
        """Grows a plan until it sticks, cuts it back at random, and grows it again."""
        best = [first]
        self._effort = _EFFORT_AHEAD // 4
        while len(best) < wanted and self._effort > 0:
            plan = best[: self._random.randint(1, len(best))]
            tally = self._tally.after(plan)
            while len(plan) < wanted:
                if not self._is_fresh(step := self._partnering(tally), tally, least):
                    break
                plan.append(step)
                tally = tally.after([step])
            best = max(plan, best, key=len)
        return best

    @staticmethod
    def _is_fresh(partnering: _Partnering, tally: _Tally, least: int) -> bool:
        return all(tally.partnered[pair] == least for pair in partnering.pairs)
