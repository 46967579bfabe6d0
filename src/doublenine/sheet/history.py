"""Wins, points and head-to-head records over many sheets, by person and by pair."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import permutations

from doublenine.sheet.people import Person, people_in
from doublenine.sheet.sheet import Sheet

Party = tuple[Person, ...]
"""One person, or a pair."""


@dataclass
class Record:
    """Finished matches, and their points. Pips that count against a player are the other's."""

    played: int = 0
    wins: int = 0
    losses: int = 0
    points_for: int = 0
    points_against: int = 0

    def count(self, sheet: Sheet, own: int, other: int) -> None:
        if sheet.rules.lowest_wins:
            own, other = other, own
        self.played += 1
        self.points_for += own
        self.points_against += other


@dataclass
class Career(Record):
    """One player's or one pair's matches. Points against are those of the best other side.

    `against` has the head-to-head record by the other's `key`: who finished ahead of whom.
    """

    people: Party = ()
    shut_outs: int = 0
    times_shut_out: int = 0
    against: dict[str, Record] = field(default_factory=dict)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(person.name for person in self.people)

    @property
    def key(self) -> str:
        return _key(self.people)


class History:
    def __init__(self) -> None:
        self._players: dict[str, Career] = {}
        self._pairs: dict[str, Career] = {}

    def add(self, sheet: Sheet, columns: Iterable[Party]) -> None:
        """Count a match, if it is finished, for the people of each of its columns."""
        if not sheet.winners:
            return
        people = tuple(columns)
        sides = {
            side[0]: tuple(p for column in side for p in people[column]) for side in sheet.sides
        }
        size = len(sheet.rules.sides[0])
        players: dict[int, list[Party]] = {
            c: [(p,) for p in party] for c, party in sides.items() if len(party) == size
        }
        _count(self._players, sheet, players)
        if sheet.rules.partners:
            _count(self._pairs, sheet, {c: [party] for c, party in sides.items() if party})

    @property
    def players(self) -> list[Career]:
        return _ranked(self._players.values())

    @property
    def pairs(self) -> list[Career]:
        return _ranked(self._pairs.values())


def is_shut_out(sheet: Sheet) -> bool:
    """Whether the match was won without anybody else scoring."""
    apart = (*sheet.winners, *sheet.gone)
    others = [total for column, total in enumerate(sheet.totals) if column not in apart]
    return bool(sheet.winners and others) and not any(others)


def careers(sheets: Iterable[Sheet]) -> tuple[list[Career], list[Career]]:
    """The players' careers and the pairs', most wins first, of sheets that have only names."""
    history = History()
    for sheet in sheets:
        history.add(sheet, (people_in(name, pair=sheet.by_teams) for name in sheet.players))
    return history.players, history.pairs


def _count(known: dict[str, Career], sheet: Sheet, parties: dict[int, list[Party]]) -> None:
    totals, best = sheet.totals, min if sheet.rules.lowest_wins else max
    ranked = [side[0] for side in sheet.sides if side[0] not in sheet.gone]
    shut_out = is_shut_out(sheet)
    # One who left before the end has neither won nor lost.
    counted = list(_each_once(known, {c: parties.get(c, []) for c in ranked}))
    for column, career in counted:
        won = column in sheet.winners
        career.count(sheet, totals[column], best(totals[c] for c in ranked if c != column))
        career.wins += won
        career.losses += not won
        career.shut_outs += shut_out and won
        career.times_shut_out += shut_out and not won
    for (column, career), (other, rival) in permutations(counted, 2):
        if column != other:
            own, theirs = totals[column], totals[other]
            record = career.against.setdefault(rival.key, Record())
            record.count(sheet, own, theirs)
            record.wins += own != theirs and best(own, theirs) == own
            record.losses += own != theirs and best(own, theirs) == theirs


def _each_once(
    known: dict[str, Career], parties: dict[int, list[Party]]
) -> Iterator[tuple[int, Career]]:
    """Two who played in one match may since have been merged."""
    seen = set()
    for column, listed in parties.items():
        for party in listed:
            if (key := _key(party)) not in seen:
                seen.add(key)
                yield column, known.setdefault(key, Career(people=party))


def _key(party: Party) -> str:
    return " ".join(sorted(person.id for person in party))


def _ranked(found: Iterable[Career]) -> list[Career]:
    return sorted(found, key=lambda c: (-c.wins, -c.shut_outs, c.played, c.names))
