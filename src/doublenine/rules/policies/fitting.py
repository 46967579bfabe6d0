"""Policy: which tiles fit an end."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache, reduce
from inspect import Parameter, signature
from operator import and_

from doublenine.rules.move import Move
from doublenine.rules.tile import Tile, full_set, mask_of, tiles_of

Fit = Callable[..., bool]
"""Whether, on an `end` of a set up to `top`, a tile may lie with `joins` touching, `shows` out.

It is called as `fit(end, joins, shows, top)`. One that needs a fifth argument also gets `down`,
the set of the tiles on the table.
"""

_REMEMBERED = 1024


def same_number(end: int, joins: int, shows: int, top: int) -> bool:
    return joins == end


def adds_up(end: int, joins: int, shows: int, top: int) -> bool:
    """Touching halves make one more than the top number; a matador goes anywhere."""
    return end + joins == top + 1 or joins + shows in (0, top + 1)


@cache
def minds_table(fit: Fit) -> bool:
    """Whether a fit needs its fifth argument."""
    try:
        fifth = list(signature(fit).parameters.values())[4:5]
    except ValueError:
        return False
    return any(p.default is Parameter.empty and p.kind < Parameter.VAR_POSITIONAL for p in fifth)


class Answers:
    """The ways to play on an end that shows one number."""

    def __init__(self, moves: tuple[Move, ...]) -> None:
        self._in_order = tuple((Tile(move.joins, move.shows), move) for move in moves)
        self.moves = frozenset(moves)
        self.mask = mask_of(tile for tile, _ in self._in_order)
        self.among = lru_cache(maxsize=4096)(self._among)

    def _among(self, tiles: int) -> tuple[Move, ...]:
        return tuple(move for tile, move in self._in_order if tile.bit & tiles)


_answers_of = lru_cache(maxsize=_REMEMBERED)(Answers)


@lru_cache(maxsize=_REMEMBERED)
def answers(fit: Fit, top: int, down: int = 0) -> tuple[Answers, ...]:
    """The answers to each number of a set, while the tiles of a mask are `down`."""
    more = (frozenset(tiles_of(down)),) if minds_table(fit) else ()
    ways = _ways(top)
    return tuple(
        _answers_of(tuple([way for way in ways if fit(end, way.joins, way.shows, top, *more)]))
        for end in range(top + 1)
    )


@cache
def _ways(top: int) -> tuple[Move, ...]:
    """Each tile of a set either way round, highest first."""
    tiles = reversed(full_set(top))
    return tuple(Move(half, tile.other(half)) for tile in tiles for half in dict.fromkeys(tile))


def wild_tiles(every: Iterable[Answers]) -> int:
    """The tiles that fit whatever an end shows."""
    return reduce(and_, [answer.mask for answer in every])


@lru_cache(maxsize=4 * _REMEMBERED)
def shared_tiles(first: Answers, second: Answers) -> int:
    """The tiles that would be written the same way on either end."""
    return mask_of(Tile(move.joins, move.shows) for move in first.moves & second.moves)
