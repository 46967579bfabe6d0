"""A club as its readers are sent it. It is built from what they may know."""

import time
from collections.abc import Iterable, Mapping
from typing import Any

from doublenine.clubs.ratings import Rating
from doublenine.clubs.results import Record, career
from doublenine.clubs.standings import Standing
from doublenine.service.clubs import protocol as sent
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.commands import TableResult
from doublenine.service.clubs.night import Night, Round, blank_sheet
from doublenine.sheet.people import folded


def state_of(club: Club, night: int | None, token: str | None) -> sent.ClubState:
    shown = club.night(night) if night is not None else club.nights[-1] if club.nights else None
    players = sorted(club.players.values(), key=lambda player: folded(player.name))
    return sent.ClubState(
        id=club.id,
        version=club.length,
        now=time.time(),
        organiser=club.is_organiser(token),
        name=club.settings.name,
        rules=club.settings.rules,
        partners=blank_sheet(club.settings.rules).rules.partners,
        tie_break=club.settings.tie_break,
        players=[sent.ClubPlayer(id=p.player, name=p.name, retired=p.retired) for p in players],
        nights=[sent.ClubDate(**_date(each)) for each in club.nights],
        night=_night(club, shown) if shown else None,
    )


def season_of(club: Club, season: str, rated: Mapping[str, Rating]) -> sent.ClubSeason:
    ratings = {player: _rating(rating) for player, rating in rated.items()}
    return sent.ClubSeason(season=season, standings=_rows(club.season(season)), ratings=ratings)


def career_of(club: Club, player: str, rated: Mapping[str, Rating]) -> sent.ClubCareer:
    found = career(club.player(player).player, club.games)
    return sent.ClubCareer(
        record=_record(found.record),
        rating=_rating(rated[player]) if player in rated else None,
        partners={other: _record(record) for other, record in found.partners.items()},
        opponents={other: _record(record) for other, record in found.opponents.items()},
    )


def _date(night: Night) -> dict[str, Any]:
    told = night.opened.model_dump(include={"date", "season", "format"})
    return told | {"number": night.opened.night, "ended": night.ended}


def _night(club: Club, night: Night) -> sent.ClubNight:
    return sent.ClubNight(
        **_date(night),
        rules=night.house,
        online=night.opened.online,
        entrant_size=night.entrant_size,
        here=night.here,
        rounds=[_round(round_) for round_ in night.rounds],
        standings=_rows(night.standings(club.settings.tie_break)),
        champion=night.champion,
    )


def _round(round_: Round) -> sent.ClubRound:
    tables = [
        sent.ClubTable(
            id=table.id,
            sides=table.sides,
            result=_result(table.result),
            entered=table.entered is not None,
            reported=_result(table.reported),
        )
        for table in round_.tables
    ]
    return sent.ClubRound(
        id=round_.id,
        tables=tables,
        out=round_.draw.out,
        ends_at=round_.ends_at,
        time_called=round_.time_called,
        stale=round_.is_stale,
    )


def _result(result: TableResult | None) -> sent.ClubResult | None:
    return sent.ClubResult(**result.model_dump()) if result else None


def _record(record: Record) -> sent.ClubRecord:
    return sent.ClubRecord(**vars(record))


def _rows(rows: Iterable[Standing]) -> list[sent.ClubStanding]:
    return [
        sent.ClubStanding(
            place=row.place, side=row.side, tie_break=row.tie_break, **vars(row.record)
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
