"""`doublenine pairings`: the seating for a night of rotating partners, or of full tables."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from doublenine.cli.options import AsJson, print_json
from doublenine.messages.escaping import safe
from doublenine.rules.errors import quoted

MOST_ROUNDS = 200
_NAMES = "The players, with commas between them; or a file of names (text, CSV or .xlsx)."


def pairings(
    players: Annotated[str, typer.Option(metavar="NAMES", help=_NAMES)],
    rounds: Annotated[
        int, typer.Option(metavar="N", min=1, max=MOST_ROUNDS, help="How many rounds to draw.")
    ],
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="The same seed gives the same draw.")
    ] = None,
    table_size: Annotated[
        int | None,
        typer.Option(metavar="N", help="Tables of at most N single players (3 to 8), nobody out."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Draw the tables for a club night: rotating partners, or full tables."""
    from doublenine.clubs import full_tables, rotation
    from doublenine.clubs.draw import seats_of

    if table_size is None:
        night, between = rotation.whole_night(_names(players), rounds, seed), "  against  "
    else:
        night, between = full_tables.whole_night(_names(players), rounds, table_size, seed), ", "
    if as_json:
        drawn = [
            {"tables": [seats_of(table) for table in draw.tables], "out": [p for (p,) in draw.out]}
            for draw in night
        ]
        print_json({"rounds": drawn})
        return
    for number, draw in enumerate(night, 1):
        print(f"Round {number}" if number == 1 else f"\nRound {number}")
        for at, table in enumerate(draw.tables, 1):
            sides = between.join(" & ".join(side) for side in table)
            print(safe(f"  Table {at:>{len(str(len(draw.tables)))}}: {sides}"))
        if draw.out:
            print(safe(f"  Sitting out: {', '.join(player for (player,) in draw.out)}"))


def _names(given: str) -> list[str]:
    from doublenine.clubs.draw import ClubError
    from doublenine.sheet.people import folded

    if "," in given or "\n" in given:
        parts = given.replace("\n", ",").split(",")
        names = [name.strip() for name in parts if name.strip()]
    else:
        from doublenine.clubs.roster import read_entrants
        from doublenine.records.files import read_bytes

        entrants, left_out = read_entrants(read_bytes(Path(given)))
        for note in left_out:
            print(f"doublenine: {safe(note)}", file=sys.stderr)
        names = [name for entrant in entrants for name in entrant]
    seen = set()
    for name in names:
        if folded(name) in seen:
            raise ClubError("clubs.same_name", name=quoted(name))
        seen.add(folded(name))
    return names
