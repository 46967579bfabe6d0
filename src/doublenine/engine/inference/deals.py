"""Deals drawn uniformly from all those that fit what a seat has seen, in any game."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate, pairwise
from numbers import Integral

import numpy as np

from doublenine.engine.arguments import kernel_seed, whole_number
from doublenine.engine.arrays import Decks, Flags, ints
from doublenine.engine.inference.decks import draw_decks, members, possible_tiles, shuffle_alike
from doublenine.rules.errors import DominoError, require
from doublenine.rules.hidden.places import Places
from doublenine.rules.hidden.suppose import suppose
from doublenine.rules.round import Round, replayed
from doublenine.rules.shuffle import Seed
from doublenine.rules.tile import TILES, Tile, mask_of, tiles_of
from doublenine.rules.view import View

_MOST_ROUNDS = 1_000_000
_SEED_BITS = (1 << 63) - 1
# Even the rarest condition in `_standing` holds in one deal of some hundreds.
_MOST_TRIES = 50_000
_IS_DOUBLE = np.array([tile.is_double for tile in TILES])


def sample_decks(view: View, count: int, seed: int) -> Decks:
    """Deals as rows of tile indices: the hands as dealt, seat by seat, then the boneyard."""
    return decks_of(view, Places.of(view), count, seed)


def decks_of(view: View, places: Places, count: int, seed: int, *, has_past: bool = True) -> Decks:
    """`sample_decks`, for a caller that has the view's places already.

    Unless it `has_past`, a deck says who holds each tile, but not which of them were drawn.
    """
    allows, seen, seed = places.allowed(), ~view.unseen_mask, seed & _SEED_BITS
    batches: list[Decks] = []
    found = tried = 0
    while found < count or not batches:
        if not found and tried > _MOST_TRIES:
            raise DominoError("bots.no_deal_fits")
        size = min(max(count, tried), max(count, _MOST_TRIES))
        decks = draw_decks(allows, size, (seed + tried) & _SEED_BITS, seen)
        if has_past and view.boneyard_size < view.start_boneyard:
            shuffle_alike(allows, decks, seed + tried, seen)
        batches.append(_standing(view, places, decks))
        found, tried = found + len(batches[-1]), tried + size
    return (batches[0] if len(batches) == 1 else np.concatenate(batches))[:count]


def sample_rounds(view: View, count: int, seed: Seed | None) -> list[Round]:
    """Whole deals of an unfinished round, replayed: the seat's view of each is `view`."""
    require("view", view, View)
    count = whole_number("count", count, 0, _MOST_ROUNDS)
    seed = int(seed) if isinstance(seed, Integral) else kernel_seed(seed)
    moves, places = [event.move for event in view.history], _dealt_places(view)
    rounds = []
    for deck in sample_decks(view, count, seed).tolist():
        bits = [1 << tile for tile in deck]
        hands = [sum(bits[own.start : own.stop]) for own in places]
        rounds.append(replayed(view.deal(hands, bits[places[-1].stop :]), moves))
    return rounds


def supposed(view: View, decks: Decks) -> list[Round]:
    """The present position of each deal, with no past: much quicker than replaying."""
    places, off_table = Places.shown(view).given, view.rules.mask ^ view.down
    rounds = []
    for deck in decks.tolist():
        bits = [1 << tile for tile in deck]
        hands = [sum([bits[place] for place in own]) & off_table for own in places]
        rounds.append(suppose(view, hands, bits[len(bits) - view.boneyard_size :]))
    return rounds


def known_lacks(view: View) -> tuple[frozenset[Tile], ...]:
    """By seat, the unseen tiles that it holds in no deal that fits the passes, draws and lead."""
    known = Places.of(view)
    possible = possible_tiles(known.allowed())
    return tuple(
        frozenset(tile for tile in view.unseen if not any(possible[p] & tile.bit for p in places))
        for places in known.given
    )


@dataclass(frozen=True, eq=False)
class Odds:
    """The chances that seats hold tiles, counted over a sample of the deals that fit a view."""

    view: View
    holds: Flags  # by deal, seat and tile

    @property
    def unseen(self) -> tuple[Tile, ...]:
        return self.view.unseen

    def tile(self, seat: int, tile: Tile) -> float:
        return self.any_of(seat, [tile])

    def any_of(self, seat: int, tiles: Iterable[Tile]) -> float:
        return float(self.holds[:, seat, [tile.index for tile in tiles]].any(axis=1).mean())

    def answer(self, seat: int, number: int) -> float:
        """The chance that a seat holds a tile that fits an end showing `number`."""
        return self.any_of(seat, tiles_of(self.view.fitting((number,))))


def odds(view: View, seed: int = 0, deals: int = 2000) -> Odds:
    places = Places.of(view)
    return Odds(view, _holds(places, decks_of(view, places, deals, seed, has_past=False)))


def _dealt_places(view: View) -> list[range]:
    return [range(*bounds) for bounds in pairwise(accumulate(view.start_counts, initial=0))]


def _holds(places: Places, decks: Decks) -> Flags:
    holds = np.zeros((len(decks), len(places.given), len(places.rules.tiles)), np.bool_)
    for seat, own in enumerate(places.given):
        np.put_along_axis(holds[:, seat], decks[:, own], True, axis=1)
    holds[:, :, members(places.down)] = False
    return holds


def _standing(view: View, places: Places, decks: Decks) -> Decks:
    """Those of the decks that pass the conditions on whole hands, which places cannot express."""
    rules = view.rules
    # Another seat is known to hold the tile that must be led, but has not shown it.
    leader_is_a_clue = not (view.start or view.history or view.seat == view.leader) and bool(
        rules.lead_order(view.number)
    )
    if (rules.redeal_doubles and not view.start) or leader_is_a_clue:
        hands = decks[:, : rules.players * rules.hand_size].reshape(len(decks), rules.players, -1)
        doubles = _IS_DOUBLE[hands].sum(axis=2).max(axis=1)
        stands = doubles < (rules.redeal_doubles or len(TILES))
        if leader_is_a_clue:
            ranks = np.argsort([tile.index for tile in rules.lead_order(view.number)])
            stands &= ranks[hands].min(axis=2).argmin(axis=1) == view.leader
            stands &= (doubles > 0) | (not rules.needs_double(view.number))
        decks = decks[stands]
    # Since the round goes on, somebody holds a tile that they will be offered.
    can_play = any(move.tile for move in view.legal_moves())
    offered = None if view.is_over or can_play else view.unblocking()
    if offered and (view.seat is None or not mask_of(view.hand) & offered[view.seat]):
        wanted = np.zeros((decks.shape[1], len(rules.tiles)), np.bool_)
        for own, tiles in zip(places.given, offered, strict=True):
            wanted[ints(own)[:, None], members(tiles & view.unseen_mask)] = True
        decks = decks[wanted[np.arange(decks.shape[1]), decks].any(axis=1)]
    return decks
