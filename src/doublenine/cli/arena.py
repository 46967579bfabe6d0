"""`doublenine arena`."""

import math
import sys
from contextlib import redirect_stdout
from typing import Annotated, Any

import typer

from doublenine.cli.options import (
    AsJson,
    Game,
    HouseRules,
    Players,
    Rule,
    Target,
    chosen_rules,
    print_json,
)
from doublenine.messages.escaping import safe

_INTERRUPTED = 130
_DEALS_A_MATCH = 10


def arena(
    a: Annotated[
        str,
        typer.Argument(
            metavar="A",
            help="A bot: expert, module:Class, file.py:Class(key=value); or a pair, hard+easy.",
        ),
    ],
    b: Annotated[str, typer.Argument(metavar="B", help="The bot in all the other sides' seats.")],
    more: Annotated[
        list[str] | None, typer.Argument(metavar="[MORE]...", help="With more, all are ranked.")
    ] = None,
    game: Game = None,
    players: Players = None,
    deals: Annotated[int, typer.Option(metavar="N", help="Single rounds to play.")] = 1000,
    matches: Annotated[
        int | None,
        typer.Option(metavar="N", help="Whole matches, for the win rate. By default, deals / 10."),
    ] = None,
    rule: Rule = None,
    target: Target = None,
    house_rules: HouseRules = None,
    seed: Annotated[int, typer.Option(metavar="N", help="Picks the deals.")] = 0,
    effort: Annotated[float, typer.Option(metavar="X", help="The work of a search.")] = 1.0,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Processes. By default, one for each core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Compare two bots, or rank more, on the same deals, with the seats rotated."""
    from doublenine.analysis.arena import Duel, FailedBot, duel
    from doublenine.analysis.ranking import Ranking, rank
    from doublenine.analysis.workers import cores
    from doublenine.cli.arena_report import report
    from doublenine.terminal.progress import progress_bar

    rules = chosen_rules(game, rule, house_rules, target=target, players=players)
    whole = math.ceil(deals / _DEALS_A_MATCH) if matches is None else matches
    try:
        # What a bot prints must not get into the result.
        with redirect_stdout(sys.stderr), progress_bar("Deals and matches") as advance:
            how: dict[str, Any] = {
                "deals": deals,
                "matches": whole,
                "seed": seed,
                "effort": effort,
                "workers": cores() if workers is None else workers,
                "scheduler": scheduler,
                "progress": lambda so_far: advance(so_far.deals + so_far.matches, deals + whole),
            }
            result: Duel | Ranking = (
                rank([a, b, *more], rules, **how) if more else duel(a, b, rules, **how)
            )
    except FailedBot as failed:
        if failed.trace:
            typer.echo(failed.trace, err=True)
        raise failed.saved() from None
    if as_json:
        print_json(result.as_json())
    else:
        typer.echo("\n".join(map(safe, report(result, deals))))
    if not result.complete:
        raise typer.Exit(_INTERRUPTED)
