"""`doublenine hint`."""

from pathlib import Path
from typing import Annotated

import typer

from doublenine.cli.options import AsJson, print_json
from doublenine.rules.errors import DominoError
from doublenine.terminal.text import safe


def hint(
    file: Annotated[
        Path, typer.Argument(help="A record. Write ? for each tile that you have not seen.")
    ],
    track: Annotated[
        bool, typer.Option("--track", help="Also show what is known of the hidden tiles.")
    ] = False,
    effort: Annotated[float, typer.Option(metavar="X", help="More work, less noise.")] = 1.0,
    as_json: AsJson = False,
) -> None:
    """Rank the moves of the player on turn at the end of a record, from what they have seen."""
    from doublenine import records
    from doublenine.analysis import hints, tracker
    from doublenine.terminal.display import Display

    view, names = records.load_view(file)
    if view.is_over:
        raise DominoError("coach.round_over")
    found = hints.hint(view, names, effort=effort)
    known = tracker.track(view) if track else None
    if as_json:
        moves = [advice.as_json() for advice in found.moves]
        answer = {"seat": view.seat, "best": moves[0]["move"], "deals": found.deals, "moves": moves}
        print_json(answer | ({"tracker": known.as_json()} if known else {}))
        return
    ends = f" Ends: {' '.join(map(str, view.ends))}." if view.ends else ""
    heading = f"{names[view.turn]} holds {' '.join(map(str, view.hand))}.{ends}"
    lines = (heading, *found.lines(most=None), *(known.lines(names) if known else ()))
    Display().write(*map(safe, lines))
