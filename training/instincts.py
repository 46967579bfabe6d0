"""Learn each game's weights for the traits of a move: python -m training.instincts [GAME ...]

All seats play by the present weights, with some chance in their choices. A seat's result is then
regressed on how the traits of its moves differed from those it could be expected to choose, which
gives each trait's worth in points. All the games take about ten minutes on one core.
"""

import argparse
import random
import tomllib
from pathlib import Path

import numpy as np
import tomli_w

from doublenine import Round, Rules, bots
from doublenine.bots.instinct import Traits, traits_of
from doublenine.bots.search.values import margins
from doublenine.engine.arrays import Floats

STORED = Path(bots.__file__).parent / "instincts.toml"
PASSES = 6
# What is kept of the evidence from earlier passes, which was gathered under other weights.
MEMORY = 0.7
# Both as shares of how much a round's result varies.
TEMPERATURE, DOUBT = 0.04, 0.05

# Rounds a pass, and the numbers of players that take turns.
COURSES = {
    "block": (3000, (2, 2, 3, 4)),
    "draw": (700, (2, 2, 3, 4)),
    "fives": (500, (2, 2, 3, 4)),
    "threes": (500, (2, 2, 3, 4)),
    "cuban": (3000, (4,)),
    "latin": (1200, (4,)),
    "mexican-train": (2500, (2, 2, 3, 4)),
    "chicken-foot": (600, (2, 2, 3, 4)),
    "cyprus": (500, (4, 4, 4, 5)),
    "matador": (1000, (2, 2, 3, 4)),
    "bergen": (2000, (2, 2, 3, 4)),
}


def played(round_: Round, weights: Floats, temperature: float, rng: random.Random) -> Floats:
    """By seat: how its traits differed from the expected, the luck of its deal, and its result."""
    rules = round_.rules
    surprises = np.zeros((rules.players, len(weights)))
    dealt, first = round_.result.pips, round_
    while not round_.is_over:
        moves = round_.legal_moves()
        if len(moves) > 1:
            described = traits_of(round_.view(round_.turn))
            traits = np.array(
                [(*each, *[0] * (len(weights) - len(each))) for each in described.values()],
                np.float64,
            )
            worths = traits @ weights
            odds = np.exp((worths - worths.max()) / temperature)
            [rank] = rng.choices(range(len(odds)), odds.tolist())
            surprises[round_.turn] += traits[rank] - odds @ traits / odds.sum()
            moves = (list(described)[rank],)
        round_ = round_.play(moves[0])
    points = np.array(round_.result.points[: len(rules.sides)], np.float64)
    luck = [
        (dealt[seat] - np.mean(dealt), (seat == first.leader) - 1 / rules.players)
        for seat in range(rules.players)
    ]
    results = [margins(first.view(None), np.roll(points, first.turn - s)) for s in range(len(luck))]
    return np.column_stack([surprises, luck, results])


def train(game: str) -> Traits:
    rounds, tables = COURSES[game]
    rules = [Rules.preset(game, players=players) for players in tables]
    rng, size = random.Random(game), len(Traits())
    weights, spread = np.array(Traits()), 20.0
    products = np.zeros((size + 3, size + 3))
    for _ in range(PASSES):
        rows = []
        for index in range(rounds):
            table = rules[index % len(rules)]
            number = rng.randrange(table.round_limit or 1)
            round_ = Round.deal(table, rng.getrandbits(63), number=number)
            rows.append(played(round_, weights, TEMPERATURE * spread, rng))
        evidence = np.concatenate(rows)
        spread = float(evidence[:, -1].std())
        products = MEMORY * products + evidence.T @ evidence
        # Ridge regression: without evidence, a trait keeps its default weight.
        ridge = np.eye(size + 2) / DOUBT**2
        default = np.append(np.array(Traits()) * min(spread / 20, 1), (0, 0))
        fitted = np.linalg.solve(products[:-1, :-1] + ridge, products[:-1, -1] + ridge @ default)
        weights = fitted[:size]
    used = products.diagonal()[:size] > 1e-9
    return Traits(*np.where(used, weights, Traits()).round(3).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(COURSES))
    for game in parser.parse_args().games or COURSES:
        learned = train(game)._asdict().items()
        changed = {name: w for name, w in learned if w != Traits._field_defaults[name]}
        stored = tomllib.loads(STORED.read_text(encoding="utf-8")) | {game: changed}
        heading = "# Points for each trait of a move. Written by training/instincts.py.\n\n"
        STORED.write_text(heading + tomli_w.dumps(stored), encoding="utf-8")
        print(game, changed, flush=True)


if __name__ == "__main__":
    main()
