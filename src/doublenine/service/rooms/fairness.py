"""Provably fair deals: the server's secret is bound first, and the players then add to it."""

import secrets
from dataclasses import dataclass, replace
from itertools import count

from doublenine.rules.deal import Deal
from doublenine.rules.shuffle import shuffle, stream
from doublenine.service.rooms.events import Committed, digest


@dataclass(frozen=True)
class Seeding:
    secret: str
    at: float
    randomness: tuple[tuple[str, str], ...] = ()
    """Who added what, in the order of the log."""

    @property
    def commitment(self) -> str:
        return digest(self.secret)

    @property
    def values(self) -> list[str]:
        return [value for _, value in self.randomness]

    @property
    def seed(self) -> str:
        return ":".join([self.secret, *self.values])

    def adding(self, member: str, value: str) -> "Seeding":
        return replace(self, randomness=(*self.randomness, (member, value)))


def commit() -> Committed:
    return Committed(secret=secrets.token_hex(32))


def redeals(seed: str, deal: Deal) -> int:
    """How many shuffles the rules threw away, so that a browser can check without knowing them."""
    words, size = stream(seed), deal.rules.hand_size
    for thrown_away in count():
        deck = [tile.bit for tile in deal.rules.tiles if tile != deal.centre]
        shuffle(words, deck)
        hands = [sum(deck[seat * size : (seat + 1) * size]) for seat in range(len(deal.masks))]
        if tuple(hands) == deal.masks:
            return thrown_away
    raise AssertionError
