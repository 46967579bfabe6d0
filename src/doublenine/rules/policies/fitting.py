"""Policy: which tiles fit an end."""

from collections.abc import Callable, Iterable, Iterator, Set
from functools import cache, lru_cache, reduce
from operator import and_, or_

from doublenine.rules.errors import InvalidRules
from doublenine.rules.move import Move
from doublenine.rules.tile import Tile, full_set, tiles_of

Fit = Callable[[int, int, int, int, Set[Tile]], bool]
"""Whether, on an `end` of a set up to `top`, a tile may lie with `joins` touching, `shows` out.

It is called as `fit(end, joins, shows, top, down)`, where `down` has the tiles on the table.
"""

_REMEMBERED = 1024


def same_number(end: int, joins: int, shows: int, top: int, down: Set[Tile]) -> bool:
    return joins == end


def adds_up(end: int, joins: int, shows: int, top: int, down: Set[Tile]) -> bool:
    """Touching halves make one more than the top number; a matador goes anywhere."""
    return end + joins == top + 1 or joins + shows in (0, top + 1)


class _Down(Set[Tile]):
    """The tiles on the table, which notice whether a fit looks at them."""

    def __init__(self, tiles: Iterable[Tile]) -> None:
        self._tiles, self.was_read = frozenset(tiles), False

    def __contains__(self, tile: object) -> bool:
        self.was_read = True
        return tile in self._tiles

    def __iter__(self) -> Iterator[Tile]:
        self.was_read = True
        return iter(self._tiles)

    def __len__(self) -> int:
        self.was_read = True
        return len(self._tiles)

    def __getattr__(self, name: str) -> object:
        """A frozenset's other methods, such as `issuperset`."""
        self.was_read = True
        return getattr(self._tiles, name)


@lru_cache(maxsize=_REMEMBERED)
def minds_table(fit: Fit, top: int) -> bool:
    """A fit that never looks at the empty table gives the same answers on every other."""
    down = _Down(())
    try:
        _fitting(fit, top, down)
    except TypeError as error:
        raise InvalidRules("rules.bad_fit", reason=str(error)) from error
    return down.was_read


class Answers:
    """The ways to play on an end that shows one number."""

    def __init__(self, moves: tuple[Move, ...]) -> None:
        self._in_order = tuple((Tile(move.joins, move.shows).bit, move) for move in moves)
        self.moves = frozenset(moves)
        self.mask = reduce(or_, [bit for bit, _ in self._in_order], 0)
        # A cache that need never forget is the quicker kind.
        self.among = lru_cache(maxsize=None if len(moves) <= 12 else 1 << 12)(self._among)

    def _among(self, tiles: int) -> tuple[Move, ...]:
        return tuple([move for bit, move in self._in_order if bit & tiles])


_answers_of = lru_cache(maxsize=_REMEMBERED)(Answers)


@lru_cache(maxsize=_REMEMBERED)
def answers(fit: Fit, top: int, down: int = 0) -> tuple[Answers, ...]:
    """The answers to each number of a set, while the tiles of a mask are `down`."""
    return tuple(map(_answers_of, _fitting(fit, top, _Down(tiles_of(down)))))


def _fitting(fit: Fit, top: int, down: _Down) -> list[tuple[Move, ...]]:
    return [
        tuple([way for way in _ways(top) if fit(end, way.joins, way.shows, top, down)])
        for end in range(top + 1)
    ]


@cache
def _ways(top: int) -> tuple[Move, ...]:
    """Each tile of a set either way round, highest first."""
    tiles = reversed(full_set(top))
    return tuple(Move(half, tile.other(half)) for tile in tiles for half in dict.fromkeys(tile))


def wild_tiles(every: Iterable[Answers]) -> int:
    """The tiles that fit whatever an end shows."""
    return reduce(and_, [answer.mask for answer in every])
