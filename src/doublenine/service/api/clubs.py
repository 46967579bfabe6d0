"""The routes of clubs. A club's id reads it, and the organiser's secret is the bearer token."""

from doublenine.clubs.ratings import Rating, ratings
from doublenine.clubs.roster import read_roster
from doublenine.service.clubs.club import Club
from doublenine.service.clubs.commands import ClubCommand, DrawRound, NewClub
from doublenine.service.clubs.export import Export, csv_of
from doublenine.service.clubs.following import Followers
from doublenine.service.clubs.present import career_of, season_of, state_of
from doublenine.service.clubs.protocol import (
    ClubCareer,
    ClubLinks,
    ClubNews,
    ClubSeason,
    ClubState,
    RosterNames,
)
from doublenine.service.clubs.store import Clubs
from doublenine.service.clubs.venues import venue_of
from doublenine.service.jobs import Jobs
from doublenine.service.loops import send_news
from doublenine.service.protocol.base import printable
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
    Upload,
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
    return state_of(changed, night, token)


@router.post("/{club}/rounds/{round_id}/links")
async def open_club_tables(
    club: str, round_id: str, clubs: Part[Clubs], services: Shared, token: Token, lang: Lang
) -> ClubLinks:
    """Make the round's sheets or rooms, unless they are there. For the organiser alone."""
    found = await clubs.as_organiser(club, token)
    venues = [venue_of(table, services) for table in found.round(round_id).tables]
    return ClubLinks(tables=[await venue.open(found, lang) for venue in venues])


@router.post("/{club}/names", takes="application/octet-stream")
async def read_club_roster(
    club: str, file: Upload, services: Shared, address: Address, token: Token
) -> RosterNames:
    """The names in a pasted list, a CSV file or a workbook. Nothing is stored."""
    await services.part(Clubs).as_organiser(club, token)
    services.limits.uploading.spend(address)
    names = await services.part(Jobs).run(read_roster, file, room="upload")
    return RosterNames(names=[printable(name) for name in names])


@router.get("/{club}/season")
async def read_club_season(
    club: str, followers: Part[Followers], jobs: Part[Jobs], season: str | None = None
) -> ClubSeason:
    """By default, that of the latest night."""
    found = await followers.current(club)
    latest = found.nights[-1].opened.season if found.nights else ""
    return season_of(found, season or latest, await _ratings(found, jobs))


@router.get("/{club}/players/{player}")
async def read_club_player(
    club: str, player: str, followers: Part[Followers], jobs: Part[Jobs]
) -> ClubCareer:
    found = await followers.current(club)
    return career_of(found, player, await _ratings(found, jobs))


@router.get("/{club}/csv", gives="text/csv")
async def export_club(
    club: str,
    followers: Part[Followers],
    jobs: Part[Jobs],
    lang: Lang,
    what: Export = "results",
    locale: str | None = None,
) -> Reply:
    """A `locale` such as es-MX chooses the separator that spreadsheets expect there."""
    found = await followers.current(club)
    rated = await _ratings(found, jobs) if what == "players" else {}
    language = locale if locale and locale.startswith(f"{lang}-") else lang
    name = f"{found.settings.name} {what}"
    return download(csv_of(found, what, rated, language), name, "csv", "text/csv")


@router.socket("/{club}/socket", takes=Ping, gives=ClubNews)
async def club_socket(line: Socket, club: str, services: Shared) -> None:
    """Says when there is something new to fetch."""
    clubs = services.part(Clubs)

    async def news() -> ClubNews:
        return ClubNews(version=(await clubs.get(club)).length)

    await clubs.get(club)
    with services.part(Followers).viewing(club):
        await send_news(line, services.journal, club, news)


async def _ratings(club: Club, jobs: Jobs) -> dict[str, Rating]:
    return await jobs.run(ratings, club.games, room=club.id, key=club.length)
