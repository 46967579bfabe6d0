"""What the arena found, in words."""

import math
from itertools import pairwise

from doublenine.analysis.arena import Duel, Estimate
from doublenine.analysis.ranking import Ranking


def report(result: Duel | Ranking, asked: int) -> list[str]:
    lines = (
        [] if result.complete else [f"Stopped early, after {result.deals:,} of {asked:,} deals."]
    )
    if not result.deals:
        return lines
    return lines + (_duel(result) if isinstance(result, Duel) else _ranking(result))


def _duel(result: Duel) -> list[str]:
    pairing = result.pairing
    rules, names = pairing.rules, pairing.names
    times, width = len(pairing.rotations), max(map(len, (*names, "margin")))
    lines = [
        f"{rules.policies.title}, {rules.players} players. Deals: {result.deals:,}, "
        f"each played {times} times with the seats rotated.",
        f"Points a round{', fewer is better' * rules.lowest_wins} (95% intervals):",
    ]
    for name, points in zip(names, result.points, strict=True):
        lines.append(f"  {name:{width}} {_figure(points, '8.2f')}")
    lines.append(f"  {'margin':{width}} {_figure(result.margin, '+8.2f')}")
    if wins := result.win_rate:
        lines.append(
            f"{names[0]} wins {_share(wins)} of "
            f"{result.matches * times:,} matches; an even share is {1 / len(rules.sides):.0%}."
        )
    lead = result.advantage
    if abs(lead.mean) > lead.interval:
        return [*lines, f"{names[lead.mean < 0]} is ahead, beyond the interval."]
    return [*lines, "The margin is within its interval: these deals do not tell the bots apart."]


def _ranking(result: Ranking) -> list[str]:
    rules, table = result.rules, result.table
    rows = [["", "bot", "advantage", "lead over the next", "matches won" * bool(result.matches)]]
    for place, (bot, advantage, lead, wins) in enumerate(table, 1):
        gap = _figure(lead, ".2f") if lead else ""
        rows.append(
            [str(place), bot, _figure(advantage, "+.2f"), gap, _share(wins) if wins else ""]
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        f"{rules.policies.title}, {rules.players} players. Deals: {result.deals:,}, "
        "played by every two bots with the seats rotated.",
        "Points a round better than the average opponent (95% intervals):",
    ]
    for row in rows:
        cells = zip(row, "><>>>", widths, strict=True)
        lines.append("".join(f"  {text:{side}{width}}" for text, side, width in cells).rstrip())
    close = [
        f"These deals do not tell {row.bot} and {below.bot} apart."
        for row, below in pairwise(table)
        if row.lead and row.lead.mean <= row.lead.interval
    ]
    return lines + (close or ["Each is ahead of the next, beyond the interval."])


def _share(wins: Estimate) -> str:
    return f"{wins.mean:.1%} ± {wins.interval:.1%}"


def _figure(estimate: Estimate, style: str) -> str:
    interval = f"{estimate.interval:.2f}" if math.isfinite(estimate.interval) else "?"
    return f"{estimate.mean:{style}} ± {interval}"
