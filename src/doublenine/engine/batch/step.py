"""What a batch hands back."""

from typing import NamedTuple

from doublenine.engine.arrays import Flags, Ints, Singles


class Step(NamedTuple):
    """What each table shows the seat to move, and what the last action brought.

    Where `done` is set, `rewards` (tables × seats) are those of the round that ended, and the
    rest is of the new round that took its place.
    """

    observations: Singles
    masks: Flags
    seats: Ints
    rewards: Singles
    done: Flags
