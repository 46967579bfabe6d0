"""One round's seating. Players are any distinct strings: names, or ids."""

from collections.abc import Callable
from typing import NamedTuple

from doublenine.rules.errors import DominoError

MOST_PLAYERS = 400
"""In one draw."""
LARGEST_TABLE = 8

Side = tuple[str, ...]
"""One player, or two partners."""
Table = tuple[Side, ...]
"""Two sides, or up to `LARGEST_TABLE` single players."""


class ClubError(DominoError):
    """A draw that cannot be made, or a roster that cannot be read."""


class Draw(NamedTuple):
    tables: tuple[Table, ...]
    out: tuple[Side, ...] = ()
    bracket: tuple[Side, ...] = ()
    """A knockout's line-up, in which neighbours meet. An empty side is a vacant place."""

    @property
    def players(self) -> list[str]:
        sides = (*(side for table in self.tables for side in table), *self.out)
        return [player for side in sides for player in side]

    def swapped(self, one: Side, other: Side) -> "Draw":
        """With two players, or two pairs, in each other's places. One may be new to the round."""
        places = {one: other, other: one}
        return self.with_sides(
            lambda side: places.get(side) or tuple(places.get((p,), (p,))[0] for p in side)
        )

    def with_sides(self, new: Callable[[Side], Side]) -> "Draw":
        tables = tuple(tuple(map(new, table)) for table in self.tables)
        return Draw(tables, tuple(map(new, self.out)), tuple(map(new, self.bracket)))

    def joined(self, table: int, side: Side) -> "Draw":
        """With a latecomer in the last seat of a table."""
        tables = (*self.tables[:table], (*self.tables[table], side), *self.tables[table + 1 :])
        return self._replace(tables=tables)


def seats_of(table: Table) -> list[str]:
    """In order of play, so that partners sit opposite each other."""
    return [player for seats in zip(*table, strict=True) for player in seats]


def check_count(players: int, fewest: int) -> None:
    if players < fewest:
        raise ClubError("clubs.too_few", fewest=fewest, found=players)
    if players > MOST_PLAYERS:
        raise ClubError("clubs.too_many", limit=MOST_PLAYERS)
