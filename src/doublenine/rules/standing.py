"""How a match stands between rounds: who has won it, and who leads next."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from doublenine.rules.facts import Tally
from doublenine.rules.policies.scoring import Side

if TYPE_CHECKING:
    from doublenine.rules.ruleset import Rules


def reached_target(rules: "Rules", totals: Sequence[int]) -> bool:
    return rules.target is not None and max(totals) >= rules.target


def match_winners(rules: "Rules", totals: Sequence[int], finished: int) -> Side:
    """The seats that have won after `finished` rounds; none, while the match goes on."""
    limit = rules.round_limit
    if not reached_target(rules, totals) and (limit is None or finished < limit):
        return ()
    best = min(totals) if rules.lowest_wins else max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


def next_leader(rules: "Rules", number: int, last: int, tally: Tally, winners: Side) -> int | None:
    """Who leads round `number`, given the round before it and its leader, `last`.

    None where the hands or the lot will decide.
    """
    rule = rules.lead_rule(number)
    if rule not in ("winner", "rotate"):
        return None
    if rule == "rotate" or not winners:
        return (last + 1) % rules.players
    if tally.out is not None:
        return tally.out
    return min(winners, key=lambda seat: (tally.pips[seat], (seat - last) % rules.players))
