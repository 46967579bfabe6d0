"""Finished rounds, kept small: as deals and moves, to be played again when someone asks."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from doublenine import Match, Move, Round, Rules
from doublenine.rules.deal import Deal
from doublenine.rules.result import Result
from doublenine.rules.round import replayed
from doublenine.service.errors import Refused
from doublenine.service.rooms.events import Occupant
from doublenine.service.rooms.fairness import Seeding
from doublenine.service.rooms.seating import names_of


class PastRound(NamedTuple):
    deal: Deal
    moves: tuple[Move, ...]
    seeding: Seeding | None
    """None for a round that came from a record."""
    result: Result
    totals: tuple[int, ...]

    @classmethod
    def of(cls, round_: Round, seeding: Seeding | None) -> "PastRound":
        return cls(round_.dealt, round_.moves, seeding, round_.result, round_.totals)

    def replayed(self) -> Round:
        return replayed(self.deal, self.moves)


@dataclass(frozen=True)
class PastMatch:
    number: int
    seats: tuple[Occupant, ...]
    rounds: tuple[PastRound, ...]
    winners: tuple[int, ...]

    @property
    def key(self) -> Hashable:
        """Within one room, the same for as long as the match is."""
        return self.number, len(self.rounds), self.seats

    @property
    def rules(self) -> Rules:
        return self.rounds[0].deal.rules

    def round(self, number: int) -> Round:
        return self.kept(number).replayed()

    def kept(self, number: int) -> PastRound:
        if not 0 <= number < len(self.rounds):
            raise Refused("server.nothing_finished", 404)
        return self.rounds[number]

    def match(self, lang: str) -> Match:
        rounds = tuple(past.replayed() for past in self.rounds)
        return Match(self.rules, names_of(self.seats, lang), rounds)
