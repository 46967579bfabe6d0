"""`doublenine score`: pencil and paper for a game with real tiles."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from doublenine.cli.options import (
    AsJson,
    Game,
    HouseRules,
    Rule,
    Target,
    chosen_options,
    print_json,
)
from doublenine.messages.escaping import safe
from doublenine.rules.errors import DominoError

_FILE = "A CSV or .xlsx file with the players' names and a number for each in each round."
_CELLS = "What a file's cells hold: the pips left, the points won, or the totals so far."
_NAMES = "The players in order of play, or two pairs: Kari,Ola. For a file, its players' columns."
_SURE = "Take a file's rounds as they are written, though impossible or at odds with its totals."
_ANSWER = "Settle a question about a file as its message says, such as line:5=skip. Repeatable."
_SAVE = "Keep the sheet in this new CSV file, and not in your data folder."


def score(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help=_FILE)] = None,
    game: Game = None,
    target: Target = None,
    rule: Rule = None,
    house_rules: HouseRules = None,
    players: Annotated[
        str | None, typer.Option("--players", "--seats", metavar="NAMES", help=_NAMES)
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help=_SAVE)] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved sheet, or any file.")
    ] = None,
    sure: Annotated[bool, typer.Option("--sure", help=_SURE)] = False,
    cells: Annotated[str | None, typer.Option(metavar="pips|points|running", help=_CELLS)] = None,
    answer: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help=_ANSWER)] = None,
    history: Annotated[
        bool, typer.Option("--history", help="Show wins and shut-outs, by player and by pair.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Keep score for a game with real tiles, or score a CSV or .xlsx file."""
    from doublenine.records.files import MOST_BYTES, read_bytes
    from doublenine.sheet import read_csv
    from doublenine.terminal import sheet_files, sheet_view
    from doublenine.terminal.sheet import Scorer, set_up, unfinished
    from doublenine.terminal.sheet_prompts import Cancelled

    if sum(map(bool, (file, resume, history))) > 1 or (players and history):
        raise typer.BadParameter("give only one of FILE, --resume and --history")
    if as_json and not file:
        raise typer.BadParameter("--json needs a FILE")
    if (cells or answer) and not (file or resume):
        raise typer.BadParameter("--cells and --answer need a FILE")
    if any("=" not in each for each in answer or ()):
        raise typer.BadParameter("--answer is written KEY=VALUE, such as line:5=skip")
    if save and save.exists():
        raise DominoError("sheet.file.exists", path=str(save))
    if history:
        print(*sheet_view.history(sheet for _, sheet in sheet_files.saved()), sep="\n")
        return
    chosen, options = chosen_options(game, rule, house_rules, target=target)
    named = chosen if game or house_rules else None
    source = file or resume
    if source is None:
        with suppress(EOFError, KeyboardInterrupt, Cancelled):
            if not (named or options or players or save) and (latest := unfinished()):
                path, sheet = latest
            else:
                sheet, path = set_up(players, named, options), save or sheet_files.unused()
            Scorer(sheet, path).run()
        return

    if source.suffix.lower() == ".toml":
        raise DominoError("sheet.file.is_a_record", path=str(source))
    data = sys.stdin.buffer.read(MOST_BYTES + 1) if str(source) == "-" else read_bytes(source)
    answers = dict(each.split("=", 1) for each in answer or ())
    names = [name.strip() for name in (players or "").split(",") if name.strip()]
    how: dict[str, Any] = {**options, "sure": sure, "cells": cells, "answers": answers}
    how |= {"players": names} if names else {}
    sheet, notes, is_export = read_csv(data, named, **how)
    for note in notes:
        print(f"doublenine: {safe(note)}", file=sys.stderr)
    if resume:
        # Somebody's own spreadsheet may hold more than we read, so it is never written over.
        Scorer(sheet, save or (resume if is_export else sheet_files.unused())).run()
        return
    if save:
        sheet_files.save(sheet, save)
    if as_json:
        print_json(sheet.summary() | {"notes": [str(note) for note in notes]})
    else:
        print(*sheet_view.whole(sheet), sep="\n")
