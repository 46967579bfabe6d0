"""A finished game as each side's part in it, and what such parts add up to."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from doublenine.clubs.draw import Side

Outcome = Literal["win", "tie", "loss", "bye"]


class Part(NamedTuple):
    """How a game went for one side. `regulations.py` works it out."""

    side: Side
    outcome: Outcome
    """A tie is a shared first place."""
    place: int
    """From 1. Sides that are level share one."""
    beaten: float
    """The share of the other sides that it beat, with a half for each that was level."""
    points_for: float
    """More is better: where the lowest total wins, this is the others' mean total."""
    points_against: float
    played_out: bool = True
    """False for a bye, a walkover, or a side that was absent."""

    def lead(self, other: "Part") -> int:
        return (self.place < other.place) - (self.place > other.place)


Game = tuple[Part, ...]


@dataclass
class Record:
    played: int = 0
    wins: int = 0
    """With the byes, which are not among those `played`."""
    ties: int = 0
    losses: int = 0
    points_for: float = 0
    points_against: float = 0
    byes: int = 0
    beaten: float = 0

    @property
    def score(self) -> float:
        return self.wins + self.ties / 2

    @property
    def difference(self) -> float:
        return self.points_for - self.points_against

    @property
    def games(self) -> int:
        return self.played + self.byes

    def count(self, part: Part) -> None:
        self.played += part.outcome != "bye"
        self.byes += part.outcome == "bye"
        self.wins += part.outcome in ("win", "bye")
        self.ties += part.outcome == "tie"
        self.losses += part.outcome == "loss"
        self.points_for += part.points_for
        self.points_against += part.points_against
        self.beaten += part.beaten


@dataclass
class Career:
    """One player's record: in all, with each partner, and against each opponent."""

    player: str
    record: Record = field(default_factory=Record)
    partners: defaultdict[str, Record] = field(default_factory=lambda: defaultdict(Record))
    opponents: defaultdict[str, Record] = field(default_factory=lambda: defaultdict(Record))

    def count(self, game: Game) -> None:
        if not (own := next((part for part in game if self.player in part.side), None)):
            return
        self.record.count(own)
        for part in game:
            seen = own if part is own or len(game) == 2 else _between(own, part, len(game))
            for other in part.side:
                if other != self.player:
                    (self.partners if part is own else self.opponents)[other].count(seen)


def _between(own: Part, other: Part, sides: int) -> Part:
    """A game at a full table, as if just these two had played it."""
    outcome: Outcome = ("tie", "win", "loss")[own.lead(other)]
    margin = (own.points_for - own.points_against) - (other.points_for - other.points_against)
    # Each difference is from the others' mean, which stretches the gap between two totals.
    return own._replace(outcome=outcome, points_for=margin * (sides - 1) / sides, points_against=0)
