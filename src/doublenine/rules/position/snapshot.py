"""The fields of a position, and what can be read straight off them."""

from dataclasses import dataclass

from doublenine.rules.events import Start
from doublenine.rules.ruleset import Rules
from doublenine.rules.table import Table
from doublenine.rules.tile import Tile, mask_of, tiles_of

Hands = tuple[tuple[Tile, ...] | None, ...]


@dataclass(frozen=True, repr=False)
class Snapshot:
    rules: Rules
    number: int
    leader: int
    totals: tuple[int, ...]
    hands: Hands
    boneyard: tuple[Tile, ...]
    start: Start

    @property
    def turn(self) -> int:
        return self.start.turn

    @property
    def counts(self) -> tuple[int, ...]:
        return self.start.counts

    @property
    def table(self) -> Table:
        return self.start.table

    @property
    def ends(self) -> tuple[int, ...]:
        """The numbers that the open ends show, lowest first."""
        return self.start.front.numbers

    @property
    def boneyard_size(self) -> int:
        return self._off_table.bit_count() - sum(self.counts)

    @property
    def lacks(self) -> tuple[tuple[Tile, ...], ...]:
        """By seat, the tiles that it is known not to hold."""
        return tuple(map(tiles_of, self.start.lacks))

    @property
    def is_full(self) -> bool:
        """Whether every hand is known."""
        return None not in self.hands

    @property
    def seat(self) -> int | None:
        """The seat on turn if its hand is known, else the first whose hand is."""
        known = [seat for seat, hand in enumerate(self.hands) if hand is not None]
        return self.turn if self.turn in known else next(iter(known), None)

    @property
    def unseen(self) -> tuple[Tile, ...]:
        """The tiles in hidden hands or in the boneyard."""
        held = mask_of(tile for hand in self.hands for tile in hand or ())
        return tiles_of(self._off_table & ~held)

    @property
    def open_to_doubt(self) -> int:
        """The mask of the tiles that it says something to lack."""
        return self._off_table if self.is_full else mask_of(self.unseen)

    @property
    def _off_table(self) -> int:
        return self.rules.mask & ~mask_of(laid.tile for laid in self.table.tiles)

    @property
    def is_fresh(self) -> bool:
        """Whether this is a deal on which nobody has moved."""
        rules, start = self.rules, self.start
        untouched = (start.front.spots, start.phase, start.turn, set(start.counts))
        front, phase = rules.start(self.number)
        as_dealt = untouched == (front.spots, phase, self.leader, {rules.hand_size})
        return as_dealt and not any(start.lacks) and all(t.seat is None for t in self.table.tiles)
