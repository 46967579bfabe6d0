"""`doublenine play`."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from doublenine.cli.options import (
    Ascii,
    Game,
    HouseRules,
    Numerals,
    Plain,
    Players,
    Rule,
    Target,
    chosen_options,
)
from doublenine.rules.errors import DominoError
from doublenine.rules.match import Match
from doublenine.rules.options import OPTIONS
from doublenine.rules.ruleset import Rules

if TYPE_CHECKING:
    from doublenine.records import Record
    from doublenine.terminal.table.seats import Seat


def play(
    game: Game = None,
    seats: Annotated[
        str | None,
        typer.Option(
            "--seats",
            metavar="SEATS",
            help="Names and bots in order of play, as in Kari,bot:expert. A bot is easy, medium, "
            "hard, expert, random, heaviest, greedy, or your own module:Class.",
        ),
    ] = None,
    players: Players = None,
    target: Target = None,
    rule: Rule = None,
    house_rules: HouseRules = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same deals.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Where to save the match. By default, your data folder."),
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Play on from a saved match.")
    ] = None,
    latest: Annotated[
        bool, typer.Option("--continue", help="Resume the last unfinished match in that folder.")
    ] = False,
    pace: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", min=0, max=60, help="How long each bot's move takes."),
    ] = None,
    plain: Plain = False,
    ascii: Ascii = False,
    numerals: Numerals = False,
) -> None:
    """Play a match in the terminal."""
    from doublenine import records
    from doublenine.messages.escaping import safe
    from doublenine.terminal.display import Display
    from doublenine.terminal.table import saving
    from doublenine.terminal.table.hosting import host

    display = Display(plain=plain, ascii=ascii, numerals=numerals)
    if resume or latest:
        fixed = {"game": game, "players": players, "target": target, "rule": rule or None}
        for flag, value in {**fixed, "house-rules": house_rules, "seed": seed}.items():
            if value is not None:
                raise DominoError("terminal.fixed_by_record", flag=f"--{flag}")
        resume = resume or saving.last_unfinished()
        record = records.load(resume)
        (match, seated), about = _resumed(record, seats), record.about
    else:
        game, options = chosen_options(game, rule, house_rules, target=target, players=players)
        # A file's number of players is what its owner last had, and gives way to the seats.
        _, typed = chosen_options(game, rule, None, players=players)
        if seats is not None and "players" not in typed:
            options.pop("players", None)
        (match, seated), about = _new(game, options, seats, seed), {}
    if save and not (resume and save.resolve() == resume.resolve()):
        saving.check_unused(save)
    elif resume and not match.is_over and (copy := saving.keep_comments(resume)):
        display.write(f"Saving drops a record's comments, so they are kept in {safe(copy)}")
    if status := host(match, seated, save or resume, display, pace, about):
        raise typer.Exit(status)


def _new(
    game: str, options: dict[str, object], seats: str | None, seed: int | None
) -> tuple[Match, list["Seat"]]:
    from doublenine.terminal.table.seats import PERSON, Seat, filled, parse_seats

    named = [Seat(PERSON)] if seats is None else parse_seats(seats)
    if seats is not None and "players" not in options:
        if len(named) < OPTIONS["players"].least:
            raise DominoError("terminal.one_seat")
        options["players"] = len(named)
    rules = Rules.preset(game, **options)
    seated = filled(named, rules.players)
    return Match.new(rules, [seat.name for seat in seated], seed), seated


def _resumed(record: "Record", seats: str | None) -> tuple[Match, list["Seat"]]:
    from doublenine.terminal.table.seats import filled, parse_seats, seats_of

    match = record.resumed()
    if seats is None:
        return match, seats_of(record)
    named = parse_seats(seats)
    if len(named) != match.rules.players:
        raise DominoError("match.players", players=match.rules.players, count=len(named))
    seated = filled(named, len(named))
    return replace(match, players=tuple(seat.name for seat in seated)), seated
