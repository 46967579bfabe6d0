"""From a command to its events. What is already so gives none."""

import secrets
import time
from collections import Counter
from collections.abc import Iterator

from doublenine.clubs.draw import ClubError, Side
from doublenine.clubs.roster import MOST_MEMBERS
from doublenine.rules.errors import quoted
from doublenine.service.clubs import commands as do
from doublenine.service.clubs import events as ev
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.night import Night, blank_sheet
from doublenine.service.errors import Refused
from doublenine.sheet.people import folded

MOST_NIGHTS = 1000


def founding(new: do.NewClub) -> list[ev.Event]:
    blank_sheet(new.rules)
    settings = do.ConfigureClub(name=new.name, rules=new.rules, tie_break=new.tie_break)
    return [ev.Locked(digest=ev.digest(new.secret)), settings]


def decide(club: Club, order: do.Order) -> list[ev.Event]:
    """For every command but a draw, which is slow work."""
    match order:
        case do.ConfigureClub():
            blank_sheet(order.rules)
        case do.ReplaceSecret():
            return [ev.Locked(digest=ev.digest(order.secret))]
        case do.AddPlayers():
            return list(_added(club, order.names))
        case do.EditPlayer():
            club.player(order.player)
            others = (p for p in club.players.values() if p.player != order.player)
            if any(folded(other.name) == folded(order.name) for other in others):
                raise ClubError("clubs.same_name", name=quoted(order.name))
        case do.OpenNight():
            return _opened(club, order)
        case do.EndNight():
            if club.night(order.night) is not club.nights[-1]:
                raise Refused("clubs.night_over")
        case do.MarkAttendance():
            _check_entrants(club, open_night(club, order.night), order.entrants)
        case do.TakeBackRound():
            return _taken_back(club, order)
        case do.EnterResult():
            rules = club.table(order.table).round.night.rules
            result = order.result and _settled(order.result, rules.lowest_wins)
            return [do.EnterResult(table=order.table, result=result)]
        case do.SwapSeats():
            return [_swapped(club, order)]
        case do.SetClock():
            if (round_ := club.round(order.round)).time_called:
                return []
            open_night(club, round_.night.opened.night)
            ends_at = None if order.seconds is None else time.time() + order.seconds
            return [ev.ClockSet(round=order.round, ends_at=ends_at)]
        case do.DrawRound():
            raise TypeError(order)
    return [order]


def open_night(club: Club, number: int) -> Night:
    if (night := club.night(number)).ended:
        raise Refused("clubs.night_over")
    return night


def _added(club: Club, names: list[str]) -> Iterator[ev.Event]:
    known = {folded(player.name): player for player in club.players.values()}
    for name in names:
        if (player := known.get(folded(name))) is None:
            if len(known) >= MOST_MEMBERS:
                raise ClubError("clubs.too_many_members", limit=MOST_MEMBERS)
            known[folded(name)] = do.EditPlayer(player=secrets.token_hex(5), name=name)
            yield known[folded(name)]
        elif player.retired:
            yield player.model_copy(update={"retired": False})


def _opened(club: Club, order: do.OpenNight) -> list[ev.Event]:
    if order.night >= MOST_NIGHTS:
        raise ClubError("clubs.too_many_nights", limit=MOST_NIGHTS)
    if order.night != len(club.nights):
        night = club.night(order.night)
        if night.rounds or night is not club.nights[-1]:
            return []
    if order.format == "rotating" and not blank_sheet(club.settings.rules).rules.partners:
        raise ClubError("clubs.needs_partners")
    return [order]


def _check_entrants(club: Club, night: Night, entrants: list[Side]) -> None:
    if any(len(entrant) != night.entrant_size for entrant in entrants):
        raise ClubError("clubs.entrant", count=night.entrant_size)
    _check_once(club, [player for entrant in entrants for player in entrant])


def _check_once(club: Club, players: list[str]) -> None:
    for name, times in Counter(club.names(players)).items():
        if times > 1:
            raise ClubError("clubs.twice", name=quoted(name))


def _taken_back(club: Club, order: do.TakeBackRound) -> list[ev.Event]:
    if not (round_ := club.rounds.get(order.round)):
        return []
    if round_ is not round_.night.rounds[-1]:
        raise Refused("clubs.not_the_latest")
    if not order.sure and any(table.result for table in round_.tables):
        raise Refused("clubs.has_results")
    return [order]


def _settled(result: do.TableResult, lowest_wins: bool) -> do.TableResult:
    if result.walkover:
        if result.winner is None:
            raise ClubError("clubs.walkover_winner")
        return do.TableResult(winner=result.winner, walkover=True)
    first, second = result.totals
    if first == second:
        return result
    winner = 1 if (first < second) != lowest_wins else 0
    if result.winner not in (None, winner):
        raise ClubError("clubs.wrong_winner")
    return result.model_copy(update={"winner": winner})


def _swapped(club: Club, order: do.SwapSeats) -> ev.Swapped:
    round_ = club.round(order.round)
    for entrant in (order.one, order.other):
        _check_entrants(club, round_.night, [entrant])
    after = round_.draw.swapped(order.one, order.other)
    _check_once(club, after.players)
    moved = [table for table in round_.tables if table.sides != after.tables[table.number]]
    # A game that has been played stays as it was, and only counts for other people.
    renewed = [t.id for t in moved if round_.night.opened.online and not t.reported]
    return ev.Swapped(round=order.round, one=order.one, other=order.other, renewed=tuple(renewed))
