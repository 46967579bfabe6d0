"""One night as its events leave it, and the games and standings that follow."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from doublenine.clubs.draw import Draw, Side
from doublenine.clubs.fixed import survivors
from doublenine.clubs.results import Game
from doublenine.clubs.standings import Standing, TieBreak, standings
from doublenine.rules.ruleset import Rules
from doublenine.service.clubs.commands import OpenNight, TableResult
from doublenine.service.clubs.events import digest
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms.seating import chosen_options
from doublenine.sheet import Sheet


def blank_sheet(house: HouseRules) -> Sheet:
    """Raises unless two sides can play by these rules."""
    return Sheet.new(("1", "2"), house.game, **chosen_options(house))


@dataclass(eq=False)
class Table:
    round: "Round"
    number: int
    edition: int = 0
    reported: TableResult | None = None
    entered: TableResult | None = None

    @property
    def id(self) -> str:
        return f"{self.round.id}-{self.number}"

    @property
    def secret(self) -> str:
        return digest(f"table {self.number} {self.edition}:{self.round.key}")

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.round.draw.tables[self.number]

    @property
    def result(self) -> TableResult | None:
        return self.entered or self.reported

    @property
    def game(self) -> Game | None:
        if not (result := self.result):
            return None
        points = result.totals[::-1] if self.round.night.rules.lowest_wins else result.totals
        return Game(self.sides, points, result.winner, result.walkover)


@dataclass(eq=False)
class Round:
    night: "Night"
    number: int
    id: str
    key: str
    draw: Draw
    ends_at: float | None = None
    time_called: bool = False

    @cached_property
    def tables(self) -> list[Table]:
        return [Table(self, number) for number in range(len(self.draw.tables))]

    @property
    def undecided(self) -> list[Table]:
        """Those that the next draw would have to wait for. A knockout has no ties."""
        ties = self.night.opened.format != "knockout"
        return [t for t in self.tables if not t.result or (t.result.winner is None and not ties)]

    @property
    def survivors(self) -> list[Side]:
        games = [table.game for table in self.tables]
        losers = {g.sides[1 - g.winner] for g in games if g and g.winner is not None}
        return survivors(self.draw, losers)

    @property
    def is_stale(self) -> bool:
        """In a knockout: a correction has knocked out somebody who is drawn in this round."""
        if not self.draw.bracket or not self.number:
            return False
        before = self.night.rounds[self.number - 1]
        lost = {side for side in before.draw.bracket if side} - {*before.survivors}
        return bool(lost.intersection(self.draw.bracket))


@dataclass(eq=False)
class Night:
    opened: OpenNight
    house: HouseRules
    here: list[Side] = field(default_factory=list)
    rounds: list[Round] = field(default_factory=list)
    ended: bool = False

    @cached_property
    def rules(self) -> Rules:
        return blank_sheet(self.house).rules

    @property
    def entrant_size(self) -> int:
        return 2 if self.rules.partners and self.opened.format != "rotating" else 1

    @property
    def tables(self) -> Iterator[Table]:
        return (table for round_ in self.rounds for table in round_.tables)

    @property
    def games(self) -> list[Game]:
        return [game for table in self.tables if (game := table.game)]

    @property
    def byes(self) -> list[Side]:
        """Sitting out is a win only where not everybody gets a turn at it."""
        counted = self.opened.format in ("swiss", "knockout")
        return [side for round_ in self.rounds for side in round_.draw.out if counted]

    @property
    def champion(self) -> Side | None:
        """A knockout's."""
        if not self.rounds or not self.rounds[-1].draw.bracket or self.rounds[-1].undecided:
            return None
        left = [side for side in self.rounds[-1].survivors if side]
        return left[0] if len(left) == 1 else None

    def standings(self, tie_break: TieBreak) -> list[Standing]:
        by_player = self.entrant_size == 1
        return standings(
            self.games, tie_break, entrants=self.here, byes=self.byes, by_player=by_player
        )
