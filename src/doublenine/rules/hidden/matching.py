"""Giving each place a tile of its own."""

from collections.abc import Sequence


def matched(allowed: Sequence[int], first: int = 0) -> list[int] | None:
    """A different bit from each mask, by augmenting paths; None if there is no way.

    Trying `first` the bits that few masks have saves work.
    """
    holder: dict[int, int] = {}
    taken = tried = 0

    def serve(place: int) -> bool:
        nonlocal taken, tried
        if free := allowed[place] & ~taken:
            free = free & first or free
            bit = free & -free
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
    return sorted(holder, key=holder.__getitem__)
