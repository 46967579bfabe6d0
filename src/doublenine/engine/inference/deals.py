"""Deals drawn uniformly from all those that fit what a seat has seen, in any game."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from doublenine.engine.arrays import Decks, Flags
from doublenine.engine.inference.clues import (
    allowances,
    dealt_places,
    holdings,
    leader_is_a_clue,
    someone_holds,
    unseen_mask,
)
from doublenine.engine.inference.decks import draw_decks, possible_tiles, shuffle_alike
from doublenine.rules.errors import DominoError
from doublenine.rules.hidden.suppose import suppose
from doublenine.rules.round import Round, replayed
from doublenine.rules.tile import TILES, Tile, mask_of, tiles_of
from doublenine.rules.view import View

_SEED_BITS = (1 << 63) - 1
# Even the rarest condition in `_standing` holds in one deal of some hundreds.
_MOST_TRIES = 50_000
_IS_DOUBLE = np.array([tile.is_double for tile in TILES])


def sample_decks(view: View, count: int, seed: int) -> Decks:
    """Deals as rows of tile indices: the hands as dealt, seat by seat, then the boneyard."""
    allows, seen, seed = allowances(view), ~unseen_mask(view), seed & _SEED_BITS
    batches: list[Decks] = []
    found = tried = 0
    while found < count or not batches:
        if not found and tried > _MOST_TRIES:
            raise DominoError("bots.no_deal_fits")
        size = min(max(count, tried), max(count, _MOST_TRIES))
        decks = draw_decks(allows, size, (seed + tried) & _SEED_BITS, seen)
        if view.boneyard_size < view.start_boneyard:
            shuffle_alike(allows, decks, seed + tried)
        batches.append(_standing(view, decks))
        found, tried = found + len(batches[-1]), tried + size
    return np.concatenate(batches)[:count]


def sample_rounds(view: View, count: int, seed: int) -> list[Round]:
    """Whole deals of an unfinished round, replayed: the seat's view of each is `view`."""
    moves, places = [event.move for event in view.history], dealt_places(view)
    rounds = []
    for deck in sample_decks(view, count, seed).tolist():
        bits = [1 << tile for tile in deck]
        hands = [sum(bits[own.start : own.stop]) for own in places]
        rounds.append(replayed(view.deal(hands, bits[places[-1].stop :]), moves))
    return rounds


def supposed(view: View, decks: Decks) -> list[Round]:
    """The present position of each deal, with no past: much quicker than replaying."""
    places, off_table = holdings(view), unseen_mask(view) | mask_of(view.hand)
    rounds = []
    for deck in decks.tolist():
        bits = [1 << tile for tile in deck]
        hands = [sum([bits[place] for place in own]) & off_table for own in places]
        rounds.append(suppose(view, hands, bits[len(bits) - view.boneyard_size :]))
    return rounds


def known_lacks(view: View) -> tuple[frozenset[Tile], ...]:
    """By seat, the unseen tiles that it holds in no deal that fits the passes, draws and lead."""
    possible = possible_tiles(allowances(view))
    return tuple(
        frozenset(tile for tile in view.unseen if not any(possible[p] & tile.bit for p in places))
        for places in holdings(view)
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
    return Odds(view, _holds(view, sample_decks(view, deals, seed)))


def _holds(view: View, decks: Decks) -> Flags:
    holds = np.zeros((len(decks), view.rules.players, len(view.rules.tiles)), np.bool_)
    for seat, places in enumerate(holdings(view)):
        np.put_along_axis(holds[:, seat], decks[:, places], True, axis=1)
    holds[:, :, [laid.tile.index for laid in view.table.tiles]] = False
    return holds


def _standing(view: View, decks: Decks) -> Decks:
    """Those of the decks that pass the conditions on whole hands, which places cannot express."""
    rules = view.rules
    if (rules.redeal_doubles and not view.start) or leader_is_a_clue(view):
        hands = decks[:, : rules.players * rules.hand_size].reshape(len(decks), rules.players, -1)
        doubles = _IS_DOUBLE[hands].sum(axis=2).max(axis=1)
        stands = doubles < (rules.redeal_doubles or len(TILES))
        if leader_is_a_clue(view):
            ranks = np.argsort([tile.index for tile in rules.lead_order(view.number)])
            stands &= ranks[hands].min(axis=2).argmin(axis=1) == view.leader
            stands &= (doubles > 0) | (not rules.needs_double(view.number))
        decks = decks[stands]
    if offered := someone_holds(view):
        wanted = [[bool(tiles & tile.bit) for tile in rules.tiles] for tiles in offered]
        decks = decks[(_holds(view, decks) & wanted).any(axis=(1, 2))]
    return decks
