"""Train Cuban's deep network with PyTorch: python -m training.deep [--steps N] [--checkpoint FILE]

It learns by how much the small network misjudges a move, from playouts of every likely move in
self-play. A second head predicts which of the hidden hands can answer the move. A run that is
stopped goes on from its checkpoint. Needs the extra `training`.
"""

import argparse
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
ANSWERS_WEIGHT = 0.2
REPORT_EVERY = 1000


class Deep(nn.Module):
    """All numbers pass through one layer and are pooled; the three with a role also go in whole."""

    def __init__(self) -> None:
        super().__init__()
        self.number = nn.Linear(PER_NUMBER, POOLED)
        self.first = nn.Linear(ROLES * PER_NUMBER + POOLED + OVERALL - ROLES, FIRST)
        self.second = nn.Linear(FIRST, SECOND)
        self.last = nn.Linear(SECOND, 4)
        nn.init.zeros_(self.last.weight)

    def forward(self, inputs: Tensor) -> Tensor:
        rows = len(inputs)
        numbers = inputs[:, :-OVERALL].reshape(-1, PER_NUMBER)
        roles = inputs[:, -ROLES:].long() + NUMBERS * torch.arange(rows)[:, None]
        whole = numbers.index_select(0, roles.flatten()).view(rows, -1)
        pooled = self.number(numbers).relu().view(rows, NUMBERS, -1).sum(1) * POOLING
        joined = torch.cat([whole, pooled, inputs[:, -OVERALL:-ROLES]], 1)
        outputs: Tensor = self.last(self.second(self.first(joined).relu()).relu())
        return outputs


def loss_and_gain(network: Deep, examples: Examples, rows: int) -> tuple[Tensor, float]:
    """The loss, and the points a choice that the network gains on the small one here."""
    # The unused rows go through too, since PyTorch prepares its work afresh for each shape.
    with torch.autocast("cpu", torch.bfloat16):
        outputs = network(torch.from_numpy(examples.inputs))[:rows].float()
    choices, gaps, margins, answers = (torch.from_numpy(part[:rows]) for part in examples[1:])
    worths, weights = POINTS * outputs[:, 0] - gaps, 1 / (1 + (gaps / 5) ** 2)
    misses = (margins - worths) / POINTS

    def by_choice(values: Tensor) -> Tensor:
        return torch.zeros(rows).index_add(0, choices, values)[choices]

    # Only differences between the moves of one choice matter, so the luck of the deal cancels.
    misses = misses - by_choice(weights * misses) / by_choice(weights)
    guessing = nn.functional.binary_cross_entropy_with_logits(outputs[:, 1:], answers)
    tops = torch.zeros(rows).scatter_reduce(0, choices, worths.detach(), "amax", include_self=False)
    best, small = (worths == tops[choices]).float(), (gaps == 0).float()
    gain = (margins * (best / by_choice(best) - small / by_choice(small))).sum() / (choices[-1] + 1)
    return (weights * misses**2).mean() + ANSWERS_WEIGHT * guessing, float(gain)


def train(steps: int, checkpoint: Path) -> Deep:
    torch.manual_seed(0)
    network, done = Deep(), 0
    optimiser = torch.optim.AdamW(network.parameters(), RATE, weight_decay=DECAY, fused=True)
    if checkpoint.exists():
        stored = torch.load(checkpoint)
        network.load_state_dict(stored["network"])
        optimiser.load_state_dict(stored["optimiser"])
        done = stored["done"]
    rules, small = kernel_rules_of(Rules.preset("cuban")), weights_of("pairs", features.VERSION)
    buffers, imagined = policy_buffers(small), policy_buffers(small)
    reading, examples, gains = new_reading(), new_examples(ROWS), []
    for step in range(done + 1, steps + 1):
        rows = fill(rules, buffers, imagined, reading, step, examples)
        loss, gain = loss_and_gain(network, examples, rows)
        optimiser.param_groups[0]["lr"] = RATE * min(step / WARM_UP, 1 - step / steps)
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        gains.append(gain)
        if step % REPORT_EVERY == 0 or step == steps:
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=50_000)
    parser.add_argument("--checkpoint", type=Path, default=Path(f"deep-v{VERSION}.pt"))
    given = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    store(train(given.steps, given.checkpoint))


if __name__ == "__main__":
    main()
