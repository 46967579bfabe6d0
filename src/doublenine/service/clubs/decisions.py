"""From a command to its events. What is already so gives none."""

import secrets
import time
from collections import Counter
from collections.abc import Iterator, Sequence

from doublenine.clubs.draw import LARGEST_TABLE, ClubError, Side
from doublenine.clubs.roster import MOST_MEMBERS
from doublenine.rules.errors import quoted
from doublenine.service.clubs import commands as do
from doublenine.service.clubs import events as ev
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.house import blank_sheet, table_sizes, usual_rules
from doublenine.service.clubs.night import Night, Table
from doublenine.service.errors import Refused
from doublenine.service.protocol.setup import HouseRules
from doublenine.sheet.people import folded

MOST_NIGHTS = 1000


def founding(new: do.NewClub) -> list[ev.Event]:
    usual_rules(new.rules)
    settings = do.ConfigureClub(**new.model_dump(exclude={"secret"}))
    return [ev.Locked(digest=ev.digest(new.secret)), settings]


def decide(club: Club, order: do.Order) -> list[ev.Event]:
    """For every command but a draw, which is slow work."""
    match order:
        case do.ConfigureClub():
            return [order, *_refitted(club, order.rules)]
        case do.ReplaceSecret():
            return [ev.Locked(digest=ev.digest(order.secret))]
        case do.AddPlayers():
            return list(_added(club, order))
        case do.KeepPairs():
            check_once(club, [player for pair in order.pairs for player in pair])
        case do.EditPlayer():
            club.player(order.player)
            others = (p for p in club.players.values() if p.player != order.player)
            if any(folded(other.name) == folded(order.name) for other in others):
                raise ClubError("clubs.name_taken", name=quoted(order.name))
        case do.DeletePlayer():
            name = quoted(club.player(order.player).name)
            if any(order.player in round_.draw.players for round_ in club.rounds.values()):
                raise Refused("clubs.has_played", name=name)
        case do.MergePlayers():
            _check_one_person(club, order.player, order.into)
        case do.OpenNight():
            return _opened(club, order)
        case do.EditNight():
            if (night := club.night(order.night)).has_full_tables:
                blank_sheet(night.house, order.table_size)
        case do.DeleteNight():
            if (night := club.night(order.night)).rounds or night is not club.nights[-1]:
                raise Refused("clubs.night_has_rounds")
        case do.EndNight():
            if club.night(order.night) is not club.nights[-1]:
                raise Refused("clubs.night_over")
        case do.MarkAttendance():
            night = open_night(club, order.night)
            _check_entrants(club, night, order.entrants)
            return [order, *([] if order.here else _forfeits(night, order.entrants))]
        case do.TakeBackRound():
            return _taken_back(club, order)
        case do.EnterResult():
            table = club.table(order.table)
            return [do.EnterResult(table=table.id, result=_settled(table, order.result))]
        case do.SwapSeats():
            return [_swapped(club, order)]
        case do.SeatLatecomer():
            _check_seat(club, club.table(order.table), order.player)
        case do.Accept() if order.id not in club.tables:
            club.round(order.id)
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


def check_format(house: HouseRules, opened: do.OpenNight) -> None:
    partners, full = usual_rules(house).partners, opened.format in do.FULL_TABLES
    if opened.format == "rotating" and not partners:
        raise ClubError("clubs.needs_partners")
    if full and partners:
        raise ClubError("clubs.needs_singles")
    blank_sheet(house, opened.table_size if full else 2)


def check_once(club: Club, players: Sequence[str]) -> None:
    for name, times in Counter(club.names(players)).items():
        if times > 1:
            raise ClubError("clubs.twice", name=quoted(name))


def _refitted(club: Club, house: HouseRules) -> list[ev.Event]:
    """A night that has not begun takes the new rules, and a format that they allow."""
    sizes, partners = table_sizes(house), usual_rules(house).partners
    if not (night := club.tonight) or night.rounds:
        return []
    was = night.opened
    if was.format in do.FULL_TABLES or was.format == "rotating" or 2 not in sizes:
        size = min(sizes[1:] or [was.table_size], key=lambda size: abs(size - was.table_size))
        kind = "rotating" if partners else "grouped" if was.format == "grouped" else "mixed"
        kind = "swiss" if not partners and sizes == [2] else kind
        return [was.model_copy(update={"format": kind, "table_size": size})]
    return []


def _added(club: Club, order: do.AddPlayers) -> Iterator[ev.Event]:
    known = {folded(player.name): player for player in club.players.values()}
    paired = [name for pair in order.pairs for name in pair]
    for name in (*order.names, *paired):
        if (player := known.get(folded(name))) is None:
            if len(known) >= MOST_MEMBERS:
                raise ClubError("clubs.too_many_members", limit=MOST_MEMBERS)
            # A pair is sorted by its ids, so these count up, to keep the order that was typed.
            new_id = f"{len(known):03}{secrets.token_hex(4)}"
            known[folded(name)] = do.EditPlayer(player=new_id, name=name)
            yield known[folded(name)]
        elif player.retired:
            yield player.model_copy(update={"retired": False})
    for key, times in Counter(map(folded, paired)).items():
        if times > 1:
            raise ClubError("clubs.two_pairs", name=quoted(known[key].name))
    if ids := [known[folded(name)].player for name in paired]:
        yield do.KeepPairs(pairs=list(zip(ids[::2], ids[1::2], strict=True)))


def _check_one_person(club: Club, player: str, into: str) -> None:
    check_once(club, [player, into])
    for round_ in club.rounds.values():
        if {player, into}.issubset(round_.draw.players):
            one, other = map(quoted, club.names([player, into]))
            when = {"round": round_.number + 1, "date": str(round_.night.opened.date)}
            raise Refused("clubs.both_drawn", 409, one=one, other=other, **when)


def _opened(club: Club, order: do.OpenNight) -> list[ev.Event]:
    if order.night >= MOST_NIGHTS:
        raise ClubError("clubs.too_many_nights", limit=MOST_NIGHTS)
    if order.night != len(club.nights):
        night = club.night(order.night)
        if night.rounds or night is not club.nights[-1]:
            return []
    check_format(club.house, order)
    return [order]


def _check_entrants(club: Club, night: Night, entrants: list[Side]) -> None:
    if any(len(entrant) != night.entrant_size for entrant in entrants):
        raise ClubError("clubs.entrant", count=night.entrant_size)
    check_once(club, [player for entrant in entrants for player in entrant])


def _check_seat(club: Club, table: Table, player: str) -> None:
    night = open_night(club, table.round.night.opened.night)
    if not night.has_full_tables or len(table.sides) >= LARGEST_TABLE or table.result or table.said:
        raise Refused("clubs.no_seat", table=table.number + 1)
    check_once(club, [*table.round.draw.players, player])
    blank_sheet(night.house, len(table.sides) + 1)


def _forfeits(night: Night, leaving: list[Side]) -> Iterator[ev.Event]:
    """Whoever leaves a knockout loses the game that they were drawn for."""
    for table in (table for round_ in night.knockout[-1:] for table in round_.tables):
        absent = tuple(seat for seat, side in enumerate(table.sides) if side in leaving)
        if absent and not table.result:
            result = _settled(table, do.TableResult(absent=absent))
            yield do.EnterResult(table=table.id, result=result)


def _taken_back(club: Club, order: do.TakeBackRound) -> list[ev.Event]:
    if not (round_ := club.rounds.get(order.round)):
        return []
    if round_ is not round_.night.rounds[-1]:
        raise Refused("clubs.not_the_latest")
    if not order.sure and any(table.result for table in round_.tables):
        raise Refused("clubs.has_results")
    return [order]


def check_seats(result: do.TableResult, sides: int) -> None:
    if len(result.totals) != sides or max((*result.absent, result.winner or 0)) >= sides:
        raise ClubError("clubs.totals", count=sides)


def _settled(table: Table, result: do.TableResult | None) -> do.TableResult | None:
    """With its winner named, and with a total for each side."""
    if result is None:
        return None
    seats, winner = range(len(table.sides)), result.winner
    totals = result.totals or (0,) * len(seats)
    check_seats(result.model_copy(update={"totals": totals}), len(seats))
    there = [seat for seat in seats if seat not in result.absent]
    if result.walkover and winner is not None:
        there = [winner] if winner in there else there
    elif result.walkover and len(there) > 1:
        raise ClubError("clubs.walkover_winner")
    best = (min if table.rules.lowest_wins else max)((totals[s] for s in there), default=None)
    leaders = [seat for seat in there if totals[seat] == best]
    if winner not in (None, *leaders):
        raise ClubError("clubs.wrong_winner")
    winner = leaders[0] if len(leaders) == 1 else winner
    absent = tuple(seat for seat in seats if seat not in there)
    if len(there) < 2 and not result.totals:
        came, stayed_away = table.round.night.regulations.walkover
        totals = tuple(came if seat == winner else stayed_away for seat in seats)
    return do.TableResult(totals=totals, winner=winner, walkover=len(there) < 2, absent=absent)


def _swapped(club: Club, order: do.SwapSeats) -> ev.Swapped:
    round_ = club.round(order.round)
    for entrant in (order.one, order.other):
        _check_entrants(club, round_.night, [entrant])
    after = round_.draw.swapped(order.one, order.other)
    check_once(club, after.players)
    moved = [table for table in round_.tables if table.sides != after.tables[table.number]]
    # A game that has been played stays as it was, and only counts for other people.
    renewed = [t.id for t in moved if round_.night.opened.online and not t.reported]
    return ev.Swapped(round=order.round, one=order.one, other=order.other, renewed=tuple(renewed))
