"""A knockout's later rounds, after a correction has sent somebody else through."""

from collections.abc import Iterator, Mapping

from doublenine.clubs.draw import Side
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.events import Event, Swapped
from doublenine.service.clubs.night import Round
from doublenine.service.clubs.venues import venue_of
from doublenine.service.services import Services

# Who has won each table, by its id.
Winners = Mapping[str, Side]


def gone_through(club: Club) -> Winners:
    """At those of tonight's tables from which a later round is already drawn."""
    rounds = club.tonight.rounds[:-1] if club.tonight else []
    tables = (table for round_ in rounds if round_.draw.bracket for table in round_.tables)
    return {table.id: table.winner for table in tables if table.winner}


async def reseatings(club: Club, before: Winners, services: Services) -> list[Event]:
    """Only a change of winner moves anybody, so the organiser's own swaps stand."""
    events: list[Event] = []
    for round_, ousted, winner in list(_upsets(club, before)):
        for later in round_.night.rounds[round_.number + 1 :]:
            if ousted not in later.draw.bracket or winner in later.draw.bracket:
                break
            table = next((table for table in later.tables if ousted in table.sides), None)
            if table and (table.result or await venue_of(table, services).has_begun()):
                break
            renewed = (table.id,) if table and later.night.opened.online else ()
            events.append(Swapped(round=later.id, one=ousted, other=winner, renewed=renewed))
    return events


def _upsets(club: Club, before: Winners) -> Iterator[tuple[Round, Side, Side]]:
    for key, winner in gone_through(club).items():
        table = club.tables[key]
        # A result may have been taken away before the right one was entered.
        ousted = before.get(key) or table.sides[1 - table.sides.index(winner)]
        if ousted != winner:
            yield table.round, ousted, winner
