"""Policy: points scored during play."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from doublenine.rules.policies.ends import Spot

if TYPE_CHECKING:
    from doublenine.rules.options import Options


class Count(Protocol):
    def __hash__(self) -> int:
        """Tables of moves are kept by their count."""

    @property
    def usual(self) -> tuple[int, ...]:
        """The scores that one tile commonly makes."""

    def minds_kind(self, number: int) -> bool:
        """Whether it matters to the count if an end of this number is on a double."""

    def total(self, ends: tuple[Spot, ...]) -> int | None:
        """The running count that players keep, if the game has one."""

    def points(self, ends: tuple[Spot, ...], lead: bool) -> int:
        """What the tile that left these ends scores."""


@dataclass(frozen=True)
class EndsAddUp:
    """The sum of the ends scores when it is a multiple of a number."""

    multiple: int
    arms: int

    @property
    def usual(self) -> tuple[int, ...]:
        return tuple(self.multiple * times for times in range(1, 7))

    def minds_kind(self, number: int) -> bool:
        return number > 0

    def total(self, ends: tuple[Spot, ...]) -> int:
        plain, doubles, places = 0, set(), []
        for number, kind, _ in ends:
            if kind == "plain":
                plain += number
            elif kind in ("side", "spin"):
                doubles.add(number)
            elif kind == "place":
                places.append(number)
        if places and self.arms - len(places) < 2:
            # The first two tiles of a star cover its long sides.
            doubles.update(places)
        return 2 * sum(doubles) + plain

    def points(self, ends: tuple[Spot, ...], lead: bool) -> int:
        total = self.total(ends)
        return 0 if total % self.multiple else total


@dataclass(frozen=True)
class EqualEnds:
    """Two equal ends score 2, or 3 when one is on a double that was not just led."""

    usual = (2, 3)

    def minds_kind(self, number: int) -> bool:
        return True

    def total(self, ends: tuple[Spot, ...]) -> None:
        return None

    def points(self, ends: tuple[Spot, ...], lead: bool) -> int:
        first, second = ends
        if first.number != second.number:
            return 0
        return 3 if not lead and "side" in (first.kind, second.kind) else 2


def ends_add_up(options: "Options") -> Count:
    return EndsAddUp(options.multiple, options.arms)


def equal_ends(options: "Options") -> Count:
    return EqualEnds()
