"""Policy: what the end of a round scores. It needs only a tally, so a score sheet can use it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from doublenine.rules.errors import DominoError
from doublenine.rules.move import Move

if TYPE_CHECKING:
    from doublenine.rules.ruleset import Rules

Side = tuple[int, ...]


class Tally(NamedTuple):
    """How a round ended: the `pips` left by seat, and the seat that went `out`, if one did.

    The rest matters only under some rules: the pips of each seat's `lightest` tile, the
    `leader`, the seat left with the `double_blank`, and which `bonuses` the last tile earned.
    """

    pips: tuple[int, ...]
    out: int | None = None
    lightest: tuple[int, ...] | None = None
    leader: int | None = None
    double_blank: int | None = None
    bonuses: tuple[str, ...] = ()


class Score(NamedTuple):
    """The `winners` and the `points` by seat, with the working.

    The signed `terms` add up to the winners' pips, `worth` is that after any floor or rounding,
    and `bonuses` are added to it.
    """

    winners: Side
    points: tuple[int, ...]
    terms: tuple[int, ...] = ()
    worth: int = 0
    bonuses: tuple[tuple[str, int], ...] = ()


def last_tile_bonuses(move: Move, ends: tuple[int, ...]) -> tuple[str, ...]:
    """The bonuses for going out with this move on these ends, each named as its option."""
    halves = {move.joins, move.shows}
    if halves == {0}:
        return ("chuchazo",)
    return ("capicu",) if len(halves) == len(ends) == 2 and halves.issuperset(ends) else ()


def winning_side(rules: "Rules", tally: Tally) -> Side:
    """The side that went out, else the lightest; nobody, after a tie that stays a tie."""
    if tally.out is not None:
        return rules.side_of(tally.out)
    by_side = rules.partners and rules.blocked == "lightest-side"
    rivals = rules.sides if by_side else [(seat,) for seat in range(rules.players)]
    tied = _least(rivals, lambda seats: sum([tally.pips[seat] for seat in seats]))
    sides = {rules.side_of(seats[0]) for seats in tied}
    if len(sides) > 1 and rules.tie == "lightest-tile":
        if (lightest := tally.lightest) is None:
            raise DominoError("score.needs_lightest")
        tied = _least(tied, lambda seats: min(lightest[seat] for seat in seats))
        sides = {rules.side_of(seats[0]) for seats in tied}
    elif len(sides) > 1 and rules.tie == "leader":
        if tally.leader is None:
            raise DominoError("score.needs_leader")
        sides = {side for side in sides if tally.leader in side}
    return sides.pop() if len(sides) == 1 else ()


def _least(rivals: Sequence[Side], weight: Callable[[Side], int]) -> list[Side]:
    weights = [weight(seats) for seats in rivals]
    least = min(weights)
    return [seats for seats, own in zip(rivals, weights, strict=True) if own == least]


_TERMS: dict[str, Callable[[int, list[int]], list[int]]] = {
    "net": lambda own, others: [*others, -own],
    "gross": lambda own, others: others,
    "each": lambda own, others: [term for other in others for term in (other, -own)],
    "all": lambda own, others: [*others, own],
}


@dataclass(frozen=True)
class Scoring:
    """The winners take pips, as the `scoring` option says; `rounded`, to the nearest `multiple`."""

    rounded: bool = False
    lowest_wins = False

    def score(self, rules: "Rules", tally: Tally) -> Score:
        winners = winning_side(rules, tally)
        if not winners:
            return Score((), (0,) * rules.players)
        terms = self.terms(rules, tally, winners)
        worth = max(sum(terms), 0)
        if self.rounded:
            worth = (worth + rules.multiple // 2) // rules.multiple * rules.multiple
        earned = tally.bonuses if tally.out is not None else ()
        bonuses = tuple([(name, bonus) for name in earned if (bonus := getattr(rules, name))])
        won = worth + sum([bonus for _, bonus in bonuses])
        points = tuple([won if seat in winners else 0 for seat in range(rules.players)])
        return Score(winners, points, terms, worth, bonuses)

    def terms(self, rules: "Rules", tally: Tally, winners: Side) -> tuple[int, ...]:
        held = {side: sum([tally.pips[seat] for seat in side]) for side in rules.sides}
        own = held.pop(winners)
        return tuple([term for term in _TERMS[rules.scoring](own, [*held.values()]) if term])


@dataclass(frozen=True)
class Prize(Scoring):
    """Winning the round scores a fixed number, and pips score nothing."""

    points: int = 2

    def terms(self, rules: "Rules", tally: Tally, winners: Side) -> tuple[int, ...]:
        return (self.points,)


class Penalty(Scoring):
    """Everyone scores their own pips, and the lowest total wins."""

    lowest_wins = True

    def score(self, rules: "Rules", tally: Tally) -> Score:
        costs = tuple(
            pips + (rules.double_blank if seat == tally.double_blank else 0)
            for seat, pips in enumerate(tally.pips)
        )
        return Score(winning_side(rules, tally._replace(pips=costs)), costs)
