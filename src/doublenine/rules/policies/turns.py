"""Policy: whose turn comes next, and what a stuck player does."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Self

from doublenine.rules.legality.frontier import Frontier, Reach, Step
from doublenine.rules.move import DRAW, PASS, Move
from doublenine.rules.policies.bonuses import BONUSES
from doublenine.rules.policies.fitting import adds_up, answers, wild_tiles

if TYPE_CHECKING:
    from doublenine.rules.options import Options


class Phase:
    """What a round is waiting for. Immutable, and known to every seat."""

    extras: tuple[Move, ...] = ()
    """Moves offered beside the tiles that fit."""

    marked: frozenset[int] = frozenset()
    """The seats whose trains are open to all."""

    drew: bool = False
    """Whether the mover has had the one draw allowed."""

    kept: int = 0
    """The tiles that a seat need not play, if it may draw instead."""

    passes: int | None = None
    """How many seats have passed since the last tile, where a bonus depends on it."""

    next_seats: tuple[int, ...] = ()
    """A short cut, for a phase that only a draw can change and in which all ends are open to all.

    By seat, it has who moves next.
    """

    remembers: ClassVar[tuple[str, ...]] = ()
    """The fields that change during a round: truth values, numbers or sets of seats."""

    def reach(self, front: Frontier, seat: int, hand: int) -> Reach:
        """What `seat` may play, and where."""
        return front

    def stuck(self, boneyard: int) -> Move:
        """The move of a seat with nothing that fits, when `boneyard` tiles are undrawn."""
        return PASS

    def after(self, move: Move, seat: int, step: Step | None, hand: int) -> tuple["Phase", int]:
        """The next phase and the seat to move, once `seat` has moved and holds `hand`."""
        raise NotImplementedError

    def lacked(self, move: Move, reach: Reach) -> int:
        """The tiles that a seat shows that it does not hold, by making this move."""
        if move in self.extras or (move is not PASS and move is not DRAW):
            return 0
        return reach.fits & ~self.kept if move is DRAW else reach.fits

    def resumed(self, **remembered: Any) -> Self:
        """The phase with these values for what it `remembers`."""
        return self.changed(**remembered)

    def changed(self, **fields: Any) -> Self:
        """As `dataclasses.replace`, which would take as long as the rest of a move."""
        phase = object.__new__(type(self))
        object.__setattr__(phase, "__dict__", self.__dict__ | fields)
        return phase


@dataclass(frozen=True)
class Turn(Phase):
    """One tile each, in order."""

    players: int
    when_stuck: str
    reserve: int
    drew: bool = False
    # Fields, and not just the class's values, because a round reads them after every move.
    kept: int = 0
    passes: int | None = None
    extras: tuple[Move, ...] = ()

    remembers: ClassVar[tuple[str, ...]] = ("drew",)

    def __post_init__(self) -> None:
        is_plain = type(self) is Turn and self.when_stuck != "draw-one"
        following = [self.after(PASS, seat, None, 0)[1] for seat in range(self.players * is_plain)]
        object.__setattr__(self, "next_seats", tuple(following))

    def stuck(self, boneyard: int) -> Move:
        if self.when_stuck == "pass" or self.drew or boneyard <= self.reserve:
            return PASS
        return DRAW

    def after(self, move: Move, seat: int, step: Step | None, hand: int) -> tuple[Phase, int]:
        if move is DRAW:
            return (self.changed(drew=True) if self.when_stuck == "draw-one" else self), seat
        return (self.changed(drew=False) if self.drew else self), (seat + 1) % self.players


@dataclass(frozen=True)
class CountedTurn(Turn):
    """The same, with the passes counted."""

    passes: int = 0

    remembers = ("drew", "passes")

    def after(self, move: Move, seat: int, step: Step | None, hand: int) -> tuple[Phase, int]:
        phase, seat = super().after(move, seat, step, hand)
        passes = 0 if move.tile else min(self.passes + (move is PASS), self.players)
        return (phase if passes == self.passes else phase.resumed(passes=passes)), seat


def in_order(options: "Options") -> Phase:
    kept = wild_tiles(answers(adds_up, options.set)) if options.keep_matadors else 0
    kind = CountedTurn if any(getattr(options, bonus.name) for bonus in BONUSES) else Turn
    return kind(options.players, options.stuck, options.reserve, kept=kept)
