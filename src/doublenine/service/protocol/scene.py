"""A position that is looked at rather than played: in a review, a puzzle or an analysis."""

from doublenine.service.protocol.base import Sent
from doublenine.service.protocol.table import Table


class SceneSeat(Sent):
    name: str
    side: int
    """Partners share a side."""
    count: int
    lacks: list[int]
    """The numbers that it is known to have no answer to."""
    total: int


class Scene(Sent):
    seats: list[SceneSeat]
    turn: int | None
    """Null once the round is over."""
    table: Table
    ends_text: str
    boneyard: int | None
    """Null if nobody draws from it."""
    anticlockwise: bool
