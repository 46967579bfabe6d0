"""A club as its log leaves it."""

import hmac
from collections.abc import Iterable

from doublenine.clubs.draw import Draw
from doublenine.clubs.results import Game
from doublenine.clubs.standings import Standing, standings
from doublenine.service.clubs import commands as do
from doublenine.service.clubs import events as ev
from doublenine.service.clubs.night import Night, Round, Table
from doublenine.service.errors import Refused
from doublenine.service.journal import Entry


class Club:
    settings: do.ConfigureClub

    def __init__(self, club_id: str) -> None:
        self.id = club_id
        self.length = 0
        self.obeyed: set[str] = set()
        self.players: dict[str, do.EditPlayer] = {}
        self.nights: list[Night] = []
        self.rounds: dict[str, Round] = {}
        self.tables: dict[str, Table] = {}
        self._digest = ""

    def is_organiser(self, token: str | None) -> bool:
        return hmac.compare_digest(ev.digest(token or ""), self._digest)

    @property
    def tonight(self) -> Night | None:
        """The night whose tables can still report."""
        return self.nights[-1] if self.nights and not self.nights[-1].ended else None

    @property
    def games(self) -> list[Game]:
        return [game for night in self.nights for game in night.games]

    @property
    def seasons(self) -> list[str]:
        return list(dict.fromkeys(night.opened.season for night in self.nights))

    def season(self, name: str) -> list[Standing]:
        nights = [night for night in self.nights if night.opened.season == name]
        games = [game for night in nights for game in night.games]
        byes = [side for night in nights for side in night.byes]
        return standings(games, self.settings.tie_break, byes=byes)

    def names(self, players: Iterable[str]) -> list[str]:
        return [self.player(player).name for player in players]

    def player(self, player: str) -> do.EditPlayer:
        if player not in self.players:
            raise Refused("clubs.no_such_player", 404)
        return self.players[player]

    def night(self, number: int) -> Night:
        if not 0 <= number < len(self.nights):
            raise Refused("clubs.no_such_night", 404)
        return self.nights[number]

    def round(self, round_id: str) -> Round:
        if round_id not in self.rounds:
            raise Refused("clubs.no_such_round", 404)
        return self.rounds[round_id]

    def table(self, table_id: str) -> Table:
        if table_id not in self.tables:
            raise Refused("clubs.no_such_round", 404)
        return self.tables[table_id]

    def apply(self, logged: Entry) -> None:
        self._fold(ev.event_in(logged.data))
        self.obeyed.add(logged.data["command"])
        self.length += 1

    def _fold(self, event: ev.Event) -> None:
        match event:
            case ev.Locked():
                self._digest = event.digest
            case do.ConfigureClub():
                self.settings = event
                if (night := self.tonight) and not night.rounds:
                    self._open(night.opened)
            case do.EditPlayer():
                self.players[event.player] = event
            case do.OpenNight():
                self._open(event)
            case do.EndNight():
                self.nights[event.night].ended = event.ended
            case do.MarkAttendance():
                night = self.nights[event.night]
                named = {player for entrant in event.entrants for player in entrant}
                night.here = [side for side in night.here if named.isdisjoint(side)]
                night.here += event.entrants if event.here else []
            case ev.Drawn():
                self._add_round(event)
            case do.TakeBackRound():
                for table in self.rounds.pop(event.round).night.rounds.pop().tables:
                    del self.tables[table.id]
            case do.EnterResult():
                self.tables[event.table].entered = event.result
            case ev.Reported():
                self.tables[event.table].reported = event.result
            case ev.Swapped():
                round_ = self.rounds[event.round]
                round_.draw = round_.draw.swapped(event.one, event.other)
                for renewed in event.renewed:
                    self.tables[renewed].edition += 1
            case ev.ClockSet():
                self.rounds[event.round].ends_at = event.ends_at
            case ev.TimeCalled():
                self.rounds[event.round].time_called = True

    def _open(self, opened: do.OpenNight) -> None:
        """A night that is opened again keeps who has come, if they still enter the same way."""
        night = Night(opened, self.settings.rules)
        if not night.rules.partners and opened.format == "rotating":
            night.opened = opened.model_copy(update={"format": "swiss"})
        if opened.night < len(self.nights):
            night.here = [s for s in self.nights.pop().here if len(s) == night.entrant_size]
        if self.nights:
            self.nights[-1].ended = True
        self.nights.append(night)

    def _add_round(self, drawn: ev.Drawn) -> None:
        night, draw = self.nights[drawn.night], Draw(drawn.tables, drawn.out, drawn.bracket)
        round_ = self.rounds[drawn.round] = Round(
            night, len(night.rounds), drawn.round, drawn.key, draw
        )
        night.rounds.append(round_)
        self.tables |= {table.id: table for table in round_.tables}
