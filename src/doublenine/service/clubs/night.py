"""One night as its events leave it, and the games and standings that follow."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from doublenine.clubs.draw import Draw, Side
from doublenine.clubs.fixed import survivors
from doublenine.clubs.ratings import Rating
from doublenine.clubs.regulations import Regulations
from doublenine.clubs.results import Game
from doublenine.clubs.standings import Criterion, Standing, Standings
from doublenine.rules.ruleset import Rules
from doublenine.service.clubs.commands import FULL_TABLES, OpenNight, TableResult
from doublenine.service.clubs.events import Reported, digest
from doublenine.service.clubs.house import blank_sheet, usual_rules
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms.reserved import Reservation

Notice = Literal["late", "in_doubt"]


@dataclass(eq=False, slots=True)
class Table:
    round: "Round"
    number: int
    edition: int = 0
    entered: TableResult | None = None
    """By the organiser."""
    reported: TableResult | None = None
    """By the table, while the night was open."""
    said: TableResult | None = None
    """By the table, most lately."""
    in_doubt: bool = False
    late: bool = False

    @property
    def id(self) -> str:
        return f"{self.round.id}-{self.number}"

    @property
    def secret(self) -> str:
        return digest(f"table {self.number} {self.edition}:{self.round.key}")

    @property
    def log(self) -> str:
        """The id of its sheet or room."""
        if self.round.night.opened.online:
            return Reservation(self.secret).room
        return digest(f"sheet:{self.secret}")[:24]

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.round.draw.tables[self.number]

    @property
    def rules(self) -> Rules:
        return blank_sheet(self.round.night.house, len(self.sides)).rules

    @property
    def result(self) -> TableResult | None:
        return self.entered or self.reported

    @property
    def game(self) -> Game:
        """Empty while there is none to count."""
        if not (result := self.result):
            return ()
        told = self.rules, self.sides, result.totals, result.winner, result.missing
        return self.round.night.regulations.game(*told)

    @property
    def winner(self) -> Side | None:
        result = self.result
        return self.sides[result.winner] if result and result.winner is not None else None

    @property
    def notice(self) -> Notice | None:
        """What the organiser should look at."""
        if self.in_doubt and not self.result:
            return "in_doubt"
        return "late" if self.late else None

    def hear(self, report: Reported) -> None:
        night = self.round.night
        is_awaited = self.round is night.rounds[-1] or (night.can_draw_ahead and not self.result)
        moved_on = self.entered or night.ended or not is_awaited
        is_news = report.result not in (None, self.result)
        self.late = is_news and bool(report.late or moved_on)
        self.said, self.in_doubt = report.result, report.in_doubt
        if not night.ended:
            self.reported = report.result


@dataclass(eq=False)
class Round:
    night: "Night"
    number: int
    id: str
    key: str
    draw: Draw
    ends_at: float | None = None
    time_called: bool = False
    accepted: set[Side] = field(default_factory=set)
    """Those whom the organiser lets play in it although they had not gone through."""

    @cached_property
    def tables(self) -> list[Table]:
        return [Table(self, number) for number in range(len(self.draw.tables))]

    @property
    def byes(self) -> tuple[Side, ...]:
        """Sitting out is a win only where not everybody gets a turn at it."""
        return self.draw.out if self.draw.bracket or self.night.opened.format == "swiss" else ()

    @property
    def games(self) -> list[Game]:
        night = self.night
        byes = [night.regulations.bye_for(night.rules, side) for side in self.byes]
        return [game for table in self.tables if (game := table.game)] + byes

    @property
    def undecided(self) -> list[Table]:
        """Those that the next draw would have to wait for. A knockout has no ties."""
        return [
            table
            for table in self.tables
            if not table.result
            or (self.draw.bracket and not table.winner and not table.result.walkover)
        ]

    @property
    def survivors(self) -> list[Side]:
        undecided = self.undecided
        decided = (table for table in self.tables if table not in undecided)
        return survivors(self.draw, {s for t in decided for s in t.sides if s != t.winner})

    @property
    def intruders(self) -> set[Side]:
        """In a knockout: those who are drawn in this round although, as it now stands, are out."""
        if not self.draw.bracket or not self.number:
            return set()
        drawn = {side for side in self.draw.bracket if side}
        earlier = self.night.rounds[: self.number]
        if earlier[-1].draw.bracket:
            entrants = {side for round_ in earlier for side in round_.draw.bracket}
            waiting = {side for table in earlier[-1].undecided for side in table.sides}
            out = entrants - waiting - {*earlier[-1].survivors}
        else:
            rows = self.night.ranked(game for round_ in earlier for game in round_.games)
            passed_over = [r.place for r in rows if r.side in {*self.night.here} - drawn]
            out = {row.side for row in rows if passed_over and row.place > passed_over[0]}
        return (drawn & out) - self.accepted


class Rated(NamedTuple):
    """The ratings after a night, and the very objects that they were worked out from."""

    before: dict[str, Rating]
    games: list[Game]
    after: dict[str, Rating]


@dataclass(eq=False)
class Night:
    opened: OpenNight
    house: HouseRules
    regulations: Regulations
    here: list[Side] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    ended: bool = False
    rated: Rated | None = None

    def forget(self) -> None:
        """Drop what was worked out, since the night has changed."""
        for name in ("games", "standings", "by_log", "notices"):
            vars(self).pop(name, None)

    def merge(self, player: str, into: str) -> None:
        """Put `into` wherever `player` is. No round has both."""

        def merged(side: Side) -> Side:
            if player not in side:
                return side
            named = [into if each == player else each for each in side]
            return tuple(sorted(named) if self.entrant_size == 2 else named)

        is_here = any(into in side for side in self.here)
        self.here = [merged(side) for side in self.here if not (is_here and player in side)]
        for round_ in self.rounds:
            if player in round_.draw.players:
                round_.draw = round_.draw.with_sides(merged)
                round_.accepted = set(map(merged, round_.accepted))
        self.forget()

    @cached_property
    def rules(self) -> Rules:
        return usual_rules(self.house)

    @property
    def has_full_tables(self) -> bool:
        return self.opened.format in FULL_TABLES

    @property
    def can_draw_ahead(self) -> bool:
        """Whether its draws do not depend on results."""
        return self.opened.format in ("rotating", "round_robin", "mixed") and not self.knockout

    @property
    def entrant_size(self) -> int:
        return 2 if self.rules.partners and self.opened.format != "rotating" else 1

    @property
    def ranking(self) -> tuple[Criterion, ...]:
        return self.regulations.table_ranking if self.has_full_tables else self.regulations.ranking

    @property
    def tables(self) -> Iterator[Table]:
        return (table for round_ in self.rounds for table in round_.tables)

    @property
    def knockout(self) -> list[Round]:
        return [round_ for round_ in self.rounds if round_.draw.bracket]

    @cached_property
    def by_log(self) -> dict[str, Table]:
        return {table.log: table for table in self.tables}

    @cached_property
    def notices(self) -> int:
        return sum(table.notice is not None for table in self.tables)

    @cached_property
    def games(self) -> list[Game]:
        """With the byes, in the order of play."""
        return [game for round_ in self.rounds for game in round_.games]

    @cached_property
    def standings(self) -> list[Standing]:
        stages: dict[Side, int] = {}
        for stage, round_ in enumerate(self.knockout, 1):
            through = [*round_.draw.out, *(t.winner for t in round_.tables if t.winner)]
            stages |= dict.fromkeys(round_.draw.bracket, stage) | dict.fromkeys(through, stage + 1)
        if champion := self.champion:
            stages[champion] = len(self.rounds) + 2
        return self.ranked(self.games, stages)

    @property
    def champion(self) -> Side | None:
        """A knockout's. The last one left has won, also if the other finalist has gone home."""
        if not (rounds := self.knockout) or any(r.undecided or r.intruders for r in rounds):
            return None
        left = [side for side in rounds[-1].survivors if side]
        left = left if len(left) == 1 else [side for side in left if side in self.here]
        return left[0] if len(left) == 1 else None

    def ranked(
        self, games: Iterable[Game], stages: dict[Side, int] | None = None
    ) -> list[Standing]:
        standings = Standings(self.here, by_player=self.entrant_size == 1)
        for game in games:
            standings.count(game)
        return standings.rows(self.ranking, self.regulations.attendance, stages)
