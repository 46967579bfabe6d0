"""The longest run of tiles that a hand could add to a train."""

from doublenine.engine.arrays import Ints, Record
from doublenine.engine.intrinsics import highest
from doublenine.engine.jit import inline, shared

# A run is measured as so much for each tile, plus its pips.
TILE_BITS = 12


@shared
def longest_run(state: Record, seat: int, number: int, tries: int, path: Ints) -> int:
    """The best of the first so many `tries`, depth first. `path` has two rows to work in."""
    depth = measure = best = 0
    path[0, 0], path[1, 0] = number, _options(state, seat, number)
    while True:
        number, options = path[0, depth], path[1, depth]
        if options and tries:
            shows = highest(options)
            path[1, depth] = options ^ 1 << shows
            _flip(state, seat, number, shows)
            depth, tries, measure = depth + 1, tries - 1, measure + _measure(number, shows)
            best = max(best, measure)
            path[0, depth], path[1, depth] = shows, _options(state, seat, shows)
        elif depth:
            depth -= 1
            _flip(state, seat, path[0, depth], number)
            measure -= _measure(path[0, depth], number)
        else:
            return best


@inline
def _options(state: Record, seat: int, number: int) -> int:
    """A double that is skipped can only make a run shorter."""
    shown = state.suits[seat, number]
    return int(shown & 1 << number or shown)


@inline
def _flip(state: Record, seat: int, first: int, second: int) -> None:
    state.suits[seat, first] ^= 1 << second
    state.suits[seat, second] ^= (first != second) << first


@inline
def _measure(first: int, second: int) -> int:
    return (1 << TILE_BITS) + first + second
