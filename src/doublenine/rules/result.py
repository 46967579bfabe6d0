"""How a round stands, and what that is worth to a seat."""

from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from doublenine.rules.errors import InvalidDeal, quoted

if TYPE_CHECKING:
    from doublenine.rules.ruleset import Rules

Ending = Literal["out", "blocked", "target"]


class Result(NamedTuple):
    """How a round stands. `ending` is None until it is over; the rest is by seat."""

    ending: Ending | None
    winners: tuple[int, ...]
    pips: tuple[int, ...]
    points: tuple[int, ...]

    def margin(self, seat: int) -> float:
        """The points of a seat's side, less the mean of the other sides'. More is better.

        Where the lowest total wins, it is the other way round.
        """
        return float(self.margin_of(self.points, checked_seat(seat, len(self.points))))

    @staticmethod
    def margin_of(points: Any, seat: int) -> Any:
        """`points` has a number for each seat, or an array of them."""
        return points[seat] - (sum(points) - points[seat]) / (len(points) - 1)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"Result({fields})"


# Programs unpack a result into its four fields, so what a margin needs of the rules is its type.
class _OfPairs(Result):
    __slots__ = ()

    @staticmethod
    def margin_of(points: Any, seat: int) -> Any:
        return points[seat] - points[seat ^ 1]


class _OfPenalties(Result):
    __slots__ = ()

    @staticmethod
    def margin_of(points: Any, seat: int) -> Any:
        return 0 - Result.margin_of(points, seat)


def result_type(rules: "Rules") -> type[Result]:
    return _OfPenalties if rules.lowest_wins else _OfPairs if rules.partners else Result


def checked_seat(seat: int, players: int) -> int:
    if seat not in range(players):
        raise InvalidDeal("deal.no_such_seat", seat=quoted(seat), last=players - 1)
    return int(seat)
