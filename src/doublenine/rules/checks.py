"""Combinations of options that cannot work, refused before the deal."""

from math import comb
from typing import TYPE_CHECKING

from doublenine.rules.errors import InvalidRules
from doublenine.rules.policies.openings import BY_THE_HANDS

if TYPE_CHECKING:
    from doublenine.rules.ruleset import Rules

_RAREST_DEAL = 0.01


def check_combination(rules: "Rules") -> None:
    if rules.partners and rules.players != 4:
        raise InvalidRules("rules.partners_need_four", players=rules.players)
    if rules.undealt < 0:
        needed = rules.players * rules.hand_size
        said = {"players": rules.players, "hand_size": rules.hand_size, "top": rules.set}
        raise InvalidRules("rules.too_few_tiles", needed=needed, has=needed + rules.undealt, **said)
    if rules.target is None and rules.round_limit is None:
        raise InvalidRules("rules.endless")
    most = rules.policies.opening.most_rounds(rules)
    if most and rules.rounds and rules.rounds > most:
        raise InvalidRules("rules.too_many_rounds", most=most)
    if (rules.capicu or rules.capicu_doubles) and (rules.doubles != "line" or rules.arms > 2):
        raise InvalidRules("rules.capicu_needs_line")
    if rules.keep_matadors and rules.stuck == "pass":
        raise InvalidRules("rules.keeping_needs_drawing", option="keep_matadors")
    if rules.arms:
        _check_arms(rules)
    if rules.redeal_doubles and _chance_of_no_redeal(rules) < _RAREST_DEAL:
        raise InvalidRules(
            "rules.redeals_for_ever", doubles=rules.redeal_doubles, option="redeal_doubles"
        )


def _check_arms(rules: "Rules") -> None:
    if rules.arms > rules.set:
        raise InvalidRules("rules.too_many_arms", arms=rules.arms, top=rules.set)
    if rules.stuck == "pass" and rules.undealt:
        raise InvalidRules("rules.arms_need_tiles")
    a_double_is_dealt = rules.no_double == "redeal" or rules.undealt <= rules.set
    for number in range(min(2, rules.round_limit or 2)):
        rule = rules.lead_rule(number)
        if rule not in ("double", "next") and not (rule in BY_THE_HANDS and a_double_is_dealt):
            raise InvalidRules("rules.arms_need_double")


def _chance_of_no_redeal(rules: "Rules") -> float:
    """The share of deals in which every hand is under `redeal_doubles`."""
    doubles = rules.set + 1
    ways = [comb(rules.undealt, placed) for placed in range(doubles + 1)]
    for _ in range(rules.players):
        ways = [
            sum(
                comb(rules.hand_size, held) * ways[placed - held]
                for held in range(min(rules.redeal_doubles, placed + 1))
            )
            for placed in range(doubles + 1)
        ]
    if rules.no_double == "redeal":
        ways[doubles] -= comb(rules.undealt, doubles)
    return ways[doubles] / comb(len(rules.tiles), doubles)
