"""How much can be won from a known policy in two-player Block: python -m benchmarks.best_response

The figures are what an honest player did win, so they are lower bounds. On a toy set the same
player is measured over every deal, beside OpenSpiel's exact best response.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations
from statistics import fmean
from typing import Any

from open_spiel.python.algorithms.best_response import BestResponsePolicy
from open_spiel.python.policy import Policy

from benchmarks.strength import QUICK_DEALS, SEED, store
from doublenine import Move, Round, Rules, View, bots
from doublenine.analysis.arena import duel
from doublenine.integrations import encoding, openspiel
from doublenine.rules.games import BLOCK

Choose = Callable[[View], Move]

TOY = BLOCK.variant("toy", set=3, hand_size=3).allowing(set=(2, 3))
EXPERT_EFFORT, EFFORT, DEALS = 0.1, 0.2, 2000
_RESPONDER = "benchmarks.response:Responder"
# Each target, and the responder that knows it.
TARGETS = {
    "heaviest": ("heaviest", f"{_RESPONDER}(model='heaviest')"),
    "network": ("benchmarks.response:Network", f"{_RESPONDER}(model='network')"),
    "expert": (f"expert(effort={EXPERT_EFFORT})", f"{_RESPONDER}(model='network', doubt=0.5)"),
}


class _AsPolicy(Policy):  # type: ignore[misc]
    def __init__(self, game: Any, choose: Choose) -> None:
        super().__init__(game, [0, 1])
        self.choose = choose

    def action_probabilities(self, state: Any, player_id: int | None = None) -> dict[int, float]:
        chosen = self.choose(state.round.view(state.round.turn))
        return {a: float(move is chosen) for a, move in encoding.actions(state.round).items()}


def exact_best_response(rules: Rules, target: Choose) -> float:
    """OpenSpiel's value of the best response, as the mean of the two seats."""
    game = openspiel.load(rules)
    policy, root = _AsPolicy(game, target), game.new_initial_state()
    return fmean(BestResponsePolicy(game, seat, policy, root).value(root) for seat in (0, 1))


def exact_margin(rules: Rules, player: Choose, target: Choose) -> float:
    """What a player wins a round from the target, over every deal and both seats."""
    margins = []
    for dealt in _every_deal(rules):
        for seat in (0, 1):
            round_ = dealt
            while not round_.is_over:
                choose = player if round_.turn == seat else target
                round_ = round_.play(choose(round_.view(round_.turn)))
            margins.append(round_.result.points[seat] - round_.result.points[1 - seat])
    return fmean(margins)


def on_the_toy_set(name: str, rules: Rules) -> dict[str, float]:
    target, responder = (cache(bots.load(spec, seed=0).choose) for spec in TARGETS[name])
    exact = exact_best_response(rules, target)
    return {"exact": exact, "estimate": exact_margin(rules, responder, target)}


def on_double_nine(name: str, deals: int, workers: int) -> dict[str, Any]:
    (target, responder), started = TARGETS[name], time.perf_counter()
    rules = Rules.preset("block")
    played = duel(responder, target, rules, deals=deals, seed=SEED, effort=EFFORT, workers=workers)
    figures = {"target": target, "effort": EFFORT, "deals": played.deals, "margin": played.margin}
    return figures | {"seconds": round(time.perf_counter() - started)}


def _every_deal(rules: Rules) -> Iterator[Round]:
    for first in combinations(rules.tiles, rules.hand_size):
        for second in combinations(sorted(set(rules.tiles) - set(first)), rules.hand_size):
            yield Round.from_hands(rules, [first, second])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["toy", "double-nine"])
    parser.add_argument("--target", choices=list(TARGETS))
    parser.add_argument("--deals", type=int, default=DEALS)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--quick", action="store_true", help="a few deals, and nothing stored")
    given = parser.parse_args()
    toy = Rules.preset(TOY, set=2) if given.quick else Rules.preset(TOY)
    deals = QUICK_DEALS if given.quick else given.deals
    parts: dict[str, Callable[[str], dict[str, Any]]] = {
        "toy": lambda name: on_the_toy_set(name, toy),
        "double-nine": lambda name: on_double_nine(name, deals, given.workers),
    }
    for part in [given.only] if given.only else parts:
        for name in [given.target] if given.target else TARGETS:
            figures = parts[part](name)
            print(f"{part}, {name}:", ", ".join(f"{k} {v}" for k, v in figures.items()), flush=True)
            if not given.quick:
                store("best_response", part, name, figures)


if __name__ == "__main__":
    main()
