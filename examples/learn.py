"""Learn a domino player by self-play, with NumPy alone, and try it against `heaviest`.

    python examples/learn.py --game block --save player.npz
    doublenine arena 'examples/learn.py:Player(checkpoint="player.npz")' heaviest

A network with one hidden layer gives the worth of the position, and how much each action adds to
it. It is fitted to the rewards of whole rounds, which it plays with a little chance mixed in.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from doublenine import Move, Rules, View, engine
from doublenine.analysis.arena import duel
from doublenine.integrations import encoding

Array = NDArray[np.float32]
Weights = dict[str, Array]

TABLES, HIDDEN = 2048, 128
POINTS = 30.0  # rewards are divided by this, to be near 1
EXPLORATION = 0.2


class Player:
    """A bot like any other: a view in, a move out."""

    def __init__(self, checkpoint: str) -> None:
        self.weights = dict(np.load(checkpoint))

    def choose(self, view: View) -> Move:
        moves = encoding.actions(view)
        if len(moves) == 1:
            return view.legal_moves()[0]
        worth = hidden_layer(self.weights, encoding.encode(view)) @ self.weights["actions"]
        return moves[max(moves, key=lambda action: worth[action])]


def hidden_layer(weights: Weights, observations: Array) -> Array:
    return np.maximum((observations * weights["scale"]) @ weights["hidden"], 0)


def first_weights(rules: Rules, rng: np.random.Generator) -> Weights:
    fields = encoding.layout(rules)
    scale = np.ones(max(field.stop for field in fields.values()), np.float32)
    for name, field in fields.items():
        scale[field] = {"boneyard": 0.03, "count": 0.2, "total": 0}.get(name.split("_")[0], 1)
    return {
        "scale": scale,
        "hidden": rng.normal(0, 0.1, (len(scale), HIDDEN)).astype(np.float32),
        "actions": np.zeros((HIDDEN, encoding.ACTIONS), np.float32),
        "position": np.zeros(HIDDEN, np.float32),
    }


def self_play(
    rules: Rules, weights: Weights, rng: np.random.Generator
) -> Iterator[tuple[Array, NDArray[np.int64], Array]]:
    """Real choices from finished rounds: the observations, the actions, and what they earned."""
    batch = engine.Batch(rules, TABLES, seed=int(rng.integers(2**32)))
    step = batch.reset()
    tables = seats = taken = np.zeros(0, np.int64)
    seen = step.observations[:0]
    while True:
        actions = step.masks.argmax(axis=1)
        (free,) = np.nonzero(np.count_nonzero(step.masks, axis=1) > 1)
        worth = hidden_layer(weights, step.observations[free]) @ weights["actions"]
        wandering = rng.random(len(free)) < EXPLORATION
        worth[wandering] = rng.random(worth[wandering].shape)
        actions[free] = np.where(step.masks[free], worth, -np.inf).argmax(axis=1)
        tables, seats = np.r_[tables, free], np.r_[seats, step.seats[free]]
        seen, taken = np.r_[seen, step.observations[free]], np.r_[taken, actions[free]]
        step = batch.step(actions)
        over = step.done[tables]
        if over.any():
            yield seen[over], taken[over], step.rewards[tables[over], seats[over]] / POINTS
        tables, seats, seen, taken = tables[~over], seats[~over], seen[~over], taken[~over]


def gradients(weights: Weights, seen: Array, taken: NDArray[np.int64], earned: Array) -> Weights:
    """Those of the squared error in the worth of the actions taken."""
    hidden = hidden_layer(weights, seen)
    heads = weights["actions"].T[taken] + weights["position"]
    error = ((hidden * heads).sum(axis=1) - earned)[:, None] / len(taken)
    chosen = np.eye(encoding.ACTIONS, dtype=np.float32)[taken]
    return {
        "hidden": (seen * weights["scale"]).T @ (error * heads * (hidden > 0)),
        "actions": (error * hidden).T @ chosen,
        "position": (error * hidden).sum(axis=0),
    }


def train(rules: Rules, updates: int, seed: int) -> Weights:
    """Gradient descent with RMSprop, at a rate that falls to nothing."""
    rng = np.random.default_rng(seed)
    weights = first_weights(rules, rng)
    squares: Weights = {}
    for update, lesson in zip(range(updates), self_play(rules, weights, rng), strict=False):
        rate = 0.002 * (1 - update / updates)
        for name, gradient in gradients(weights, *lesson).items():
            squares[name] = 0.99 * squares.get(name, gradient**2) + 0.01 * gradient**2
            weights[name] -= rate * gradient / (np.sqrt(squares[name]) + 1e-5)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn a domino player by self-play.")
    parser.add_argument("--game", default="block")
    parser.add_argument("--updates", type=int, default=10_000)
    parser.add_argument("--deals", type=int, default=10_000, help="for the test against heaviest")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", metavar="FILE", type=Path, default="player.npz")
    args = parser.parse_args()
    rules, start = Rules.preset(args.game), time.process_time()
    weights = train(rules, args.updates, args.seed)
    with args.save.open("wb") as file:
        np.savez(file, **weights)  # type: ignore[arg-type]
    print(f"Trained in {time.process_time() - start:.0f} s of processor time; saved {args.save}.")
    player = f"{__file__}:Player(checkpoint={str(args.save)!r})"
    print(f"Against heaviest: {duel(player, 'heaviest', rules, deals=args.deals).margin} a round")


if __name__ == "__main__":
    main()
