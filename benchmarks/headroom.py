"""Where strength is left in Cuban: python -m benchmarks.headroom [--rounds N] [--deals N]

Each figure is points a round over the small network playing alone. The honest players are judged
choice by choice, by a search on other deals, which has far less noise than a duel has. The player
that knows the true deal plays a duel.
"""

import argparse
from collections.abc import Callable
from functools import partial

import numpy as np

from benchmarks import report
from doublenine import Move, Round, Rules, View, bots
from doublenine.analysis.estimate import Estimate, estimate
from doublenine.analysis.margins import advantage
from doublenine.bots.evaluation import evaluate
from doublenine.bots.forecasting import policy_move
from doublenine.engine.arrays import ints
from doublenine.engine.search.compact.explorer import CompactExplorer
from doublenine.engine.search.lookahead import Lookahead

CUBAN = Rules.preset("cuban")
SEED = "headroom"
EFFORTS, JUDGES_EFFORT = (0.01, 0.1, 1.0), 0.5


def deep_network(view: View) -> Move:
    priors = Lookahead(view).priors
    return max(priors, key=priors.__getitem__)


PLAYERS: dict[str, Callable[[View], Move]] = {"the deep network alone": deep_network} | {
    f"expert at effort {effort:g}": bots.make("expert", seed=1, effort=effort).choose
    for effort in EFFORTS
}


def gains(number: int) -> list[float]:
    """By player, what its choices in one round of the small network would gain a side."""
    round_, gained = Round.deal(CUBAN, f"{SEED}/{number}"), np.zeros(len(PLAYERS))
    while not round_.is_over:
        view = round_.view(round_.turn)
        made = policy_move(view)
        if len(view.legal_moves()) > 1:
            picks = [choose(view) for choose in PLAYERS.values()]
            if set(picks) != {made}:
                judged = evaluate(view.limited_to({made, *picks}), seed=2, effort=JUDGES_EFFORT)
                gained += [judged[pick].points - judged[made].points for pick in picks]
        round_ = round_.play(made)
    return [float(gain) / 2 for gain in gained]


def knowing_the_deal(round_: Round) -> Move:
    """The best move when the small network plays the true deal out."""
    explorer, deal = CompactExplorer(round_.view(round_.turn)), round_.dealt
    deck = [tile.index for tiles in (*deal.hands, deal.boneyard) for tile in tiles]
    decks, moves = np.array([deck], np.uint8), ints(explorer.codes.values())
    points, side = np.zeros((1, len(moves), 2)), round_.turn % 2
    explorer.explore(decks, ints([0]), moves, 0, np.ones((1, 0)), points)
    return list(explorer.codes)[int(np.argmax(points[0, :, side] - points[0, :, 1 - side]))]


def margin_of_knowing(number: int, side: int) -> float:
    round_ = Round.deal(CUBAN, f"{SEED}/{number}")
    while not round_.is_over:
        knows = round_.turn % 2 == side and len(round_.legal_moves()) > 1
        move = knowing_the_deal(round_) if knows else policy_move(round_.view(round_.turn))
        round_ = round_.play(move)
    return advantage(CUBAN, round_.result.points, side)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100, help="judged choice by choice")
    parser.add_argument("--deals", type=int, default=100, help="of the duel")
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    given = parser.parse_args()
    rounds, deals = (2, 2) if given.quick else (given.rounds, given.deals)
    by_player = zip(*map(gains, range(rounds)), strict=True)
    figures: dict[str, Estimate] = dict(zip(PLAYERS, map(estimate, by_player), strict=True))
    margins = [sum(map(partial(margin_of_knowing, number), (0, 1))) / 2 for number in range(deals)]
    figures["knowing the deal"] = estimate(margins)
    for name, gain in figures.items():
        print(f"{name}: {gain}")
    if not given.quick:
        report.save("headroom", {"rounds": rounds, "deals": deals, "gains": figures})


if __name__ == "__main__":
    main()
