"""Positions with one clearly best move: those that come with the package, and the day's."""

import hashlib
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from doublenine.records.fields import FORMAT, lines
from doublenine.rules.position import Position, notation

__all__ = ["Puzzle", "daily", "library"]


class Puzzle(NamedTuple):
    """A `position` in notation. Its `best` move is `gap` points ahead of the next.

    The `grade` is how many of three ways to choose without looking ahead miss that move.
    """

    position: str
    best: str
    gap: float
    grade: int

    @classmethod
    def parse(cls, line: str) -> "Puzzle":
        grade, gap, best, position = line.strip().split(" ", 3)
        return cls(position, best, float(gap), int(grade))

    def __str__(self) -> str:
        return f"{self.grade} {self.gap} {self.best} {self.position}"

    @property
    def id(self) -> str:
        """The same for as long as the position is, wherever it stands in the library."""
        return hashlib.sha256(self.position.encode()).hexdigest()[:8]

    @property
    def game(self) -> str:
        return self.position.partition(";")[0].split()[0]

    def record(self) -> str:
        """A record that ends just before the move."""
        position = Position.parse(self.position)
        head = lines({"format": FORMAT, "game": position.rules.game})
        rules = lines(position.rules.options)
        round_ = lines({"position": notation.write(position, whole=False)})
        return f"{head}\n[rules]\n{rules}\n[[round]]\n{round_}"

    def as_json(self) -> dict[str, Any]:
        return {"record": self.record(), **self._asdict()}


@cache
def library() -> tuple[Puzzle, ...]:
    """`training/puzzles.py` makes them. The games take turns."""
    text = (files(__name__) / "library.txt").read_text(encoding="utf-8")
    return tuple(map(Puzzle.parse, text.splitlines()))


def daily(day: date) -> Puzzle:
    """The same for everybody. None returns until all have had their day."""
    return library()[day.toordinal() % len(library())]
