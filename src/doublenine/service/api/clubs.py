"""The routes of clubs. A club's id reads it, and the organiser's secret is the bearer token."""

from doublenine.service.clubs.backup import backup_of
from doublenine.service.clubs.backup_format import ClubBackup
from doublenine.service.clubs.commands import ClubCommand, DeleteNight, DrawRound, NewClub
from doublenine.service.clubs.export import Export, csv_of
from doublenine.service.clubs.following import Followers
from doublenine.service.clubs.history import career_of, ratings_of, season_of
from doublenine.service.clubs.present import shown_career, shown_season, state_of, status_of_table
from doublenine.service.clubs.protocol import (
    ClubCareer,
    ClubLinks,
    ClubNews,
    ClubSeason,
    ClubState,
    ClubTableStatus,
)
from doublenine.service.clubs.store import Clubs
from doublenine.service.clubs.venues import venue_of
from doublenine.service.errors import Refused
from doublenine.service.limits import UPLOAD_BYTES
from doublenine.service.loops import send_news
from doublenine.service.protocol.frames import Ping
from doublenine.service.routing import (
    Address,
    Lang,
    Part,
    Reply,
    Router,
    Shared,
    Socket,
    Token,
    download,
)

router = Router("/api/clubs")


@router.post("/{club}")
async def create_club(
    club: str, new: NewClub, clubs: Part[Clubs], services: Shared, address: Address
) -> ClubState:
    """The client chooses the id, 24 random hex digits, so that a retry makes no second club."""
    services.limits.creating.spend(address)
    return state_of(await clubs.create(club, new), None, new.secret)


@router.get("/{club}")
async def read_club(
    club: str, followers: Part[Followers], token: Token, night: int | None = None
) -> ClubState:
    """With one of its nights, counted from 0; by default, the latest."""
    return state_of(await followers.current(club), night, token)


@router.post("/{club}/commands")
async def change_club(
    club: str,
    command: ClubCommand,
    services: Shared,
    address: Address,
    token: Token,
    night: int | None = None,
) -> ClubState:
    if isinstance(command.do, DrawRound):
        services.limits.creating.spend(address)
    changed = await services.part(Clubs).obey(club, command, token)
    services.part(Followers).mind_the_clock(changed)
    return state_of(changed, None if isinstance(command.do, DeleteNight) else night, token)


@router.post("/{club}/rounds/{round_id}/links")
async def open_club_tables(
    club: str, round_id: str, clubs: Part[Clubs], services: Shared, token: Token, lang: Lang
) -> ClubLinks:
    """Make the round's sheets or rooms, unless they are there. For the organiser alone."""
    found = await clubs.as_organiser(club, token)
    round_, links = found.round(round_id), []
    for venue in [venue_of(table, services) for table in round_.tables]:
        links.append(await venue.open(found, lang))
        if round_.time_called and round_.ends_at:
            await venue.call_time(round_.ends_at)
    return ClubLinks(tables=links)


@router.get("/{club}/season")
async def read_club_season(
    club: str, followers: Part[Followers], season: str | None = None
) -> ClubSeason:
    """By default, that of the latest night."""
    found = await followers.current(club)
    name = season or (found.nights[-1].opened.season if found.nights else "")
    async with found.long_work:
        length, shown = found.last_season or (0, None)
        if not shown or (length, shown.season) != (found.length, name):
            length = found.length
            shown = shown_season(name, await season_of(found, name), await ratings_of(found))
            found.last_season = length, shown
    return shown


@router.get("/{club}/players/{player}")
async def read_club_player(club: str, player: str, followers: Part[Followers]) -> ClubCareer:
    found = await followers.current(club)
    async with found.long_work:
        return shown_career(await career_of(found, player), await ratings_of(found))


@router.get("/{club}/tables/{log}")
async def read_club_table(club: str, log: str, followers: Part[Followers]) -> ClubTableStatus:
    """Whether the game on a sheet or in a room, given by its id, counts."""
    return await status_of_table(await followers.current(club), log)


@router.get("/{club}/csv", gives="text/csv")
async def export_club(
    club: str,
    followers: Part[Followers],
    lang: Lang,
    what: Export = "results",
    locale: str | None = None,
) -> Reply:
    """A `locale` such as es-MX chooses the separator that spreadsheets expect there."""
    found = await followers.current(club)
    language = locale if locale and locale.startswith(f"{lang}-") else lang
    async with found.long_work:
        text = await csv_of(found, what, language)
    return download(text, f"{found.name} {what}", "csv", "text/csv")


@router.get("/{club}/backup", gives=ClubBackup)
async def back_up_club(
    club: str, followers: Part[Followers], services: Shared, moving: bool = False
) -> Reply:
    """All that has been played. With `moving`, refused while a game is half played."""
    found = await followers.current(club)
    for table in list(found.tonight.tables) if moving and found.tonight else ():
        if not table.result and await venue_of(table, services).has_begun():
            raise Refused("clubs.half_played", round=table.round.number + 1, table=table.number + 1)
    async with found.long_work:
        return Reply(await backup_of(found))


@router.post("/{club}/backup", limit=UPLOAD_BYTES)
async def restore_club(
    club: str, backup: ClubBackup, clubs: Part[Clubs], token: Token
) -> ClubState:
    """Fill a new club. A long backup is sent in parts, each with the next of its `nights`."""
    await clubs.as_organiser(club, token)
    return state_of(await clubs.restore(club, backup), None, token)


@router.socket("/{club}/socket", takes=Ping, gives=ClubNews)
async def club_socket(line: Socket, club: str, services: Shared) -> None:
    """Says when there is something new to fetch."""
    clubs = services.part(Clubs)

    async def news() -> ClubNews:
        return ClubNews(version=(await clubs.get(club)).length)

    await clubs.get(club)
    with services.part(Followers).viewing(club):
        await send_news(line, services.journal, club, news)
