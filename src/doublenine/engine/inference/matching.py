"""Compiled ways to put tiles into places at random, when not every tile may go everywhere.

Places that allow the same tiles form a bin. `allowed[tile, bin]` says what may go where, and the
places of bin b are `places[starts[b]:starts[b + 1]]`. Both samplers write tiles into the rows of
`decks`, and both have the uniform distribution over all the ways to fill the places.
"""

from doublenine.engine.arrays import Decks, Flags, Floats, Ints
from doublenine.engine.jit import inline, kernel
from doublenine.engine.kernel.chance import below, stream, uniform

_FIRST_SHUFFLES, _SHUFFLES = 200, 3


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

    `ways` comes as zeros, and `free` is scratch. Returns whether any deal fits.
    """
    _count_ways(allowed, starts, strides, ways)
    last = len(starts) - 2
    if ways[0, -1] == 0:
        return False
    for row in range(len(decks)):
        rng, room = stream(seed, row), ways.shape[1] - 1
        for bin_ in range(last + 1):
            free[bin_] = starts[bin_ + 1] - starts[bin_]
        for tile in range(len(tiles)):
            lot, rng = uniform(rng)
            lot *= ways[tile, room]
            chosen = last
            for bin_ in range(last):
                if allowed[tile, bin_] and free[bin_] and ways[tile + 1, room - strides[bin_]]:
                    chosen = bin_
                    lot -= ways[tile + 1, room - strides[bin_]]
                    if lot < 0:
                        break
            if lot >= 0 and allowed[tile, last] and ways[tile + 1, room]:
                chosen = last
            room -= strides[chosen]
            # A bin fills from its end, and is shuffled as it fills.
            free[chosen] -= 1
            place = starts[chosen] + free[chosen]
            offset, rng = below(rng, starts[chosen + 1] - place)
            decks[row, places[place]] = decks[row, places[place + offset]]
            decks[row, places[place + offset]] = tiles[tile]
    return True


@kernel
def deal_by_walking(
    tiles: Ints,
    options: Ints,
    option_starts: Ints,
    places: Ints,
    holders: Ints,
    path: Ints,
    visits: Ints,
    seed: int,
    decks: Decks,
) -> None:
    """Successive states of a Markov chain, for tables with too many bins to count.

    From a random place, its tile names a random one of the places that it may go to (its
    `options`), that place's tile does the same, and so on until a place is named twice. The tiles
    of the loop then all move on. A loop is as likely as its reverse, so all deals are equally
    likely in the long run; any deal can be reached from any other; and no step is ever refused.

    `holders` comes as one deal that fits; `path` is scratch, and `visits` comes as zeros.
    """
    rng, count, walk = stream(seed, 0), len(tiles), 0
    for row in range(len(decks)):
        for _ in range(count * (_SHUFFLES if row else _FIRST_SHUFFLES)):
            walk += 1
            place, rng = below(rng, count)
            while visits[place] != walk:
                visits[place] = walk
                first = option_starts[holders[place]]
                option, rng = below(rng, option_starts[holders[place] + 1] - first)
                path[place] = options[first + option]
                place = path[place]
            start, moving = place, holders[place]
            while True:
                place = path[place]
                holders[place], moving = moving, holders[place]
                if place == start:
                    break
        for place in range(count):
            decks[row, places[place]] = tiles[holders[place]]
