"""Copying a club between a phone and a server. The copy is a new club, with links of its own."""

import secrets
from collections.abc import Iterator
from itertools import pairwise

from doublenine.clubs.draw import ClubError, Draw, Side
from doublenine.clubs.roster import MOST_MEMBERS
from doublenine.service.clubs import commands as do
from doublenine.service.clubs import events as ev
from doublenine.service.clubs.backup_format import ClubBackup, NightBackup, RoundBackup, TableBackup
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.decisions import MOST_NIGHTS, check_format, check_seats
from doublenine.service.clubs.house import blank_sheet, usual_rules
from doublenine.service.clubs.night import Night
from doublenine.service.errors import Refused
from doublenine.service.loops import paced
from doublenine.sheet.people import folded


async def backup_of(club: Club) -> str:
    """A `ClubBackup` as JSON, written a night at a time."""
    while True:
        length = club.length
        head = ClubBackup(
            format="doublenine-club",
            version=1,
            name=club.name,
            rules=club.house,
            regulations=club.regulations,
            players=list(club.players.values()),
            pairs=[(one, other) for one, other in club.pairs],
            nights=[],
        ).model_dump_json(exclude={"nights"})
        nights = [_night(night).model_dump_json() async for night in paced(list(club.nights))]
        if club.length == length:
            return f'{head[:-1]},"nights":[{",".join(nights)}]}}'


async def restored(club: Club, backup: ClubBackup) -> list[ev.Event]:
    """A long backup comes in parts, each with the roster and the next nights. Repeats are safe."""
    events = list(_roster(club, backup))
    players = {player.player for player in backup.players}
    number = len(club.nights)
    _require(all(a.opened.night < b.opened.night for a, b in pairwise(backup.nights)))
    async for night in paced(backup.nights):
        if night.opened.night >= number:
            _require(night.opened.night == number < MOST_NIGHTS)
            _check(night, players)
            events.append(ev.Restored(night=night, key=secrets.token_hex(16)))
            number += 1
    return events


def _night(night: Night) -> NightBackup:
    rounds = [
        RoundBackup(
            tables=[TableBackup(sides=t.sides, result=t.result) for t in round_.tables],
            out=round_.draw.out,
            bracket=round_.draw.bracket,
            accepted=tuple(sorted(round_.accepted)),
        )
        for round_ in night.rounds
    ]
    return NightBackup(
        opened=night.opened,
        rules=night.house,
        regulations=night.regulations,
        here=tuple(night.here),
        rounds=rounds,
        ended=night.ended,
    )


def _roster(club: Club, backup: ClubBackup) -> Iterator[ev.Event]:
    players = {player.player: player for player in backup.players}
    if club.players or club.nights:
        if club.players != players:
            raise Refused("clubs.not_empty")
        return
    usual_rules(backup.rules)
    names = {folded(player.name) for player in players.values()}
    _require(len(names) == len(backup.players) <= MOST_MEMBERS)
    _check_sides(list(backup.pairs), 2, set(players))
    yield do.ConfigureClub(name=backup.name, rules=backup.rules, regulations=backup.regulations)
    yield from backup.players
    yield from (do.KeepPairs(pairs=[pair]) for pair in backup.pairs)


def _check(kept: NightBackup, players: set[str]) -> None:
    night = Night(kept.opened, kept.rules, kept.regulations)
    check_format(kept.rules, kept.opened)
    _check_sides(list(kept.here), night.entrant_size, players)
    in_knockout = False
    for round_ in kept.rounds:
        seated = [side for table in round_.tables for side in table.sides]
        _check_sides(seated, 2 if night.rules.partners else 1, players)
        _check_sides(list(round_.out), night.entrant_size, players)
        everybody = Draw(tuple(table.sides for table in round_.tables), round_.out).players
        _require(len(everybody) == len(set(everybody)) and bool(everybody))
        if in_knockout := in_knockout or bool(round_.bracket):
            _require(len(round_.bracket).bit_count() == 1 and len(round_.bracket) > 1)
            _require({*round_.bracket} - {()} == {*seated, *round_.out})
            _require(kept.opened.format in ("swiss", "round_robin", "knockout"))
        _require(not (night.has_full_tables and round_.out))
        for table in round_.tables:
            _require(night.has_full_tables or len(table.sides) == 2)
            blank_sheet(kept.rules, len(table.sides))
            if table.result:
                check_seats(table.result, len(table.sides))


def _check_sides(sides: list[Side], size: int, players: set[str]) -> None:
    named = [player for side in sides for player in side]
    _require(all(len(side) == size for side in sides))
    _require(len(named) == len(players.intersection(named)))


def _require(sound: bool) -> None:
    if not sound:
        raise ClubError("clubs.damaged")
