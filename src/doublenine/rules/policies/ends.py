"""The kinds of end, and the policy for what a double does."""

from functools import cache
from typing import Literal, NamedTuple

from doublenine.rules.move import Train

EndKind = Literal["plain", "fork", "side", "spin", "tip", "place", "cover", "start", "closed"]
"""
plain   the free half of a tile that is no double
fork    one of the two ends of a double under `fork`
side    the long side of a double
spin    the long side of a spinner; when the last is covered, its tips open
tip     one of the two ends of a spinner
place   an empty place of a star or a chicken foot; it must be filled first
cover   a double on a train; it must be covered first
start   where a train leaves the centre
closed  a place that no tile is left to fill
"""


class Spot(NamedTuple):
    """All that the rules need to know of an end. `table.End` adds the tile that it is on."""

    number: int
    kind: EndKind
    train: Train | None = None


spot_of = cache(Spot)
"""Looking a spot up is quicker than making it."""


class Doubles(NamedTuple):
    """The ends that a double opens as the `lead` and when `joined`, and the policy after it."""

    lead: tuple[EndKind, ...]
    joined: tuple[EndKind, ...]
    then: "Doubles | None" = None


LINE = Doubles(lead=("side", "side"), joined=("side",))
FOOT = Doubles(lead=("side", "side"), joined=("place", "place", "place"))
COVERED = Doubles(lead=("side", "side"), joined=("cover",))
DOUBLES = {
    "fork": Doubles(lead=("fork", "fork"), joined=("fork", "fork")),
    "line": LINE,
    "spinner": Doubles(lead=("spin", "spin"), joined=("spin",), then=LINE),
    "spinners": Doubles(lead=("spin", "spin"), joined=("spin",)),
}
