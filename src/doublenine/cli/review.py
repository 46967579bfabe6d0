"""`doublenine review`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from doublenine.cli.options import Ascii, AsJson, Plain, print_json
from doublenine.rules.errors import DominoError, quoted

if TYPE_CHECKING:
    from doublenine.records import Record
    from doublenine.terminal.display import Display

_POSITION = re.compile(r"\s*(?:([0-9]{1,6})\s*[:.]\s*)?([0-9]{1,6})\s*")


def review(
    file: Annotated[Path, typer.Argument(help="A record of a round or a match.")],
    every_choice: Annotated[
        bool, typer.Option("--all", help="List every choice, not only the mistakes.")
    ] = False,
    show: Annotated[
        str | None,
        typer.Option(
            metavar="ROUND:MOVE", help="Show one choice, with the best move on the table."
        ),
    ] = None,
    retry: Annotated[
        str | None,
        typer.Option(metavar="ROUND:MOVE", help="Play on from before this move, in its seat."),
    ] = None,
    effort: Annotated[float, typer.Option(metavar="X", help="More work, less noise.")] = 1.0,
    plain: Plain = False,
    ascii: Ascii = False,
    as_json: AsJson = False,
) -> None:
    """Judge each choice in a record on what the player knew, and split luck from skill."""
    from doublenine import records
    from doublenine.analysis import review as reviews
    from doublenine.analysis.workers import cores
    from doublenine.terminal.display import Display
    from doublenine.terminal.progress import progress_bar
    from doublenine.terminal.review import report
    from doublenine.terminal.table.seats import is_built_in

    record, display = records.load(file), Display(plain=plain, ascii=ascii)
    if retry is not None:
        raise typer.Exit(_retry(record, *_position(retry), display))
    if show is not None:
        _show(record, *_position(show), effort, None if as_json else display)
        return
    people = [seat for seat, bot in enumerate(record.bots) if not (bot and is_built_in(bot))]
    with progress_bar("Choices judged") as advance:
        found = reviews.review(
            record.match, effort=effort, people=people, workers=cores(), progress=advance
        )
    if as_json:
        print_json(found.as_json())
        return
    display.write(*report(found, every_choice=every_choice, graph=not plain))
    display.write("", "See a move on the table with --show ROUND:MOVE; play it again with --retry.")


def _position(text: str) -> tuple[int, int]:
    """The round and the number of moves before the one named, both from 0."""
    if not (found := _POSITION.fullmatch(text)):
        raise DominoError("coach.bad_position", text=quoted(text))
    return int(found[1] or 1) - 1, int(found[2]) - 1


def _show(
    record: "Record", number: int, after: int, effort: float, display: "Display | None"
) -> None:
    from doublenine.analysis.coach.choices import judge, questions
    from doublenine.analysis.review import rewind
    from doublenine.terminal.review import position

    match = record.match
    before, moves = rewind(match, number, after).round, len(match.rounds[number].moves)
    if after == moves:
        raise DominoError("coach.no_move", round=number + 1, move=after + 1, last=moves)
    asked = [each for each in questions(match.rounds[number]) if len(each.view.history) == after]
    choice = judge(asked[0], match.players, effort=effort) if asked else None
    if display:
        display.write(*position(before, choice, match.players, display))
    else:
        print_json(choice and choice.as_json())


def _retry(record: "Record", number: int, after: int, display: "Display") -> int:
    from doublenine.analysis.review import rewind
    from doublenine.terminal.table.hosting import host
    from doublenine.terminal.table.seats import OPPONENT, Seat, is_built_in

    match = rewind(record.resumed(), number, after)
    seats = [
        Seat(name, bot if bot and is_built_in(bot) else OPPONENT)
        for name, bot in zip(match.players, record.bots, strict=True)
    ]
    seats[match.round.turn] = Seat(match.players[match.round.turn])
    return host(match, seats, None, display, None)
