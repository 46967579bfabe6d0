"""Policy: what the end of a round scores. It needs only a tally, so a score sheet can use it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from doublenine.rules.errors import DominoError
from doublenine.rules.facts import Tally

if TYPE_CHECKING:
    from doublenine.rules.ruleset import Rules

Side = tuple[int, ...]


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


def rivals(rules: "Rules", tally: Tally) -> Sequence[Side]:
    """The hands, or pairs of hands, that are compared in a blocked round."""
    if rules.blocked == "blocker":
        blocker = tally.seat("blocker")
        return (blocker,), ((blocker + 1) % rules.players,)
    if not rules.partners or rules.blocked == "lightest-side":
        return rules.sides
    return [(seat,) for seat in range(rules.players)]


def winning_side(rules: "Rules", tally: Tally) -> Side:
    """The side that went out, else the lightest; nobody, after a tie that stays a tie."""
    if tally.out is not None:
        return rules.side_of(tally.out)
    pips = tally.pips.__getitem__
    tied = _least(rivals(rules, tally), lambda seats: sum(map(pips, seats)))
    if len(tied) == 1:
        return rules.side_of(tied[0][0])
    sides = {rules.side_of(seats[0]) for seats in tied}
    if len(sides) > 1 and rules.tie == "lightest-tile":
        if (lightest := tally.lightest) is None:
            raise DominoError("score.needs_lightest")
        tied = _least(tied, lambda seats: min(lightest[seat] for seat in seats))
        sides = {rules.side_of(seats[0]) for seats in tied}
    elif len(sides) > 1 and rules.tie != "nobody":
        sides = {side for side in sides if tally.seat(rules.tie) in side}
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


def _bonuses(rules: "Rules", tally: Tally, worth: int) -> Iterator[tuple[str, int]]:
    """What the winners get beside pips that are `worth` so much. `score.NAME` words each."""
    earned = tally.bonuses if tally.out is not None else ()
    if rules.capicu_doubles and "capicu" in earned:
        yield "capicu_doubles", worth
    for name in earned:
        yield name, getattr(rules, name)
    if rules.round_bonuses:
        yield "round_bonuses", rules.round_bonus(tally.number)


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
        bonuses: tuple[tuple[str, int], ...] = ()
        won = worth
        if tally.bonuses or rules.round_bonuses:
            bonuses = tuple([bonus for bonus in _bonuses(rules, tally, worth) if bonus[1]])
            won += sum([bonus for _, bonus in bonuses])
        points = [0] * rules.players
        for seat in winners:
            points[seat] = won
        return Score(winners, tuple(points), terms, worth, bonuses)

    def terms(self, rules: "Rules", tally: Tally, winners: Side) -> tuple[int, ...]:
        pips = tally.pips
        others = [pips[0] + pips[2], pips[1] + pips[3]] if rules.partners else [*pips]
        own = others.pop(winners[0])
        return tuple(filter(None, _TERMS[rules.scoring](own, others)))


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
            pips
            + rules.double_blank * (seat == tally.double_blank)
            - rules.out_bonus * (seat == tally.out)
            for seat, pips in enumerate(tally.pips)
        )
        return Score(winning_side(rules, tally._replace(pips=costs)), costs)
