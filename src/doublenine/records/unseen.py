"""The places of a deal, and which tiles each may hold, where some of them were not seen."""

from collections.abc import Sequence

from doublenine.rules.tile import DOUBLES, TILES, Tile


def fill(allowed: Sequence[int]) -> list[Tile] | None:
    """A different tile for each place, from its mask in `allowed`; None if there is no way.

    This is bipartite matching by augmenting paths. The first places, the hands, get no doubles
    unless they must, since some rules deal a hand with many doubles again.
    """
    holder: dict[int, int] = {}
    taken = tried = 0

    def serve(place: int) -> bool:
        nonlocal taken, tried
        if free := allowed[place] & ~taken:
            choice = free & ~DOUBLES or free
            bit = choice & -choice
            holder[bit], taken = place, taken | bit
            return True
        while untried := allowed[place] & ~tried:
            bit = untried & -untried
            tried |= bit
            if serve(holder[bit]):
                holder[bit] = place
                return True
        return False

    for place in range(len(allowed)):
        tried = 0
        if not serve(place):
            return None
    return [TILES[bit.bit_length() - 1] for bit in sorted(holder, key=holder.__getitem__)]
