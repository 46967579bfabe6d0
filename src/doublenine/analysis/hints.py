"""The legal moves of one seat, ranked and explained from its view alone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from doublenine.analysis.estimate import percent
from doublenine.analysis.margins import Verdict
from doublenine.messages import Message
from doublenine.rules.move import Move
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View

if TYPE_CHECKING:
    from doublenine.analysis.coach.verdicts import Weighing

__all__ = ["Advice", "Hint", "hint"]

NO_REASON = Message("coach.reason.none")
_MOVES_LISTED = 6


@dataclass(frozen=True, slots=True)
class Advice:
    """One move.

    `points` is the round's expected margin for the mover's side, `loss` how far that is behind the
    best move's, each with half of its 95% interval, and `wins` the chance of a margin above 0.
    """

    move: Move
    points: float
    interval: float
    loss: float
    loss_interval: float
    wins: float
    verdict: Verdict
    reason: Message

    sure: bool
    """False where the coach cannot tell."""

    match_chance: float | None
    """The chance of the match, if this round may end it. Order and verdict then follow from it."""

    cost: float
    """What the verdict rests on: the `loss`, or the match chance given up, as points."""

    cost_interval: float

    @property
    def verdict_words(self) -> Message:
        is_open = self.verdict == "close" and not self.sure
        word = "unsure" if is_open else self.verdict if self.sure else "likely_best"
        return Message(f"coach.verdict.{word}")

    def as_json(self) -> dict[str, Any]:
        named = {name: getattr(self, name) for name in self.__slots__}
        return named | {"move": str(self.move), "reason": str(self.reason)}


@dataclass(frozen=True)
class Hint:
    """Every legal move, best first, and the number of `deals` that the best was tried on.

    Weighted, those say as much as `effective_deals` of equal weight.
    """

    moves: tuple[Advice, ...]
    deals: int
    effective_deals: int = 0

    @property
    def best(self) -> Advice:
        return self.moves[0]

    def lines(self, most: int | None = _MOVES_LISTED, details: bool = False) -> tuple[Message, ...]:
        """A heading, and a line for each of the best `most` moves. `details` has the intervals."""
        listed = self.moves[:most]
        width = max(len(str(advice.move)) for advice in listed)
        heading = "heading" if self.best.match_chance is None else "match_heading"
        told = [Message(f"coach.hint.{heading}")]
        for advice in listed:
            told.append(
                Message(
                    "coach.hint.bare" if advice.reason == NO_REASON else "coach.hint.line",
                    move=str(advice.move).ljust(width),
                    figures=_figures(advice, details),
                    verdict=advice.verdict_words,
                    reason=advice.reason,
                )
            )
        if rest := len(self.moves) - len(listed):
            told.append(Message("coach.hint.more", count=rest))
        if details:
            told.append(Message("coach.hint.deals", deals=self.deals, full=self.effective_deals))
        return tuple(told)


def hint(
    view: View,
    names: Sequence[str],
    *,
    seed: Seed = 0,
    effort: float = 1.0,
    weighted: bool = True,
    among: Collection[Move] | None = None,
) -> Hint:
    """Rank the moves of the seat on turn, or those `among` some. The same call, the same hint.

    When `weighted`, a hidden hand counts for more the better it explains its holder's choices.
    """
    # Imported here so that a server, which only passes hints on, never loads the kernel.
    from doublenine.analysis.coach.reasons import Reasons
    from doublenine.analysis.coach.verdicts import weigh

    view = view if among is None else view.limited_to(among)
    found = weigh(view, seed, effort, weighted)
    return worded(found, Reasons(view, names, weighted).of(found.moves))


def worded(found: "Weighing", reasons: Sequence[Message | None]) -> Hint:
    ranked = [
        Advice(
            each.move,
            *each.points,
            *each.loss,
            each.wins,
            each.verdict,
            reason or NO_REASON,
            each.sure,
            each.match_chance,
            *each.cost,
        )
        for each, reason in zip(found.moves, reasons, strict=True)
    ]
    return Hint(tuple(ranked), found.deals, round(found.effective_deals))


def _figures(advice: Advice, details: bool) -> Message | str:
    points = f"{advice.points:+5.1f}" + f" ± {advice.interval:.1f}" * details
    if advice.match_chance is None:
        return points
    return Message("coach.hint.match", points=points, percent=f"{percent(advice.match_chance):3}")
