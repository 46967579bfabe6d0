"""Compiled ways to put tiles into places at random, when not every tile may go everywhere.

Places that allow the same tiles form a bin. `allowed[tile, bin]` says what may go where, and the
places of bin b are `places[starts[b]:starts[b + 1]]`. Both samplers write tiles into the rows of
`decks`, and both have the uniform distribution over all the ways to fill the places.
"""

from typing import NamedTuple

from doublenine.engine.arrays import Decks, Flags, Floats, Ints
from doublenine.engine.intrinsics import pick
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.chance import quickly_below, stream, uniform

# The chain's shuffles before the first deal, and between two deals.
_FIRST_SHUFFLES, _SHUFFLES = 500, 6


@inline
def _count_ways(allowed: Flags, starts: Ints, strides: Ints, ways: Floats) -> None:
    """`ways[tile, room]`: in how many ways the tiles from that one on can fill that much room.

    Room is written with one digit a bin, but for the last bin, which takes all that is left.
    """
    tiles, bins = allowed.shape
    rooms = ways.shape[1]
    ways[tiles, 0] = 1.0
    for tile in range(tiles - 1, -1, -1):
        if allowed[tile, bins - 1]:
            for room in range(rooms):
                ways[tile, room] = ways[tile + 1, room]
        for bin_ in range(bins - 1):
            stride = strides[bin_]
            if allowed[tile, bin_]:
                span = stride * (starts[bin_ + 1] - starts[bin_] + 1)
                for block in range(rooms // span):
                    for room in range(block * span + stride, (block + 1) * span):
                        ways[tile, room] += ways[tile + 1, room - stride]


@kernel
def deal_by_counting(
    tiles: Ints,
    allowed: Flags,
    places: Ints,
    starts: Ints,
    strides: Ints,
    ways: Floats,
    free: Ints,
    seed: int,
    decks: Decks,
) -> bool:
    """Independent deals: each tile picks a bin by the number of ways to finish from there.

    The last tiles, as far as they may go anywhere, are just shuffled into what is left. `ways`
    comes as zeros, and `free` is scratch. Returns whether any deal fits.
    """
    _count_ways(allowed, starts, strides, ways)
    if ways[0, -1] == 0:
        return False
    bins, bound = len(free), 0
    for tile in range(len(tiles)):
        for bin_ in range(bins):
            bound = bound if allowed[tile, bin_] else tile + 1
    for row in range(len(decks)):
        rng, room = stream(seed, row), ways.shape[1] - 1
        for bin_ in range(bins):
            free[bin_] = starts[bin_ + 1] - starts[bin_]
        for tile in range(bound):
            lot, rng = uniform(rng)
            lot *= ways[tile, room]
            chosen = 0
            for bin_ in range(bins):
                if allowed[tile, bin_] and free[bin_] and ways[tile + 1, room - strides[bin_]]:
                    chosen = bin_
                    lot -= ways[tile + 1, room - strides[bin_]]
                    if lot < 0:
                        break
            place, rng = _take(places, starts[chosen], free[chosen], rng)
            decks[row, place] = tiles[tile]
            room, free[chosen] = room - strides[chosen], free[chosen] - 1
        left = len(tiles) - bound
        for bin_ in range(bins):
            for at in range(starts[bin_], starts[bin_] + free[bin_]):
                decks[row, places[at]], rng = _take(tiles, bound, left, rng)
                left -= 1
    return True


@inline
def _take(items: Ints, first: int, count: int, rng: int) -> tuple[int, int]:
    """One of `count` items from the `first` on, at random. It is moved behind the others."""
    rank, rng = quickly_below(rng, count)
    item, last = items[first + rank], first + count - 1
    items[first + rank], items[last] = items[last], item
    return item, rng


class Chain(NamedTuple):
    """Place p allows the tiles `options[starts[p]:starts[p + 1]]`, as `allowed[p]` also says.

    `held` has each place's tile and `homes` each tile's place, in one deal that fits. `named` is
    scratch, and `visits` comes as zeros.
    """

    allowed: Flags
    options: Ints
    starts: Ints
    held: Ints
    homes: Ints
    named: Ints
    visits: Ints


@kernel
def deal_by_walking(tiles: Ints, places: Ints, chain: Chain, seed: int, decks: Decks) -> None:
    """Successive states of a Markov chain, for tables with too many bins to count.

    Each step is as likely as its reverse, so all deals are equally likely in the long run. Swaps
    are quick and do most of the mixing; with loops, any deal can be reached from any other.
    """
    rng, walk = stream(seed, 0), 0
    for row in range(len(decks)):
        for _ in range(_SHUFFLES if row else _FIRST_SHUFFLES):
            walk += 1
            rng = _turn_a_loop(chain, walk, _swap_each(chain, rng))
        for place in range(len(places)):
            decks[row, places[place]] = tiles[chain.held[place]]


@inline
def _other_tile(chain: Chain, place: int, rng: int) -> tuple[int, int]:
    """At random, a tile that the place allows and does not hold; its own if it allows no other."""
    first, last = chain.starts[place], chain.starts[place + 1] - 1
    rank, rng = quickly_below(rng, last - first)
    tile = chain.options[first + rank]
    return pick(tile == chain.held[place], chain.options[last], tile), rng


@inline
def _goes_ahead(rng: int) -> bool:
    """One step in four is left out, or a chain with only two deals would take them by turns."""
    return rng >> 30 & 3 != 0


@inline
def _swap_each(chain: Chain, rng: int) -> int:
    """Each place names a tile that it allows, and takes it if its own tile may go in exchange."""
    for place in range(len(chain.held)):
        wanted, rng = _other_tile(chain, place, rng)
        own, other = chain.held[place], chain.homes[wanted]
        fits = chain.allowed[other, own] & _goes_ahead(rng)
        taken, other = pick(fits, wanted, own), pick(fits, other, place)
        chain.held[other], chain.homes[own] = own, other
        chain.held[place], chain.homes[taken] = taken, place
    return rng


@inline
def _turn_a_loop(chain: Chain, walk: int, rng: int) -> int:
    """A random place names a tile, that tile's place does the same, and so on until a place comes
    twice. Each place of the loop then takes the tile that it named."""
    place, rng = quickly_below(rng, len(chain.held))
    if not _goes_ahead(rng):
        return rng
    while chain.visits[place] != walk:
        chain.visits[place] = walk
        chain.named[place], rng = _other_tile(chain, place, rng)
        place = chain.homes[chain.named[place]]
    while chain.held[place] != chain.named[place]:
        chain.held[place] = tile = chain.named[place]
        chain.homes[tile], place = place, chain.homes[tile]
    return rng
