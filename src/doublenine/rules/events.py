"""What has happened in a round, and the position that its history begins from."""

from dataclasses import dataclass, field
from typing import NamedTuple

from doublenine.rules.legality.frontier import Frontier
from doublenine.rules.move import Move
from doublenine.rules.policies.bonuses import Award
from doublenine.rules.policies.turns import Phase
from doublenine.rules.table import Table
from doublenine.rules.tile import Tile


class Event(NamedTuple):
    """A move that was made, the numbers of the `ends` open to its seat, and what it scored.

    `drawn` is the tile that a `draw` gave; in a view, only the seat's own draws have it. `lacked`
    is the mask of the tiles that the move shows its seat did not hold. `bonuses` are those that
    came with the move, for whichever seat.
    """

    seat: int
    move: Move
    ends: tuple[int, ...]
    drawn: Tile | None = None
    points: int = 0
    lacked: int = 0
    bonuses: tuple[Award, ...] = ()


@dataclass(frozen=True, slots=True)
class Start:
    """What every seat knows of the position that a round was taken up from.

    By seat, `counts` has how many tiles it held, and `lacks` the mask of those it did not.
    """

    table: Table
    front: Frontier = field(compare=False)
    phase: Phase
    turn: int
    counts: tuple[int, ...]
    lacks: tuple[int, ...]
