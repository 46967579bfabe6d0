"""Bonuses during play, each named as the option that says what it is worth.

A bonus's words are `bonus.NAME.label` and `.scored` in the catalogues.
"""

from collections.abc import Callable
from typing import NamedTuple

from doublenine.messages import Message
from doublenine.rules.move import PASS, Move
from doublenine.rules.tile import DOUBLES


class Moment(NamedTuple):
    """A `move` just made by `seat`, after so many `passes` since the tile before it.

    It left the tiles of the mask `down` on the table, and the round `blocked` or not.
    """

    players: int
    seat: int
    move: Move
    passes: int
    down: int
    blocked: bool


class Bonus(NamedTuple):
    """`earner` gives the seat that earns the bonus at a moment, if one does."""

    name: str
    earner: Callable[[Moment], int | None]

    @property
    def label(self) -> Message:
        return Message(f"bonus.{self.name}.label")


class Award(NamedTuple):
    """The `points` that `seat` got for a bonus."""

    seat: int
    name: str
    points: int


def _unanswered_lead(at: Moment) -> int | None:
    """The leader, once the next seat must pass. A lead that blocks the round leaves it no turn."""
    if at.down.bit_count() != 1 or at.passes or not (at.move is PASS or at.blocked):
        return None
    return at.seat if at.move.tile else (at.seat - 1) % at.players


def _all_passed(at: Moment) -> int | None:
    return at.seat if at.move.tile and at.passes == at.players - 1 else None


BONUSES = (
    Bonus("opening_bonus", lambda at: _unanswered_lead(at) if at.down & DOUBLES else None),
    Bonus("opening_bonus_mixed", lambda at: None if at.down & DOUBLES else _unanswered_lead(at)),
    Bonus("pass_bonus", _all_passed),
)
