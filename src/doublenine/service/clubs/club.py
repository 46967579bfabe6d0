"""A club as its log leaves it."""

import asyncio
import hmac
from collections.abc import Iterable

from doublenine.clubs.draw import Draw, Side
from doublenine.clubs.regulations import Regulations
from doublenine.service.clubs import commands as do
from doublenine.service.clubs import events as ev
from doublenine.service.clubs.night import Night, Round, Table
from doublenine.service.clubs.protocol import ClubSeason
from doublenine.service.errors import Refused
from doublenine.service.journal import Entry
from doublenine.service.protocol.setup import HouseRules


class Club:
    def __init__(self, club_id: str) -> None:
        self.id = club_id
        self.length = 0
        self.obeyed: set[str] = set()
        self.name = ""
        self.house = HouseRules()
        self.regulations = Regulations()
        self.players: dict[str, do.EditPlayer] = {}
        self.pair_of: dict[str, Side] = {}
        """The lasting pair of each player who has one."""
        self.nights: list[Night] = []
        self.rounds: dict[str, Round] = {}
        self.tables: dict[str, Table] = {}
        self.long_work = asyncio.Lock()
        """Held for work that spans its nights, so that many readers weigh no more than one."""
        self.last_season: tuple[int, ClubSeason] | None = None
        """The latest answer, with the `length` that it holds for."""
        self._digest = ""

    def is_organiser(self, token: str | None) -> bool:
        return hmac.compare_digest(ev.digest(token or ""), self._digest)

    @property
    def tonight(self) -> Night | None:
        """The night whose tables' results still count as they come."""
        return self.nights[-1] if self.nights and not self.nights[-1].ended else None

    @property
    def pairs(self) -> list[Side]:
        return list(dict.fromkeys(self.pair_of.values()))

    @property
    def seasons(self) -> list[str]:
        return list(dict.fromkeys(night.opened.season for night in self.nights))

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
        event = ev.event_in(logged.data)
        if logged.data["format"] == 1:
            self._fold_first_format(event)
        else:
            self._fold(event)
        self.obeyed.add(logged.data["command"])
        self.length += 1

    def _fold_first_format(self, event: ev.Event) -> None:
        """Then an open night followed the club's tie-break, and no result was marked as late."""
        self._fold(event)
        if isinstance(event, ev.Reported):
            self.tables[event.table].late = False
        elif isinstance(event, do.ConfigureClub) and (night := self.tonight):
            night.regulations = self.regulations
            night.forget()

    def _fold(self, event: ev.Event) -> None:
        match event:
            case ev.Locked():
                self._digest = event.digest
            case do.ConfigureClub():
                self._configure(event)
            case do.EditPlayer():
                self.players[event.player] = event
            case do.DeletePlayer():
                del self.players[event.player]
                self._split([event.player])
                for night in self.nights:
                    if any(event.player in side for side in night.here):
                        self._attend(night, [(event.player,)], here=False)
            case do.MergePlayers():
                self._merge(event.player, event.into)
            case do.KeepPairs():
                for pair in event.pairs:
                    if event.kept or self.pair_of.get(pair[0]) == pair:
                        self._split(pair)
                    self.pair_of |= dict.fromkeys(pair if event.kept else (), pair)
            case do.OpenNight():
                self._open(event)
            case do.EditNight():
                night = self.nights[event.night]
                edited = event.model_dump(include={"date", "season", "table_size"})
                night.opened = night.opened.model_copy(update=edited)
            case do.DeleteNight():
                self.nights.pop()
            case do.RenameSeason():
                for night in self.nights:
                    if night.opened.season == event.season:
                        night.opened = night.opened.model_copy(update={"season": event.name})
            case do.EndNight():
                night = self._changing(self.nights[event.night])
                night.ended = event.ended
                for table in () if event.ended else night.tables:
                    table.reported = table.said
            case do.MarkAttendance():
                self._attend(self.nights[event.night], event.entrants, here=event.here)
            case ev.Drawn():
                draw = Draw(event.tables, event.out, event.bracket)
                self._add_round(self.nights[event.night], event.round, event.key, draw)
            case do.TakeBackRound():
                for table in self._changing(self.rounds.pop(event.round).night).rounds.pop().tables:
                    del self.tables[table.id]
            case do.EnterResult():
                table = self._changing_table(event.table)
                table.entered, table.late = event.result, False
            case ev.Reported():
                self._changing_table(event.table).hear(event)
            case ev.Swapped():
                round_ = self.rounds[event.round]
                self._changing(round_.night)
                round_.draw = round_.draw.swapped(event.one, event.other)
                for renewed in event.renewed:
                    self.tables[renewed].edition += 1
            case do.SeatLatecomer():
                table = self._changing_table(event.table)
                table.round.draw = table.round.draw.joined(table.number, (event.player,))
                table.edition += table.round.night.opened.online
                self._attend(table.round.night, [(event.player,)], here=True)
            case do.Accept() if event.id in self.tables:
                self._changing_table(event.id).late = False
            case do.Accept():
                round_ = self.rounds[event.id]
                round_.accepted |= round_.intruders
                self._changing(round_.night)
            case ev.ClockSet():
                self.rounds[event.round].ends_at = event.ends_at
            case ev.TimeCalled():
                self.rounds[event.round].time_called = True
            case ev.Restored():
                self._restore(event)

    @staticmethod
    def _changing(night: Night) -> Night:
        night.forget()
        return night

    def _changing_table(self, table_id: str) -> Table:
        self._changing(self.tables[table_id].round.night)
        return self.tables[table_id]

    def _configure(self, settings: do.ConfigureClub) -> None:
        self.name, self.house = settings.name, settings.rules
        if settings.regulations:
            self.regulations = settings.regulations
        elif settings.tie_break:
            ranking = tuple(dict.fromkeys(("wins", "difference", settings.tie_break)))
            self.regulations = self.regulations.model_copy(update={"ranking": ranking})
        if (night := self.tonight) and not night.rounds:
            self._open(night.opened)

    def _split(self, players: Iterable[str]) -> None:
        for player in players:
            for partner in self.pair_of.get(player, ()):
                del self.pair_of[partner]

    def _merge(self, player: str, into: str) -> None:
        gone, pair = self.players.pop(player), self.pair_of.get(player, ())
        if not gone.retired:
            self.players[into] = self.players[into].model_copy(update={"retired": False})
        self._split([player])
        if pair and into not in (*pair, *self.pair_of):
            pair = tuple(sorted(into if each == player else each for each in pair))
            self.pair_of |= dict.fromkeys(pair, pair)
        for night in self.nights:
            night.merge(player, into)

    def _attend(self, night: Night, entrants: list[Side], *, here: bool) -> None:
        named = {player for entrant in entrants for player in entrant}
        self._changing(night).here = [side for side in night.here if named.isdisjoint(side)]
        night.here += entrants if here else []
        for side in entrants if here else ():
            # A night with a stand-in breaks up no pair.
            if len(side) == 2 and self.pair_of.keys().isdisjoint(side):
                self.pair_of |= dict.fromkeys(side, side)

    def _open(self, opened: do.OpenNight) -> None:
        """A night that is opened again keeps who has come, if they still enter the same way."""
        night = Night(opened, self.house, self.regulations)
        if not night.rules.partners and opened.format == "rotating":
            night.opened = opened.model_copy(update={"format": "swiss"})
        if opened.night < len(self.nights):
            night.here = [s for s in self.nights.pop().here if len(s) == night.entrant_size]
        self._add_night(night)

    def _add_night(self, night: Night) -> None:
        if self.nights:
            self.nights[-1].ended = True
        self.nights.append(night)

    def _add_round(self, night: Night, round_id: str, key: str, draw: Draw) -> Round:
        round_ = self.rounds[round_id] = Round(night, len(night.rounds), round_id, key, draw)
        self._changing(night).rounds.append(round_)
        self.tables |= {table.id: table for table in round_.tables}
        return round_

    def _restore(self, event: ev.Restored) -> None:
        kept = event.night
        night = Night(kept.opened, kept.rules, kept.regulations, [*kept.here], ended=kept.ended)
        self._add_night(night)
        for number, played in enumerate(kept.rounds):
            round_id, key = (ev.digest(f"{use} {number}:{event.key}") for use in ("id", "key"))
            draw = Draw(tuple(table.sides for table in played.tables), played.out, played.bracket)
            round_ = self._add_round(night, round_id[:10], key, draw)
            round_.accepted = set(played.accepted)
            for table, written in zip(round_.tables, played.tables, strict=True):
                table.entered = written.result
