"""`doublenine arena`."""

import math
import sys
from contextlib import redirect_stdout
from typing import TYPE_CHECKING, Annotated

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
from doublenine.terminal.text import safe

if TYPE_CHECKING:
    from doublenine.analysis.arena import Duel, Estimate

_INTERRUPTED = 130
_DEALS_A_MATCH = 10


def arena(
    a: Annotated[
        str,
        typer.Argument(
            metavar="A", help="A bot: expert, module:Class, file.py:Class(key=value), and so on."
        ),
    ],
    b: Annotated[str, typer.Argument(metavar="B", help="The bot in all the other sides' seats.")],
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
    """Compare two bots on the same deals, with the seats rotated."""
    from doublenine.analysis.arena import FailedBot, duel
    from doublenine.analysis.workers import cores
    from doublenine.terminal.progress import progress_bar

    rules = chosen_rules(game, rule, house_rules, target=target, players=players)
    whole = math.ceil(deals / _DEALS_A_MATCH) if matches is None else matches
    try:
        # What a bot prints must not get into the result.
        with redirect_stdout(sys.stderr), progress_bar("Deals and matches") as advance:
            result = duel(
                a,
                b,
                rules,
                deals=deals,
                matches=whole,
                seed=seed,
                effort=effort,
                workers=cores() if workers is None else workers,
                scheduler=scheduler,
                progress=lambda so_far: advance(so_far.deals + so_far.matches, deals + whole),
            )
    except FailedBot as failed:
        if failed.trace:
            typer.echo(failed.trace, err=True)
        raise failed.saved() from None
    if as_json:
        print_json(result.as_json())
    else:
        typer.echo("\n".join(map(safe, _report(result, deals))))
    if not result.complete:
        raise typer.Exit(_INTERRUPTED)


def _report(result: "Duel", asked: int) -> list[str]:
    pairing = result.pairing
    rules, names = pairing.rules, (pairing.a, pairing.b)
    lines = (
        [] if result.complete else [f"Stopped early, after {result.deals:,} of {asked:,} deals."]
    )
    if not result.deals:
        return lines
    sides, width = len(rules.sides), max(map(len, (*names, "margin")))
    lines += [
        f"{rules.policies.title}, {rules.players} players. Deals: {result.deals:,}, "
        f"each played {sides} times with the seats rotated.",
        f"Points a round{', fewer is better' * rules.lowest_wins} (95% intervals):",
    ]
    for name, points in zip(names, result.points, strict=True):
        lines.append(f"  {name:{width}} {_figure(points, '8.2f')}")
    lines.append(f"  {'margin':{width}} {_figure(result.margin, '+8.2f')}")
    if wins := result.win_rate:
        lines.append(
            f"{pairing.a} wins {wins.mean:.1%} ± {wins.interval:.1%} of "
            f"{result.matches * sides:,} matches; an even share is {1 / sides:.0%}."
        )
    lead = result.advantage
    if abs(lead.mean) > lead.interval:
        return [*lines, f"{names[lead.mean < 0]} is ahead, beyond the interval."]
    return [*lines, "The margin is within its interval: these deals do not tell the bots apart."]


def _figure(estimate: "Estimate", style: str) -> str:
    interval = f"{estimate.interval:.2f}" if math.isfinite(estimate.interval) else "?"
    return f"{estimate.mean:{style}} ± {interval}"
