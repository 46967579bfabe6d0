"""Many tables that move in step, for training."""

import numpy as np
from numpy.typing import ArrayLike

from doublenine.engine.arguments import kernel_seed, whole_number
from doublenine.engine.arrays import Ints, ints
from doublenine.engine.batch.compact.stepping import CompactTables
from doublenine.engine.batch.general.stepping import GeneralTables
from doublenine.engine.batch.step import Step
from doublenine.engine.coverage import kernel_for
from doublenine.rules.errors import DominoError, IllegalMove
from doublenine.rules.ruleset import Rules
from doublenine.rules.shuffle import Seed

__all__ = ["Batch", "Step"]

MOST_TABLES = 1_000_000


class Batch:
    """`size` tables, each playing one first round of a match after another.

    Observations and actions are those of `doublenine.integrations.encoding`.
    """

    def __init__(self, rules: Rules, size: int, seed: Seed | None = None) -> None:
        self.rules = rules
        self.size = whole_number("size", size, 1, MOST_TABLES)
        tables = CompactTables if kernel_for(rules) == "compact" else GeneralTables
        self._tables, self._seed = tables(rules, self.size), kernel_seed(seed)
        self._masks = np.zeros((self.size, self._tables.actions), np.bool_)

    def reset(self, seed: Seed | None = None) -> Step:
        """Deal at every table: the next deals, or with a `seed` the first of that seed."""
        if seed is not None:
            self._seed, self._tables.records["deals"] = kernel_seed(seed), 0
        return self._advance(ints([]))

    def step(self, actions: ArrayLike) -> Step:
        """Make one action at every table. If any is illegal, no table moves."""
        if not self._tables.records["deals"][0]:
            raise DominoError("engine.reset_first")
        chosen = np.asarray(actions)
        if chosen.shape != (self.size,) or chosen.dtype.kind not in "iu":
            raise DominoError("engine.action_count", size=self.size)
        exists = (chosen >= 0) & (chosen < self._tables.actions)
        legal = exists & self._masks[np.arange(self.size), chosen * exists]
        if not legal.all():
            table = int(legal.argmin())
            raise IllegalMove("engine.illegal_at_table", action=int(chosen[table]), table=table)
        return self._advance(chosen.astype(np.int64))

    def _advance(self, actions: Ints) -> Step:
        size, players = self.size, self.rules.players
        shown = Step(
            observations=np.zeros((size, self._tables.observation_size), np.float32),
            masks=np.zeros((size, self._tables.actions), np.bool_),
            seats=np.zeros(size, np.int64),
            rewards=np.zeros((size, players), np.float32),
            done=np.zeros(size, np.bool_),
        )
        self._tables.advance(self._seed, actions, shown)
        # The arrays are the caller's to keep or change, and the kernel checks no move.
        self._masks[:] = shown.masks
        return shown
