"""Networks that differ from the shipped one in a single respect."""

import numpy as np
import torch
from torch import Tensor

from doublenine.engine.arrays import Ints
from doublenine.engine.kernel.compact.moves import BY_LOW, PASS_CODE
from doublenine.engine.kernel.compact.tiles import TILES
from training.deep import JOINED, Deep
from training.labels import Examples


class WithoutGuesses(Deep):
    def __init__(self) -> None:
        super().__init__(guesses=0)


class GuessingHands(Deep):
    """Its second head predicts every tile of the three hidden hands."""

    def __init__(self) -> None:
        super().__init__(guesses=3 * TILES)

    def hidden(self, examples: Examples) -> Tensor:
        return _bits(examples.hands[:, 1:4])


class RawAndWide(Deep):
    """It also gets the hand, the unseen tiles and the tile laid, one input a tile."""

    def __init__(self) -> None:
        super().__init__(joined=JOINED + 3 * TILES, first=256, second=64)

    def joined(self, examples: Examples) -> Tensor:
        hand, unseen = examples.hands[:, 0], examples.hands[:, 1:].sum(axis=1)
        laid = np.where(examples.moves < PASS_CODE, 1 << examples.moves % BY_LOW, 0)
        return torch.cat([super().joined(examples), _bits(np.stack([hand, unseen, laid], 1))], 1)


def _bits(sets: Ints) -> Tensor:
    bits = sets[..., np.newaxis] >> np.arange(TILES) & 1
    return torch.from_numpy(bits.reshape(len(sets), -1).astype(np.float32))
