"""How long the expert thinks over a real choice at full effort: python -m benchmarks.thinking"""

import argparse
import time

from benchmarks import report
from doublenine import Round, Rules, bots
from doublenine.analysis.estimate import estimate
from doublenine.rules.games import GAMES

TABLES = {game: Rules.preset(game) for game in GAMES} | {
    "block, 11 players": Rules.preset("block", players=11),
    "block, 2×27": Rules.preset("block", hand_size=27),
    "mexican-train, 8 players, double-twelve": Rules.preset("mexican-train", players=8, set=12),
    "draw, double-eighteen": Rules.preset("draw", set=18, hand_size=20),
}


def thinking_times(rules: Rules, choices: int) -> list[float]:
    """Seconds of one core for each choice, in rounds that `greedy` plays."""
    expert, greedy = bots.make("expert", seed=1), bots.make("greedy")
    views, seed = [], 0
    while len(views) < 4 * choices:
        round_, seed = Round.deal(rules, seed), seed + 1
        while not round_.is_over:
            view = round_.view(round_.turn)
            views += [view] * (len(view.legal_moves()) > 1)
            round_ = round_.play(greedy.choose(view))
    times = []
    for view in views[:: len(views) // choices][:choices]:
        started = time.process_time()
        expert.choose(view)
        times.append(time.process_time() - started)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="two choices, and nothing stored")
    quick = parser.parse_args().quick
    # Loading the kernel is not thinking.
    thinking_times(TABLES["block, 11 players"], 2)
    figures = {}
    for name, rules in TABLES.items():
        choices = 2 if quick else 100 if name == "block" else 12
        times = [1000 * seconds for seconds in thinking_times(rules, choices)]
        figures[name] = {"mean_ms": estimate(times), "longest_ms": max(times), "choices": choices}
        print(f"{name}: {estimate(times)} ms, at most {max(times):.0f}", flush=True)
    if not quick:
        report.save("thinking", figures)


if __name__ == "__main__":
    main()
