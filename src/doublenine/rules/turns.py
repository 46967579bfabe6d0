"""Policy: whose turn comes next, and what a stuck player does."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from doublenine.rules.frontier import Frontier, Reach, Step
from doublenine.rules.move import DRAW, PASS, Move

if TYPE_CHECKING:
    from doublenine.rules.options import Options


class Phase:
    """What a round is waiting for. Immutable, and known to every seat."""

    extras: tuple[Move, ...] = ()
    """Moves offered beside the tiles that fit."""

    marked: frozenset[int] = frozenset()
    """The seats whose trains are open to all."""

    def reach(self, front: Frontier, seat: int, hand: int) -> Reach:
        """The ends that `seat` may play on."""
        return front.reach

    def stuck(self, boneyard: int) -> Move:
        """The move of a seat with nothing that fits, when `boneyard` tiles are undrawn."""
        return PASS

    def after(self, move: Move, seat: int, step: Step | None, hand: int) -> tuple["Phase", int]:
        """The next phase and the seat to move, once `seat` has moved and holds `hand`."""
        raise NotImplementedError


@dataclass(frozen=True)
class Turn(Phase):
    """One tile each, in order. `drew` says that the mover has had the one draw allowed."""

    players: int
    when_stuck: str
    reserve: int
    drew: bool = False

    def stuck(self, boneyard: int) -> Move:
        if self.when_stuck == "pass" or self.drew or boneyard <= self.reserve:
            return PASS
        return DRAW

    def after(self, move: Move, seat: int, step: Step | None, hand: int) -> tuple[Phase, int]:
        if move is DRAW:
            return (replace(self, drew=True) if self.when_stuck == "draw-one" else self), seat
        return (replace(self, drew=False) if self.drew else self), (seat + 1) % self.players


def in_order(options: "Options") -> Phase:
    return Turn(options.players, options.stuck, options.reserve)
