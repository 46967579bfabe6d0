"""Finished rounds, kept small: as deals and moves, to be played again when someone asks."""

from collections.abc import Sequence
from dataclasses import dataclass

from doublenine import Match, Move, Round
from doublenine.rules.deal import Deal
from doublenine.rules.round import replayed
from doublenine.service.errors import Refused
from doublenine.service.rooms.events import Occupant
from doublenine.service.rooms.fairness import Seeding
from doublenine.service.rooms.seating import names_of


@dataclass(frozen=True)
class PastMatch:
    seats: tuple[Occupant, ...]
    rounds: tuple[tuple[Deal, tuple[Move, ...]], ...]
    seedings: tuple[Seeding | None, ...]

    @classmethod
    def of(
        cls, seats: Sequence[Occupant], rounds: Sequence[Round], seedings: Sequence[Seeding | None]
    ) -> "PastMatch":
        kept = tuple((round_.dealt, round_.moves) for round_ in rounds)
        return cls(tuple(seats), kept, tuple(seedings[: len(rounds)]))

    def round(self, number: int) -> Round:
        if not 0 <= number < len(self.rounds):
            raise Refused("server.nothing_finished", 404)
        return replayed(*self.rounds[number])

    def match(self, lang: str) -> Match:
        rounds = tuple(replayed(deal, moves) for deal, moves in self.rounds)
        return Match(rounds[0].rules, names_of(self.seats, lang), rounds)
