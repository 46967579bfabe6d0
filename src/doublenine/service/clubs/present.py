"""A club as its readers are sent it. It is built from what they may know."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

from doublenine.clubs.ratings import Rating
from doublenine.clubs.results import Career, Record
from doublenine.clubs.standings import Standing
from doublenine.service.clubs import protocol as sent
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.commands import TableResult
from doublenine.service.clubs.history import Season
from doublenine.service.clubs.house import table_sizes, usual_rules
from doublenine.service.clubs.night import Night, Round, Table
from doublenine.service.loops import paced
from doublenine.sheet.people import folded

_NIGHTS_LISTED = 60


def state_of(club: Club, night: int | None, token: str | None) -> sent.ClubState:
    shown = club.night(night) if night is not None else club.nights[-1] if club.nights else None
    players = sorted(club.players.values(), key=lambda player: folded(player.name))
    return sent.ClubState(
        id=club.id,
        version=club.length,
        now=time.time(),
        organiser=club.is_organiser(token),
        name=club.name,
        rules=club.house,
        partners=usual_rules(club.house).partners,
        table_sizes=table_sizes(club.house),
        regulations=club.regulations,
        tie_break=club.regulations.ranking[-1],
        players=[sent.ClubPlayer(id=p.player, name=p.name, retired=p.retired) for p in players],
        pairs=club.pairs,
        seasons=club.seasons,
        nights=[sent.ClubDate(**_date(each)) for each in club.nights[-_NIGHTS_LISTED:]],
        night=_night(shown) if shown else None,
    )


def shown_season(name: str, season: Season, rated: Mapping[str, Rating]) -> sent.ClubSeason:
    return sent.ClubSeason(
        season=name,
        nights=[sent.ClubDate(**_date(night)) for night in season.nights],
        ranking=season.ranking,
        standings=_rows(season.players),
        pairs=_rows(season.pairs),
        ratings={player: _rating(rating) for player, rating in rated.items()},
    )


def shown_career(career: Career, rated: Mapping[str, Rating]) -> sent.ClubCareer:
    def each(records: Mapping[str, Record]) -> dict[str, sent.ClubRecord]:
        return {other: sent.ClubRecord(**_record(record)) for other, record in records.items()}

    return sent.ClubCareer(
        record=sent.ClubRecord(**_record(career.record)),
        rating=_rating(rated[career.player]) if career.player in rated else None,
        partners=each(career.partners),
        opponents=each(career.opponents),
    )


async def status_of_table(club: Club, log: str) -> sent.ClubTableStatus:
    async for night in paced(club.nights[::-1]):
        if table := night.by_log.get(log):
            ends_at = None if table.result or night.ended else table.round.ends_at
            return sent.ClubTableStatus(status=_status(table), ends_at=ends_at, now=time.time())
    return sent.ClubTableStatus(status="void", ends_at=None, now=time.time())


def _status(table: Table) -> sent.TableStatus:
    if table.said and table.said == table.result:
        return "received"
    if table.entered:
        return "overruled"
    return "night_over" if table.round.night.ended else "playing"


def _date(night: Night) -> dict[str, Any]:
    opened = night.opened
    told = {"date": opened.date, "season": opened.season, "format": opened.format}
    return told | {"number": opened.night, "ended": night.ended, "notices": night.notices}


def _night(night: Night) -> sent.ClubNight:
    return sent.ClubNight(
        **_date(night),
        rules=night.house,
        regulations=night.regulations,
        online=night.opened.online,
        entrant_size=night.entrant_size,
        table_size=night.opened.table_size,
        lowest_wins=night.rules.lowest_wins,
        here=night.here,
        rounds=[_round(round_) for round_ in night.rounds],
        ranking=night.ranking,
        standings=_rows(night.standings),
        champion=night.champion,
    )


def _round(round_: Round) -> sent.ClubRound:
    tables = [
        sent.ClubTable(
            id=table.id,
            sides=table.sides,
            result=_result(table.result),
            entered=table.entered is not None,
            reported=_result(table.said),
            notice=table.notice,
        )
        for table in round_.tables
    ]
    return sent.ClubRound(
        id=round_.id,
        tables=tables,
        out=round_.draw.out,
        byes=bool(round_.byes),
        knockout=bool(round_.draw.bracket),
        ends_at=round_.ends_at,
        time_called=round_.time_called,
        stale=bool(round_.intruders),
    )


def _result(result: TableResult | None) -> sent.ClubResult | None:
    if not result:
        return None
    return sent.ClubResult.model_validate(vars(result) | {"absent": result.missing})


def _record(record: Record) -> dict[str, Any]:
    whole = {name: round(getattr(record, name)) for name in ("points_for", "points_against")}
    return vars(record) | whole


def _rows(rows: Iterable[Standing]) -> list[sent.ClubStanding]:
    return [
        sent.ClubStanding(
            place=row.place,
            side=row.side,
            figures=row.figures,
            tie_break=row.figures[-1],
            too_few=row.too_few,
            **_record(row.record),
        )
        for row in rows
    ]


def _rating(rating: Rating) -> sent.ClubRating:
    return sent.ClubRating(
        value=round(rating.value),
        deviation=round(rating.deviation),
        games=rating.games,
        provisional=rating.is_provisional,
    )
