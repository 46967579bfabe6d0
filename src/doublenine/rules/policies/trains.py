"""Policy: turns on trains, with markers, and another move after a double."""

from dataclasses import dataclass
from functools import lru_cache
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
        return self.changed(**remembered, extras=(DONE,) if remembered.get("chaining") else ())

    def reach(self, front: Frontier, seat: int, hand: int) -> Reach:
        if front.binding and not (self.free or self.chaining):
            return front
        trains = (seat,) if self.chaining else (seat, MEXICAN, *self.marked)
        indices = tuple([index for index, spot in enumerate(front.spots) if spot.train in trains])
        return front if indices == front.indices else reach_of(front, indices)

    def stuck(self, boneyard: int) -> Move:
        return DONE if self.chaining else Turn.stuck(self, boneyard)

    def after(self, move: Move, seat: int, step: Step | None, hand: int) -> tuple[Phase, int]:
        if move is DRAW:
            return Turn.after(self, move, seat, step, hand)
        on_own = step is not None and step.joined is not None and step.joined.train == seat
        again = step is not None and move.joins == move.shows
        marked, may_chain = self.marked, self.may_chain
        chaining = on_own and seat in may_chain and not again
        if move is PASS:
            marked |= {seat}
        elif on_own and seat in marked:
            marked -= {seat}
        if may_chain and not on_own:
            may_chain -= {seat}
        phase = _turn(
            self.players, self.when_stuck, self.reserve, self.free_after_double,
            may_chain, marked, chaining, again and self.free_after_double,
        )  # fmt: skip
        return phase, seat if again or chaining else (seat + 1) % self.players


@lru_cache(maxsize=4096)
def _turn(players: int, when_stuck: str, reserve: int, frees: bool, *remembered: Any) -> TrainTurn:
    """Looking a phase up is quicker than making it."""
    phase = TrainTurn(players, when_stuck, reserve, free_after_double=frees)
    names = ("may_chain", "marked", "chaining", "free")
    return phase.resumed(**dict(zip(names, remembered, strict=True)))


def on_trains(options: "Options") -> Phase:
    return TrainTurn(
        options.players,
        options.stuck,
        options.reserve,
        free_after_double=options.free_after_double,
        may_chain=frozenset(range(options.players) if options.opening_chain else ()),
    )
