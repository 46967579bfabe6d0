"""Decks drawn uniformly from those in which each place holds one of the tiles that it allows.

A deck is a whole deal in one row: the hands seat by seat, then the boneyard in drawing order.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from itertools import accumulate
from math import prod
from operator import and_, mul, or_

import numpy as np

from doublenine.engine.arrays import Decks, Flags, Ints, ints
from doublenine.engine.inference.matching import Chain, deal_by_counting, deal_by_walking
from doublenine.rules.errors import DominoError
from doublenine.rules.hidden.matching import matched

# The largest table of counts to fill: 32 MB, and some tens of milliseconds.
MOST_COUNTS = 4_000_000
# A table is worth filling for one deck if it is this small, and for more decks if it is larger.
_COUNTS_FOR_ONE, _COUNTS_A_DECK = 300_000, 1000

Bins = dict[int, list[int]]  # places, by the set of tiles that they allow


def draw_decks(allows: Sequence[int], count: int, seed: int, seen: int = 0) -> Decks:
    """`count` decks; `allows` has a set of tiles, as bits, for each place.

    Naming the tiles that have been `seen`, each in the hand of a known seat, saves work.
    """
    pinned, loose = _pin(_bins(allows), seen)
    row = bytearray(len(allows))
    for place, tile in pinned.items():
        row[place] = tile
    decks = np.frombuffer(row * count, np.uint8).reshape(count, len(allows))
    if loose:
        _fill(loose, seed, decks)
    return decks


def shuffle_alike(allows: Sequence[int], decks: Decks, seed: int, seen: int) -> None:
    """Shuffle the places that allow the same tiles, where `draw_decks` puts the `seen` in order.

    Such places differ only in whether a tile was dealt or drawn, never in who holds it now.
    """
    rng = np.random.default_rng(seed)
    for tiles, places in _bins(allows).items():
        if tiles & seen and len(places) > 1:
            decks[:, places] = rng.permuted(decks[:, places], axis=1)


def possible_tiles(allows: Sequence[int]) -> list[int]:
    """For each place, the tiles that it holds in at least one deck.

    From any one deck, a tile can move to a place if the tile there can move on, and so on in a
    loop back to the place that was left.
    """
    deck = draw_decks(allows, 1, 0)[0].tolist()
    feeders = list(allows)
    for through, tile in enumerate(deck):
        for place, tiles in enumerate(feeders):
            if tiles >> tile & 1:
                feeders[place] = tiles | feeders[through]
    return [
        allowed
        & sum(1 << other for other, its in zip(deck, feeders, strict=True) if its >> tile & 1)
        for tile, allowed in zip(deck, allows, strict=True)
    ]


def compile_samplers() -> None:
    draw_decks([0b011, 0b111, 0b110], 1, 0)
    _walk(ints([0]), np.ones((1, 1), np.bool_), ints([0]), 0, np.zeros((1, 1), np.uint8))


def members(bits: int) -> list[int]:
    found = []
    while bits:
        found.append(highest := bits.bit_length() - 1)
        bits ^= 1 << highest
    return found


def _bins(allows: Sequence[int]) -> Bins:
    bins: Bins = defaultdict(list)
    for place, tiles in enumerate(allows):
        bins[tiles].append(place)
    return bins


def _pin(bins: Bins, seen: int) -> tuple[dict[int, int], Bins]:
    """Settle the seen tiles that only one bin allows, so that more of the rest is alike."""
    anywhere = twice = 0
    for tiles in bins:
        twice |= anywhere & tiles
        anywhere |= tiles
    if anywhere.bit_count() != sum(map(len, bins.values())):
        raise DominoError("bots.no_deal_fits")
    pinned: dict[int, int] = {}
    loose: Bins = defaultdict(list)
    for tiles, places in bins.items():
        settled = tiles & seen & ~twice
        if settled.bit_count() > len(places):
            raise DominoError("bots.no_deal_fits")
        pinned.update(zip(places, members(settled), strict=False))
        if rest := places[settled.bit_count() :]:
            loose[tiles ^ settled] += rest
    return pinned, loose


def _fill(bins: Bins, seed: int, decks: Decks) -> None:
    ordered = sorted(bins, key=lambda allowed: len(bins[allowed]))
    sizes = [len(bins[allowed]) for allowed in ordered]
    everywhere = reduce(and_, ordered)
    bound = members(reduce(or_, ordered) ^ everywhere)
    tiles = bound + members(everywhere)
    if len(tiles) != sum(sizes):
        raise DominoError("bots.no_deal_fits")
    bits = bytearray([allowed >> tile & 1 for tile in bound for allowed in ordered])
    bits += b"\1" * (len(tiles) - len(bound)) * len(ordered)
    flags = np.frombuffer(bits, np.bool_).reshape(len(tiles), len(ordered))
    places = ints([place for allowed in ordered for place in bins[allowed]])
    digits = [size + 1 for size in sizes[:-1]]
    if prod(digits) * len(tiles) > min(MOST_COUNTS, _COUNTS_FOR_ONE + _COUNTS_A_DECK * len(decks)):
        _walk(ints(tiles), np.repeat(flags.T, sizes, axis=0), places, seed, decks)
        return
    *strides, rooms = accumulate(digits, mul, initial=1)
    starts, ways = ints(accumulate(sizes, initial=0)), np.zeros((len(tiles) + 1, rooms))
    if not deal_by_counting(
        ints(tiles), flags, places, starts, ints([*strides, 0]), ways, ints(sizes), seed, decks
    ):
        raise DominoError("bots.no_deal_fits")


def _walk(tiles: Ints, allowed: Flags, places: Ints, seed: int, decks: Decks) -> None:
    """`allowed` is by place, and then by tile."""
    rows = np.packbits(allowed, axis=1, bitorder="little")
    if (fit := matched([int.from_bytes(row, "little") for row in rows])) is None:
        raise DominoError("bots.no_deal_fits")
    options = np.nonzero(allowed)[1].astype(np.int64)
    held = ints(bit.bit_length() - 1 for bit in fit)
    starts = ints(accumulate(allowed.sum(axis=1), initial=0))
    named, visits = np.zeros((2, len(tiles)), np.int64)
    chain = Chain(allowed, options, starts, held, ints(np.argsort(held)), named, visits)
    deal_by_walking(tiles, places, chain, seed, decks)
