"""What hidden hands can hold: the tiles that each place of the deck allows.

The deck is the hands as they were dealt, seat by seat, and then the boneyard in drawing order.
Knowledge is kept by place and not by seat, because what a seat lacked says nothing about a tile
that it draws later. The deals that fit are those that give each place a tile that it allows.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import accumulate, chain, pairwise
from operator import or_
from typing import NamedTuple

from doublenine.rules.events import Event
from doublenine.rules.move import DRAW
from doublenine.rules.ruleset import Rules
from doublenine.rules.tile import mask_of
from doublenine.rules.view import View


class Places(NamedTuple):
    """`given` has each seat's places, oldest first, and `laid` each tile's seat and bit.

    `masks` has what each place allows, but for the tiles that other seats have laid. `down` is
    the mask of the table.
    """

    rules: Rules
    number: int
    masks: tuple[int, ...]
    given: tuple[tuple[int, ...], ...]
    down: int
    laid: tuple[tuple[int, int], ...] = ()

    @classmethod
    def dealt(
        cls, rules: Rules, number: int, hands: Sequence[list[int]], boneyard: list[int], down: int
    ) -> "Places":
        """From the mask that each place allows."""
        masks, bounds = tuple(chain(*hands, boneyard)), accumulate(map(len, hands), initial=0)
        given = tuple([tuple(range(*own)) for own in pairwise(bounds)])
        return cls(rules, number, masks, given, down)

    @classmethod
    def shown(cls, view: View) -> "Places":
        """What the moves of a view's history show."""
        off_table = view.rules.mask & ~view.down | sum([e.move.bit for e in view.history])
        by_seat = zip(view.start_lacks, view.start_counts, strict=True)
        hands = [[off_table & ~lacks] * count for lacks, count in by_seat]
        boneyard, down = [off_table] * view.start_boneyard, view.rules.mask ^ off_table
        return cls.dealt(view.rules, view.number, hands, boneyard, down).after(*view.history)

    @classmethod
    def of(cls, view: View) -> "Places":
        """All that a view's seat knows: also its own hand, whose turn it is, and any block."""
        places = cls.shown(view)
        if view.seat is not None:
            hand = mask_of(view.hand)
            masks = [mask & ~hand for mask in places.masks]
            for place in places.given[view.seat]:
                masks[place] = places.masks[place] & (hand | view.down)
            places = places._replace(masks=tuple(masks))
        if view.ending == "blocked":
            for seat, tiles in enumerate(view.unblocking() or ()):
                places = places.barring(tiles, places.given[seat])
        if view.history:
            return places.awaiting_lead(view.turn, has_sought=view.history[-1].seat == view.turn)
        return places.awaiting_lead(view.turn, is_fresh=view.start is None)

    def after(self, *events: Event) -> "Places":
        """What is known once these moves have been made."""
        masks, given, down, laid = [*self.masks], [*self.given], self.down, [*self.laid]
        in_hands = len(self.in_hands)
        for seat, move, _, drawn, _, lacked, _ in events:
            if move.bit:
                if not down:
                    _bar(masks, outranking(self.rules, self.number, move.bit), range(in_hands))
                down |= move.bit
                laid.append((seat, move.bit))
                continue
            _bar(masks, lacked & ~down, given[seat])
            if move is DRAW and in_hands < len(masks):
                mask = masks[in_hands] & (drawn.bit if drawn else ~down)
                _bar(masks, drawn.bit if drawn else 0, range(len(masks)))
                masks[in_hands], given[seat] = mask, (*given[seat], in_hands)
                in_hands += 1
        return Places(self.rules, self.number, tuple(masks), tuple(given), down, tuple(laid))

    def awaiting_lead(
        self, turn: int, *, is_fresh: bool = False, has_sought: bool | None = None
    ) -> "Places":
        """Given that it is this seat's `turn`, if nothing has been led yet.

        `has_sought` says whether the last draw for the opening double was the seat's own.
        """
        if self.down:
            return self
        own, rules = self.given[turn], self.rules
        if not (sought := self.sought):
            hand = reduce(or_, [self.masks[place] for place in own], 0)
            best = outranking(rules, self.number, hand) if hand.bit_count() == len(own) else 0
            return self.barring(best, self.in_hands)
        first_to_draw = rules.policies.opening.leader(rules, self.number, [0] * rules.players)
        if has_sought or (is_fresh and turn != first_to_draw):
            return self.barring(sought, {*range(len(self.masks))} - {*own})
        return self.barring(sought, {*self.in_hands} - {*(own if has_sought is None else ())})

    def barring(self, tiles: int, places: Iterable[int]) -> "Places":
        """Given that these places hold none of those tiles now."""
        masks = [*self.masks]
        _bar(masks, tiles & ~self.down, places)
        return self._replace(masks=tuple(masks))

    def narrowed(self, place: int, tiles: int) -> "Places":
        """Given that a place holds one of these tiles."""
        masks = self.masks
        return self._replace(masks=(*masks[:place], masks[place] & tiles, *masks[place + 1 :]))

    def holding(self, seat: int, tiles: int) -> Iterator["Places"]:
        """The ways in which a seat may now hold one of these tiles."""
        for mask, place in {self.masks[place]: place for place in self.given[seat]}.items():
            if mask & tiles & ~self.down:
                yield self.narrowed(place, tiles & ~self.down)

    @property
    def in_hands(self) -> range:
        """The places that have been dealt or drawn."""
        return range(sum(map(len, self.given)))

    @property
    def sought(self) -> int:
        """The bit of the double that must be led, while seats may still be drawing for it."""
        return 0 if self.down else sought_double(self.rules, self.number)

    def allowed(self) -> list[int]:
        """For each place, the mask of the tiles that it may have held."""
        off_table = ~self.down
        free = [off_table] * len(self.given)
        for seat, bit in self.laid:
            free[seat] |= bit
        allowed = [mask & off_table for mask in self.masks]
        for tiles, places in zip(free, self.given, strict=True):
            for place in places:
                allowed[place] = self.masks[place] & tiles
        return allowed

    def hand(self, seat: int) -> list[int]:
        """For each tile in a seat's hand now, the mask of what it may be.

        A tile that was laid is taken to be the oldest that it can be, which leaves the most open.
        """
        held = [self.masks[place] for place in self.given[seat]]
        for bit in [bit for layer, bit in self.laid if layer == seat]:
            held.remove(next((mask for mask in held if mask & bit), held[-1]))
        return [mask & ~self.down for mask in held]

    def lacks(self, seat: int) -> int:
        """The mask of the tiles off the table that are ruled out of a seat's whole hand."""
        hand = self.hand(seat)
        return self.rules.mask & ~self.down & ~reduce(or_, hand) if hand else 0


def _bar(masks: list[int], tiles: int, places: Iterable[int]) -> None:
    if tiles:
        others = ~tiles
        for place in places:
            masks[place] &= others


def sought_double(rules: Rules, number: int) -> int:
    """The bit of the double that the seats draw for if nobody was dealt it; else 0."""
    double = rules.policies.opening.double(rules, number)
    return double.bit if double and rules.lead_rule(number) == "double" else 0


def outranking(rules: Rules, number: int, tiles: int) -> int:
    """The tiles that would have to be led before any of these; none, if there are none."""
    order = rules.lead_order(number)
    return mask_of(order[: next((at for at, tile in enumerate(order) if tile.bit & tiles), 0)])
