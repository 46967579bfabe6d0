"""A club's own regulations: how a table's totals count, and what the ranking goes by."""

from collections.abc import Collection, Sequence
from statistics import fmean
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from doublenine.clubs.draw import Side, Table
from doublenine.clubs.results import Game, Outcome, Part
from doublenine.clubs.standings import Criterion
from doublenine.rules.ruleset import Rules

MOST_POINTS = 1_000_000

Total = Annotated[int, Field(ge=-MOST_POINTS, le=MOST_POINTS)]
Ranking = Annotated[
    tuple[Criterion, ...],
    Field(min_length=1),
    AfterValidator(lambda criteria: tuple(dict.fromkeys(criteria))),
]


class Regulations(BaseModel):
    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True, extra="forbid")

    ranking: Ranking = ("wins", "difference", "points_for")
    """Where two sides meet. Each criterion parts those whom the ones before it leave level."""
    table_ranking: Ranking = ("average_place", "average_score", "wins")
    """At full tables."""
    attendance: int = Field(default=50, ge=0, le=100)
    """In percent of the most games played. A ranking led by an average puts those below it last."""
    capped: bool = False
    """Points past the target do not count."""
    walkover: tuple[Total, Total] = (0, 0)
    """The totals of the side that came, and of the one that did not."""
    bye: tuple[Total, Total] = (0, 0)
    """The totals of the side, and of its imagined opponent."""
    all_absent: Literal["loss", "tie", "void"] = "loss"
    """A loss with a walkover's score, a tie without points, or no game at all."""

    def game(
        self,
        rules: Rules,
        sides: Table,
        totals: Sequence[int],
        winner: int | None = None,
        absent: Collection[int] = (),
    ) -> Game:
        """`winner` and `absent` are places in `sides`. A winner is needed only to settle a tie.

        Those who were there are measured against each other alone. An absent side comes last, with
        the worst of their totals.
        """
        there = [at for at in range(len(sides)) if at not in absent]
        if not there:
            return self._unplayed(rules, sides)
        played_out = len(there) > 1
        ranked = there if played_out else range(len(sides))
        sign = 1 if rules.lowest_wins else -1
        order = {at: (at in absent, at != winner, sign * totals[at]) for at in ranked}
        cap = rules.target if self.capped and played_out and not rules.lowest_wins else None
        counted = {at: totals[at] if cap is None else min(totals[at], cap) for at in ranked}

        def part(at: int) -> Part:
            rivals = [other for other in ranked if other != at]
            own = counted[at] if at in ranked else sign * max(sign * t for t in counted.values())
            points = _for_and_against(rules, own, fmean(counted[other] for other in rivals))
            if at in absent:
                return Part(sides[at], "loss", len(there) + 1, 0, *points, played_out=False)
            ahead = sum(order[other] < order[at] for other in rivals)
            level = sum(order[other] == order[at] for other in rivals)
            outcome: Outcome = "loss" if ahead else "tie" if level else "win"
            beaten = 1 - (ahead + level / 2) / len(rivals)
            return Part(sides[at], outcome, ahead + 1, beaten, *points, played_out)

        return tuple(map(part, range(len(sides))))

    def bye_for(self, rules: Rules, side: Side) -> Game:
        return (Part(side, "bye", 1, 1, *_for_and_against(rules, *self.bye), played_out=False),)

    def _unplayed(self, rules: Rules, sides: Table) -> Game:
        if self.all_absent == "tie":
            return tuple(Part(side, "tie", 1, 0.5, 0, 0, played_out=False) for side in sides)
        points = _for_and_against(rules, *self.walkover[::-1])
        lost = (Part(side, "loss", len(sides), 0, *points, played_out=False) for side in sides)
        return tuple(lost) if self.all_absent == "loss" else ()


def _for_and_against(rules: Rules, own: float, others: float) -> tuple[float, float]:
    return (others, own) if rules.lowest_wins else (own, others)
