"""The search's bridge to the general kernel."""

from doublenine.engine.arrays import Decks, Floats, Ints, ints
from doublenine.engine.kernel.general.bridge import at_start, coded_history, coded_moves
from doublenine.engine.search.bridge import Bridge, owners_at_start
from doublenine.engine.search.families import family_of, weights_of
from doublenine.engine.search.general import features
from doublenine.engine.search.general.playouts import Past, run
from doublenine.engine.search.general.policy import policy_buffers
from doublenine.rules.view import View


class GeneralBridge(Bridge):
    speed = 5e6

    def __init__(self, view: View) -> None:
        history, owners = ints(coded_history(view)), owners_at_start(view)
        self._past = Past(*at_start(view, room=2), owners, history, view.turn)
        self._buffers = policy_buffers(weights_of(family_of(view.rules), features.VERSION))
        self.sides = len(view.rules.sides)
        self.codes = {move: code for code, move in sorted(coded_moves(view).items())}

    def prior_error(self, in_hand: float) -> float:
        return max(0.35 / in_hand, 0.03)

    def _run(
        self,
        decks: Decks,
        styles: Ints,
        moves: Ints,
        seed: int,
        likelihoods: Floats,
        points: Floats,
    ) -> tuple[Ints, Floats]:
        """The seed is not needed, since a deck has the order of the boneyard."""
        count = run(self._past, decks, styles, moves, self._buffers, likelihoods, points)
        return self._buffers.moves[:count], self._buffers.worths[:count]
