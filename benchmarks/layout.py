"""How often the layout needs a connector, how big tables get, and what a move costs.

Each round is played at random, with equal ends chosen at random too, as by dragging.
"""

import argparse
import random
import statistics
import time
from collections.abc import Iterator
from math import sqrt
from typing import Any

from benchmarks import report
from doublenine import Round, Rules, View
from doublenine.layout import Layout, lay_out

# Each table with its share of the rounds: the long games take much longer to play.
TABLES = {
    "Block, 2 players": (Rules.preset("block", players=2), 1.0),
    "Block, 3 players": (Rules.preset("block", players=3), 1.0),
    "Block, 4 players": (Rules.preset("block", players=4), 1.0),
    "Block, 4 hands of 10": (Rules.preset("block", players=4, hand_size=10), 0.2),
    "Cuban": (Rules.preset("cuban"), 0.1),
    "Draw": (Rules.preset("draw"), 0.1),
    "All Fives": (Rules.preset("fives"), 0.1),
    "Five-Up": (Rules.preset("fives", doubles="spinners"), 0.1),
    "Matador": (Rules.preset("matador"), 0.1),
    "Chicken Foot, 4 players": (Rules.preset("chicken-foot", players=4), 0.1),
    "Cyprus": (Rules.preset("cyprus"), 0.1),
}


def positions(rules: Rules, seed: int) -> Iterator[Round]:
    rng = random.Random(seed)
    round_ = Round.deal(rules, seed)
    while not round_.is_over:
        placements = [move for move, _ in round_.view(round_.turn).placements()]
        round_ = round_.play(rng.choice(placements or round_.legal_moves()))
        yield round_


def wilson(hits: int, trials: int, z: float = 1.96) -> tuple[float, float]:
    """The 95% interval of a share, which stays honest when there are few hits or none."""
    centre = hits + z * z / 2
    spread = z * sqrt(hits * (trials - hits) / trials + z * z / 4)
    return (centre - spread) / (trials + z * z), (centre + spread) / (trials + z * z)


def doubles_in_line(view: View, layout: Layout) -> list[bool]:
    """For each join with a double, whether the two tiles lie parallel."""
    placed = {laid.tile: at for laid, at in zip(view.table.tiles, layout.tiles, strict=True)}
    joins = [(laid.tile, laid.end.tile) for laid in view.table.tiles if laid.end]
    return [placed[a].width == placed[b].width for a, b in joins if a.is_double or b.is_double]


def measure(rules: Rules, seeds: range, wide: bool) -> dict[str, Any]:
    connected, moves, seconds, boxes = 0, 0, 0.0, []
    in_line: list[bool] = []
    for seed in seeds:
        views = [round_.view(None) for round_ in positions(rules, seed)]
        start = time.process_time()
        layouts = [lay_out(view, wide=wide) for view in views]
        seconds += time.process_time() - start
        moves += len(views)
        connected += any(tile.connector for tile in layouts[-1].tiles)
        in_line += doubles_in_line(views[-1], layouts[-1])
        boxes.append(layouts[-1].box)
    return {
        "rounds": len(seeds),
        "with_connector": connected,
        "share_interval": wilson(connected, len(seeds)),
        "doubles_in_line": sum(in_line) / max(1, len(in_line)),
        "median_width": statistics.median_low(box.width for box in boxes),
        "median_height": statistics.median_low(box.height for box in boxes),
        "microseconds_a_move": 1e6 * seconds / moves,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5000, help="for each table of Block")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first deal's seed")
    parser.add_argument("--wide", action="store_true", help="as in text and SVG; not stored")
    parser.add_argument("--quick", action="store_true", help="a smoke run that stores nothing")
    args = parser.parse_args()
    figures = {}
    for name, (rules, share) in TABLES.items():
        rounds = max(1, round(share * (20 if args.quick else args.rounds)))
        figures[name] = found = measure(rules, range(args.seed, args.seed + rounds), args.wide)
        low, high = found["share_interval"]
        print(
            f"{name:24} connectors in {found['with_connector']:3} of {rounds:5} rounds "
            f"({low:.2%} to {high:.2%}); {found['median_width']} by {found['median_height']} "
            f"units; {found['doubles_in_line']:.1%} of doubles' joins in line; "
            f"{found['microseconds_a_move']:.0f} microseconds a move"
        )
    if not (args.quick or args.wide):
        report.save("layout", {"tables": figures})


if __name__ == "__main__":
    main()
