"""How long the expert's move and a hint take at full effort: python -m benchmarks.thinking"""

import argparse
import time

from benchmarks import report
from doublenine import Round, Rules, bots
from doublenine.analysis.estimate import estimate
from doublenine.analysis.hints import hint
from doublenine.rules.games import GAMES

TABLES = {game: Rules.preset(game) for game in GAMES} | {
    "block, 11 players": Rules.preset("block", players=11),
    "block, 2×27": Rules.preset("block", hand_size=27),
    "mexican-train, 8 players, double-twelve": Rules.preset("mexican-train", players=8, set=12),
    "chicken-foot, double-twelve": Rules.preset("chicken-foot", set=12),
    "chicken-foot, 10 players, double-eighteen": Rules.preset("chicken-foot", players=10, set=18),
    "draw, double-eighteen": Rules.preset("draw", set=18, hand_size=20),
}


def thinking_times(rules: Rules, choices: int) -> list[tuple[float, float]]:
    """Milliseconds of one core for each move and its hint, in rounds that `greedy` plays."""
    expert, greedy = bots.make("expert", seed=1), bots.make("greedy")
    views, seed = [], 0
    while len(views) < 2 * choices:
        round_, seed = Round.deal(rules, seed), seed + 1
        while not round_.is_over:
            view = round_.view(round_.turn)
            views += [view] * (len(view.legal_moves()) > 1)
            round_ = round_.play(greedy.choose(view))
    times = []
    for view in views[:: len(views) // choices][:choices]:
        started = time.process_time()
        expert.choose(view)
        moved = time.process_time()
        hint(view, [f"P{seat}" for seat in range(rules.players)])
        times.append((1000 * (moved - started), 1000 * (time.process_time() - moved)))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="two choices, and nothing stored")
    parser.add_argument("--choices", type=int, default=12, help="at each table")
    given = parser.parse_args()
    quick, figures = given.quick, {}
    # Loading the kernels is not thinking.
    for game in ("cuban", "bergen"):
        thinking_times(TABLES[game], 1)
    for name, rules in TABLES.items():
        moves, hints = zip(*thinking_times(rules, 2 if quick else given.choices), strict=True)
        figures[name] = {
            "mean_ms": estimate(moves),
            "longest_ms": max(moves),
            "choices": len(moves),
        }
        figures[name] |= {"hint_ms": estimate(hints), "longest_hint_ms": max(hints)}
        print(f"{name}:", ", ".join(f"{k} {v}" for k, v in figures[name].items()), flush=True)
    if not quick:
        report.save("thinking", figures)


if __name__ == "__main__":
    main()
