"""Train Cuban's deep network with PyTorch: python -m training.deep [--steps N] [--checkpoint FILE]

It learns by how much the small network misjudges a move, from playouts of every likely move in
self-play. A run that is stopped goes on from its checkpoint. Needs the extra `training`.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from doublenine import Rules
from doublenine.engine.kernel.compact.bridge import kernel_rules_of
from doublenine.engine.kernel.compact.tiles import NUMBERS
from doublenine.engine.search.compact import features
from doublenine.engine.search.compact.deep import POINTS, POOLING, STORED, Layers
from doublenine.engine.search.compact.inputs import OVERALL, PER_NUMBER, ROLES, VERSION, new_reading
from doublenine.engine.search.compact.policy import policy_buffers
from doublenine.engine.search.families import weights_of
from training.labels import Examples, fill, new_examples

ROWS, RATE, DECAY, WARM_UP = 4096, 1.5e-3, 0.05, 200
POOLED, FIRST, SECOND = 32, 96, 32
JOINED = ROLES * PER_NUMBER + POOLED + OVERALL - ROLES
REPORTS = 50

CUBAN = Rules.preset("cuban")
RULES, SMALL = kernel_rules_of(CUBAN), weights_of("pairs", features.VERSION)

Teacher = Callable[[int], Examples]
"""Gives the examples of a step, by its number."""


class Deep(nn.Module):
    """All numbers pass through one layer and are pooled; the three with a role also go in whole."""

    def __init__(self) -> None:
        super().__init__()
        self.number = nn.Linear(PER_NUMBER, POOLED)
        self.first = nn.Linear(JOINED, FIRST)
        self.second = nn.Linear(FIRST, SECOND)
        self.last = nn.Linear(SECOND, 1)
        nn.init.zeros_(self.last.weight)

    def forward(self, examples: Examples) -> Tensor:
        outputs: Tensor = self.last(self.second(self.first(self.joined(examples)).relu()).relu())
        return outputs

    def joined(self, examples: Examples) -> Tensor:
        inputs, rows = torch.from_numpy(examples.inputs), len(examples.inputs)
        numbers = inputs[:, :-OVERALL].reshape(-1, PER_NUMBER)
        roles = inputs[:, -ROLES:].long() + NUMBERS * torch.arange(rows)[:, None]
        whole = numbers.index_select(0, roles.flatten()).view(rows, -1)
        pooled = self.number(numbers).relu().view(rows, NUMBERS, -1).sum(1) * POOLING
        return torch.cat([whole, pooled, inputs[:, -OVERALL:-ROLES]], 1)


def self_play() -> Teacher:
    buffers, imagined = policy_buffers(SMALL), policy_buffers(SMALL)
    reading, examples = new_reading(), new_examples(ROWS)
    return lambda step: examples.only(
        slice(fill(RULES, buffers, imagined, reading, step, examples))
    )


def loss_and_gain(network: Deep, examples: Examples) -> tuple[Tensor, float]:
    """The loss, and the points a choice that the network gains on the small one here."""
    outputs = network(examples)
    choices, gaps, margins = map(torch.from_numpy, examples[1:4])
    worths, weights = POINTS * outputs[:, 0] - gaps, 1 / (1 + (gaps / 5) ** 2)
    misses, nothing = (margins - worths) / POINTS, torch.zeros(int(choices[-1]) + 1)

    def by_choice(values: Tensor) -> Tensor:
        return nothing.index_add(0, choices, values)[choices]

    # Only differences between the moves of one choice matter, so the luck of the deal cancels.
    misses = misses - by_choice(weights * misses) / by_choice(weights)
    loss = (weights * misses**2).mean()
    tops = nothing.scatter_reduce(0, choices, worths.detach(), "amax", include_self=False)
    best, small = (worths == tops[choices]).float(), (gaps == 0).float()
    gain = (margins * (best / by_choice(best) - small / by_choice(small))).sum() / len(nothing)
    return loss, float(gain)


def train(network: Deep, teacher: Teacher, steps: int, rate: float, checkpoint: Path) -> Deep:
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=DECAY, fused=True)
    done, gains = 0, []
    if checkpoint.exists():
        stored = torch.load(checkpoint)
        network.load_state_dict(stored["network"])
        optimiser.load_state_dict(stored["optimiser"])
        done = stored["done"]
    for step in range(done + 1, steps + 1):
        loss, gain = loss_and_gain(network, teacher(step))
        optimiser.param_groups[0]["lr"] = rate * min(step / WARM_UP, 1 - step / steps)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        gains.append(gain)
        if len(gains) >= steps / REPORTS or step == steps:
            print(f"step {step}: {np.mean(gains):+.3f} points a choice", flush=True)
            gains.clear()
            state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
            torch.save(state | {"done": step}, draft := checkpoint.with_suffix(".part"))
            draft.replace(checkpoint)
    return network


def store(network: Deep) -> None:
    """Write the layers as the engine reads them."""
    layers = {name: getattr(network, name) for name in Layers._fields}
    arrays = {
        name: torch.cat([layer.weight.T, layer.bias[None]]).detach().half().numpy()
        for name, layer in layers.items()
    }
    np.savez(str(STORED), allow_pickle=False, **arrays)


def set_up_torch() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=50_000)
    parser.add_argument("--checkpoint", type=Path, default=Path(f"deep-v{VERSION}.pt"))
    given = parser.parse_args()
    set_up_torch()
    store(train(Deep(), self_play(), given.steps, RATE, given.checkpoint))


if __name__ == "__main__":
    main()
