"""The ranking of a night or a season, by criteria in the order that the club has chosen."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from doublenine.clubs.draw import Side
from doublenine.clubs.results import Game, Record

Criterion = Literal[
    "wins",
    "difference",
    "points_for",
    "points_against",
    "head_to_head",
    "opponents",
    "average_place",
    "average_score",
]
_LESS_IS_BETTER = ("points_against", "average_place")
_AVERAGES = ("average_place", "average_score")
# Means are summed as floats, and the order of adding must not part two who are level.
_DIGITS = 6


class Standing(NamedTuple):
    place: int
    """From 1. Those whom nothing parts share one."""
    side: Side
    record: Record
    figures: tuple[float, ...]
    """One for each criterion."""
    too_few: bool
    """It has too few games to be ranked by an average, and so comes after those with enough."""


class Standings:
    """Games added up for each player, or for each pair. `entrants` are listed in any case."""

    def __init__(self, entrants: Iterable[Side] = (), *, by_player: bool = True) -> None:
        self._by_player = by_player
        listed = {own: Record() for side in entrants for own in self._ranked(side)}
        self._records = defaultdict(Record, listed)
        self._met: defaultdict[Side, Counter[Side]] = defaultdict(Counter)
        self._leads: defaultdict[Side, Counter[Side]] = defaultdict(Counter)
        self._largest_table = 2

    def count(self, game: Game) -> None:
        self._largest_table = max(self._largest_table, len(game))
        for part in game:
            rivals = [
                (r, part.lead(p)) for p in game if p is not part for r in self._ranked(p.side)
            ]
            for own in self._ranked(part.side):
                self._records[own].count(part)
                met, leads = self._met[own], self._leads[own]
                for rival, lead in rivals:
                    met[rival] += 1
                    leads[rival] += lead

    def rows(
        self,
        ranking: Sequence[Criterion],
        attendance: int = 0,
        stages: Mapping[Side, int] | None = None,
    ) -> list[Standing]:
        """`stages` is how far each got in a knockout, which comes before every criterion."""
        records, reached = self._records, stages or {}
        most = max((record.games for record in records.values()), default=0)
        needed = max(most * attendance / 100, min(most, 1)) if ranking[0] in _AVERAGES else 0
        too_few = {side for side, record in records.items() if record.games < needed}
        figures: dict[Side, list[float]] = {side: [] for side in records}
        groups = _parted(records, lambda side: -reached.get(side, 0))
        groups = [part for group in groups for part in _parted(group, too_few.__contains__)]
        for criterion in ranking:
            groups = [part for group in groups for part in self._by(criterion, group, figures)]
        rows: list[Standing] = []
        for group in groups:
            place = len(rows) + 1
            rows += [Standing(place, s, records[s], (*figures[s],), s in too_few) for s in group]
        return rows

    def _ranked(self, side: Side) -> list[Side]:
        return [(player,) for player in side] if self._by_player else [side]

    def _by(
        self, criterion: Criterion, level: list[Side], figures: dict[Side, list[float]]
    ) -> list[list[Side]]:
        others = set(level)
        for side in level:
            figures[side].append(round(self._figure(criterion, side, others), _DIGITS))
        sign = 1 if criterion in _LESS_IS_BETTER else -1
        return _parted(level, lambda side: sign * figures[side][-1])

    def _figure(self, criterion: Criterion, side: Side, level: Collection[Side]) -> float:
        record = self._records[side]
        match criterion:
            case "wins":
                return record.score
            case "difference":
                return record.difference
            case "points_for":
                return record.points_for
            case "points_against":
                return record.points_against
            case "head_to_head":
                return sum(lead for rival, lead in self._leads[side].items() if rival in level)
            case "opponents":
                return sum(self._records[r].score * times for r, times in self._met[side].items())
            case "average_score":
                return record.difference / (record.games or 1)
            case "average_place":
                # Stretched to the largest table, so that last of four is as bad as last of six.
                return 1 + (self._largest_table - 1) * (1 - record.beaten / (record.games or 1))


def _parted(sides: Iterable[Side], key: Callable[[Side], float]) -> list[list[Side]]:
    groups: defaultdict[float, list[Side]] = defaultdict(list)
    for side in sides:
        groups[key(side)].append(side)
    return [groups[value] for value in sorted(groups)]
