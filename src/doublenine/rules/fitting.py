"""Policy: which tiles fit an end."""

from collections.abc import Callable
from functools import cache, lru_cache

from doublenine.rules.move import Move
from doublenine.rules.tile import Tile, full_set, mask_of

Fit = Callable[[int, int, int, int], bool]
"""Whether, on an `end` of a set up to `top`, a tile may lie with `joins` touching, `shows` out."""


def same_number(end: int, joins: int, shows: int, top: int) -> bool:
    return joins == end


def adds_up(end: int, joins: int, shows: int, top: int) -> bool:
    """Touching halves make one more than the top number; a matador goes anywhere."""
    return end + joins == top + 1 or joins + shows in (0, top + 1)


class Answers:
    """The ways to play on an end that shows one number."""

    def __init__(self, fit: Fit, top: int, end: int) -> None:
        self._in_order = tuple(
            (tile, Move(joins, tile.other(joins)))
            for tile in reversed(full_set(top))
            for joins in dict.fromkeys(tile)
            if fit(end, joins, tile.other(joins), top)
        )
        self.moves = frozenset(move for _, move in self._in_order)
        self.mask = mask_of(tile for tile, _ in self._in_order)
        self.among = lru_cache(maxsize=4096)(self._among)

    def _among(self, tiles: int) -> tuple[Move, ...]:
        return tuple(move for tile, move in self._in_order if tile.bit & tiles)


@cache
def answers(fit: Fit, top: int) -> tuple[Answers, ...]:
    """The answers to each number of a set."""
    return tuple(Answers(fit, top, end) for end in range(top + 1))


@cache
def shared_tiles(first: Answers, second: Answers) -> int:
    """The tiles that would be written the same way on either end."""
    return mask_of(Tile(move.joins, move.shows) for move in first.moves & second.moves)
