"""`doublenine club-link`: a new link for an organiser who has lost theirs."""

import re
import secrets
from typing import TYPE_CHECKING, Annotated

import typer

from doublenine.cli.database import Database, naming_the_database
from doublenine.messages import Message
from doublenine.messages.escaping import safe

if TYPE_CHECKING:
    from sqlalchemy import Engine

_CLUB = "The players' link, or the club's id. Without it, the clubs are listed."


def club_link(
    club: Annotated[str | None, typer.Argument(help=_CLUB)] = None, database: Database = None
) -> None:
    """Give a club's organiser a new link, in place of a lost one; even while the server runs."""
    import asyncio

    from doublenine.server.storage.database import describe, open_database, parse_url, sqlite_file
    from doublenine.service.errors import Refused

    url = parse_url(database)
    if (file := sqlite_file(url)) and not file.is_file():
        raise Refused("server.database.missing", where=describe(url))
    with naming_the_database(url):
        for line in asyncio.run(_lines(open_database(url), club)):
            typer.echo(safe(line))


async def _lines(engine: "Engine", given: str | None) -> list[str]:
    from doublenine.server.pool import ProcessPool
    from doublenine.server.storage.journal import SqlJournal
    from doublenine.service.clubs.store import KIND, Clubs
    from doublenine.service.limits import Limits, Meters
    from doublenine.service.services import Services

    journal = SqlJournal(engine)
    clubs = Clubs(Services(journal, ProcessPool(), Meters(Limits())))
    try:
        if given is None:
            found = await journal.written_since(KIND, 0)
            lines = [f"{each}  {(await clubs.get(each)).name}" for each in found]
            return lines or [str(Message("clubs.no_clubs"))]
        named, secret = re.search(r"\b[0-9a-f]{24}\b", given), secrets.token_hex(16)
        club = await clubs.replace_secret(named[0] if named else given, secret)
        return [str(Message("clubs.new_link", name=club.name)), f"/club/{club.id}#key={secret}"]
    finally:
        await journal.close()
