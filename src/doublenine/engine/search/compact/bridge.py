"""The search's bridge to the compact kernel."""

import numpy as np

from doublenine.engine.arrays import Decks, Floats, Ints, ints
from doublenine.engine.kernel.compact.bridge import at_start, coded_history, coded_moves
from doublenine.engine.kernel.compact.moves import PARTNER_CODE
from doublenine.engine.kernel.options import stuck_at_start
from doublenine.engine.search.bridge import Bridge, owners_at_start
from doublenine.engine.search.compact import deep, features
from doublenine.engine.search.compact.playouts import Past, run
from doublenine.engine.search.compact.policy import policy_buffers
from doublenine.engine.search.families import family_of, weights_of
from doublenine.rules.view import View


class CompactBridge(Bridge):
    speed = 9e6

    def __init__(self, view: View) -> None:
        self._rules, start = at_start(view)
        history, owners = ints(coded_history(view)), owners_at_start(view)
        tells = ints(stuck_at_start(view))
        self._past = Past(start, owners, tells, history, view.turn, tells.copy())
        network = weights_of(family_of(view.rules), features.VERSION)
        self._buffers = policy_buffers(network)
        self.knows_conventions = view.rules.partners
        # The deep network reads the whole history, and has never met a round without one.
        self._is_deep = deep.suits(view.rules) and view.start is None
        self.sides = len(view.rules.sides)
        self.codes = {move: code for code, move in sorted(coded_moves(view).items())}

    def prior_error(self, in_hand: float) -> float:
        return max(1.4 / in_hand**2, 0.015) if self._is_deep else max(0.28 / in_hand, 0.025)

    def _run(
        self,
        decks: Decks,
        styles: Ints,
        moves: Ints,
        seed: int,
        likelihoods: Floats,
        points: Floats,
    ) -> tuple[Ints, Floats]:
        position, buffers = (self._rules, self._past), self._buffers
        count = run(*position, decks, styles, moves, buffers, seed, likelihoods, points)
        return self._buffers.moves[:count], self._buffers.worths[:count]

    def priors(self, deck: Decks) -> dict[int, float]:
        worths = self.worths(deck)
        if not (self._is_deep and worths):
            return worths
        best = max(worths.values())
        if PARTNER_CODE in self.codes.values():
            worths = worths | {PARTNER_CODE: best}
        gaps = best - np.array(list(worths.values()))
        corrected = deep.corrected(self._rules, self._past, deck, ints(worths), gaps)
        return dict(zip(worths, corrected.tolist(), strict=True))
