"""A finished game between two sides, and what games add up to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from doublenine.clubs.draw import Side, Table


class Game(NamedTuple):
    """More `points` are better: where the lowest wins, each side has the other's total."""

    sides: Table
    points: tuple[int, int]
    winner: int | None
    """0 or 1; None for a tie."""
    walkover: bool = False

    def from_both_sides(self) -> Iterator["Game"]:
        """With each side first in turn."""
        yield self
        winner = None if self.winner is None else 1 - self.winner
        yield Game(self.sides[::-1], self.points[::-1], winner, self.walkover)


@dataclass
class Record:
    played: int = 0
    wins: int = 0
    ties: int = 0
    losses: int = 0
    points_for: int = 0
    points_against: int = 0

    @property
    def score(self) -> float:
        return self.wins + self.ties / 2

    @property
    def difference(self) -> int:
        return self.points_for - self.points_against

    def count(self, game: Game) -> None:
        """For the game's first side."""
        self.played += 1
        self.wins += game.winner == 0
        self.ties += game.winner is None
        self.losses += game.winner == 1
        self.points_for += game.points[0]
        self.points_against += game.points[1]


class Career(NamedTuple):
    """One player's record: in all, with each partner, and against each opponent."""

    record: Record
    partners: dict[str, Record]
    opponents: dict[str, Record]


def career(player: str, games: Iterable[Game]) -> Career:
    found = Career(Record(), defaultdict(Record), defaultdict(Record))
    for game in games:
        for seen in game.from_both_sides():
            own, others = seen.sides
            if player in own:
                partners = (found.partners[partner] for partner in own if partner != player)
                for record in (found.record, *partners, *(found.opponents[o] for o in others)):
                    record.count(seen)
    return found


def each_alone(side: Side) -> list[Side]:
    return [(player,) for player in side]
