"""The table: wins, then points for less points against, then the chosen tie-break."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple

from doublenine.clubs.draw import Side
from doublenine.clubs.results import Game, Record, each_alone

TieBreak = Literal["points_for", "head_to_head", "opponents"]
"""The most points scored; wins less losses among those who are level; the opponents' wins."""


class Standing(NamedTuple):
    place: int
    """From 1. Those whom nothing parts share one."""
    side: Side
    record: Record
    tie_break: float


def standings(
    games: Iterable[Game],
    tie_break: TieBreak = "points_for",
    *,
    entrants: Iterable[Side] = (),
    byes: Iterable[Side] = (),
    by_player: bool = True,
) -> list[Standing]:
    """`entrants` are listed even if they have not played. A bye is a win without points."""

    def ranked(side: Side) -> list[Side]:
        return each_alone(side) if by_player else [side]

    records = defaultdict(Record, {own: Record() for side in entrants for own in ranked(side)})
    met: defaultdict[Side, list[tuple[Side, int]]] = defaultdict(list)
    for game in games:
        for seen in game.from_both_sides():
            lead = {0: 1, 1: -1, None: 0}[seen.winner]
            for own in ranked(seen.sides[0]):
                records[own].count(seen)
                met[own] += [(other, lead) for other in ranked(seen.sides[1])]
    for side in byes:
        for own in ranked(side):
            records[own].wins += 1
    levels = {side: (record.score, record.difference) for side, record in records.items()}

    def tie_broken(side: Side) -> float:
        if tie_break == "opponents":
            return sum(records[other].score for other, _ in met[side])
        if tie_break == "head_to_head":
            return sum(lead for other, lead in met[side] if levels[other] == levels[side])
        return records[side].points_for

    keys = {side: (*levels[side], tie_broken(side)) for side in records}
    rows: list[Standing] = []
    for key, level in groupby(sorted(keys, key=keys.__getitem__, reverse=True), keys.__getitem__):
        place = len(rows) + 1
        rows += [Standing(place, side, records[side], key[2]) for side in level]
    return rows
