"""Policy: turns on trains, with markers, and another move after a double."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self

from doublenine.rules.legality.frontier import Frontier, Reach, Step, reach_of
from doublenine.rules.move import DONE, DRAW, MEXICAN, PASS, Move
from doublenine.rules.policies.turns import Phase, Turn

if TYPE_CHECKING:
    from doublenine.rules.options import Options


@dataclass(frozen=True)
class TrainTurn(Turn):
    """`may_chain` has the seats that can still lay an opening chain.

    The mover is `chaining` while it may either add to that chain or stop, and `free` while the
    tile after its double may go anywhere.
    """

    free_after_double: bool = False
    may_chain: frozenset[int] = frozenset()
    marked: frozenset[int] = frozenset()
    chaining: bool = False
    free: bool = False

    remembers = ("drew", "marked", "may_chain", "chaining", "free")

    def resumed(self, **remembered: Any) -> Self:
        return replace(self, **remembered, extras=(DONE,) if remembered.get("chaining") else ())

    def reach(self, front: Frontier, seat: int, hand: int) -> Reach:
        if front.binding and not (self.free or self.chaining):
            return front.reach
        trains = {seat} if self.chaining else {seat, MEXICAN, *self.marked}
        spots = enumerate(front.spots)
        return reach_of(front, tuple([index for index, spot in spots if spot.train in trains]))

    def stuck(self, boneyard: int) -> Move:
        return DONE if self.chaining else super().stuck(boneyard)

    def after(self, move: Move, seat: int, step: Step | None, hand: int) -> tuple[Phase, int]:
        if move is DRAW:
            return super().after(move, seat, step, hand)
        on_own = step is not None and step.joined is not None and step.joined.train == seat
        again = step is not None and move.joins == move.shows
        chaining = on_own and seat in self.may_chain and not again
        marked = self.marked | {seat} if move is PASS else self.marked
        phase = replace(
            self,
            drew=False,
            marked=marked - {seat} if on_own else marked,
            may_chain=self.may_chain if on_own else self.may_chain - {seat},
            chaining=chaining,
            free=again and self.free_after_double,
            extras=(DONE,) if chaining else (),
        )
        return phase, seat if again or chaining else (seat + 1) % self.players


def on_trains(options: "Options") -> Phase:
    return TrainTurn(
        options.players,
        options.stuck,
        options.reserve,
        free_after_double=options.free_after_double,
        may_chain=frozenset(range(options.players) if options.opening_chain else ()),
    )
