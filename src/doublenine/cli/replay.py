"""`doublenine replay`."""

from pathlib import Path
from typing import Annotated

import typer

from doublenine.cli.options import Ascii, AsJson, Numerals, Plain, print_json
from doublenine.rules.errors import DominoError


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record or a saved match.")],
    as_json: AsJson = False,
    only: Annotated[
        int | None, typer.Option("--round", metavar="N", help="Show just this round, from 1.")
    ] = None,
    step: Annotated[bool, typer.Option("--step", help="Go through it a move at a time.")] = False,
    plain: Plain = False,
    ascii: Ascii = False,
    numerals: Numerals = False,
) -> None:
    """Check every move of a record, and show it."""
    from doublenine import records
    from doublenine.records.summary import summary

    match = records.load(file).match
    rounds = [round_ for round_ in match.rounds if only in (None, round_.number + 1)]
    if not rounds:
        raise DominoError("deal.no_such_round", number=only)
    if as_json:
        print_json(summary(match))
        return
    from doublenine.terminal.display import Display
    from doublenine.terminal.replaying import show, step_through

    display = Display(plain=plain, ascii=ascii, numerals=numerals)
    (step_through if step else show)(match, rounds, display)
