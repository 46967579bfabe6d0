"""Wins, places, average scores and head-to-head records over many sheets, by person and by pair."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import permutations

from doublenine.messages import Message
from doublenine.sheet.people import Person, people_in
from doublenine.sheet.sheet import Sheet

Party = tuple[Person, ...]
"""One person, or a pair."""


@dataclass
class Record:
    """The matches in which two were opponents: who finished ahead, and the totals of each."""

    ahead: int
    behind: int
    own_points: int
    their_points: int


@dataclass
class Results:
    """The finished matches of one game: how often each place was taken, and the points in all."""

    title: Message
    places: Counter[int] = field(default_factory=Counter)
    points: int = 0

    @property
    def average_score(self) -> float:
        return self.points / self.places.total()


@dataclass
class Career:
    """One player's or one pair's matches. Those with the same total share a place.

    Scores of different games do not compare, so `games` has each by its name. `against` has the
    head-to-head record by the other's `key`.
    """

    people: Party
    shut_outs: int = 0
    times_shut_out: int = 0
    games: dict[str, Results] = field(default_factory=dict)
    against: dict[str, Record] = field(default_factory=dict)

    @property
    def places(self) -> Counter[int]:
        return sum((results.places for results in self.games.values()), Counter())

    @property
    def played(self) -> int:
        return self.places.total()

    @property
    def wins(self) -> int:
        return self.places[1]

    @property
    def average_place(self) -> float:
        return sum(self.places.elements()) / self.played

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

    def add(self, sheet: Sheet, columns: Iterable[Party], teams: Container[int] = ()) -> None:
        """Count a match, if it is finished, for the people of each of its columns.

        The columns in `teams` have only a team's name, such as "Us", which is no player's.
        """
        if not sheet.winners:
            return
        people = tuple(columns)
        sides = {
            side[0]: tuple(p for column in side for p in people[column]) for side in sheet.sides
        }
        players: dict[int, list[Party]] = {
            c: [(p,) for p in party] for c, party in sides.items() if c not in teams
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
        columns = [people_in(name, pair=sheet.by_teams) for name in sheet.players]
        teams = [c for c, party in enumerate(columns) if sheet.by_teams and len(party) == 1]
        history.add(sheet, columns, teams)
    return history.players, history.pairs


def _count(known: dict[str, Career], sheet: Sheet, parties: dict[int, list[Party]]) -> None:
    totals, sign = sheet.totals, -1 if sheet.rules.lowest_wins else 1
    ranked = [side[0] for side in sheet.sides if side[0] not in sheet.gone]
    shut_out = is_shut_out(sheet)

    def is_ahead(column: int, other: int) -> bool:
        return sign * totals[column] > sign * totals[other]

    # One who left before the end has neither won nor lost.
    counted = list(_each_once(known, {c: parties.get(c, []) for c in ranked}))
    for column, career in counted:
        results = career.games.setdefault(sheet.rules.game, Results(sheet.rules.policies.title))
        results.places[1 + sum(is_ahead(other, column) for other in ranked)] += 1
        results.points += totals[column]
        career.shut_outs += shut_out and column in sheet.winners
        career.times_shut_out += shut_out and column not in sheet.winners
    for (column, career), (other, rival) in permutations(counted, 2):
        if column != other:
            record = career.against.setdefault(rival.key, Record(0, 0, 0, 0))
            record.ahead += is_ahead(column, other)
            record.behind += is_ahead(other, column)
            record.own_points += totals[column]
            record.their_points += totals[other]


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
    return sorted(found, key=lambda c: (-c.wins, c.average_place, -c.shut_outs, c.played, c.names))
