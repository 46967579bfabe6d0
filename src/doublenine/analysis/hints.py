"""The legal moves of one seat, ranked and explained from its view alone."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from doublenine.analysis.estimate import NORMAL_95, percent, student_95
from doublenine.messages import Message
from doublenine.rules.move import Move
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View

if TYPE_CHECKING:
    from doublenine.bots.evaluation import Evaluation, MoveValue

__all__ = ["Advice", "Hint", "hint"]

Verdict = Literal["best", "close", "worse"]

# However sure it is, a smaller difference is not worth a player's thought.
LEAST_LOSS = 0.25
_MOVES_LISTED = 6


class Advice(NamedTuple):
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

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"move": str(self.move), "reason": str(self.reason)}


@dataclass(frozen=True)
class Hint:
    """Every legal move, best first, and the number of `deals` that they were tried on."""

    moves: tuple[Advice, ...]
    deals: int

    @property
    def best(self) -> Advice:
        return self.moves[0]

    def lines(self, most: int | None = _MOVES_LISTED) -> tuple[Message, ...]:
        """A heading, and a line for each of the best `most` moves."""
        listed = self.moves[:most]
        width = max(len(str(advice.move)) for advice in listed)
        told = [Message("coach.hint.heading")]
        for advice in listed:
            told.append(
                Message(
                    "coach.hint.line",
                    move=str(advice.move).ljust(width),
                    points=f"{advice.points:+5.1f}",
                    interval=f"{advice.interval:.1f}",
                    verdict=Message(f"coach.verdict.{advice.verdict}"),
                    reason=advice.reason,
                )
            )
        if rest := len(self.moves) - len(listed):
            told.append(Message("coach.hint.more", count=rest))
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
    return explained(view, names, weighed(view, seed, effort, weighted, among))


def weighed(
    view: View, seed: Seed, effort: float, weighted: bool, among: Collection[Move] | None
) -> "Evaluation":
    # Imported here so that a server, which only passes hints on, never loads the kernel.
    from doublenine.bots.evaluation import evaluate

    if among is not None:
        view = view.limited_to(among)
    return evaluate(view, seed=seed, effort=effort, weighted=weighted)


def explained(view: View, names: Sequence[str], evaluation: "Evaluation") -> Hint:
    from doublenine.analysis.prospects import Position
    from doublenine.analysis.reasons import Reasons

    view = view.limited_to([value.move for value in evaluation.moves])
    reasons, values = Reasons(Position(view, names)), evaluation.moves
    spread = student_95(max(evaluation.deals - 1, 1))
    ranked = []
    for value in values:
        rivals = [other.move for other in values if other is not value]
        interval = spread * value.loss_error
        verdict = "best" if value is values[0] else _verdict(value.loss, interval, len(rivals))
        if verdict == "worse":
            found = reasons.against(value.move, values[0].move)
        else:
            found = reasons.favouring(value.move, rivals)
        ranked.append(
            Advice(
                move=value.move,
                points=value.points,
                interval=spread * value.error,
                loss=value.loss,
                loss_interval=interval,
                wins=value.wins,
                verdict=verdict,
                reason=_joined(found, value),
            )
        )
    return Hint(tuple(ranked), evaluation.deals)


def _verdict(loss: float, interval: float, rivals: int) -> Verdict:
    # The more moves there are, the likelier one of them comes out on top by chance.
    noise = interval * NormalDist().inv_cdf(1 - 0.025 / rivals) / NORMAL_95
    return "worse" if loss > max(noise, LEAST_LOSS) else "close"


def _joined(reasons: tuple[Message, ...], value: "MoveValue") -> Message:
    if len(reasons) > 1:
        return Message("coach.reason.two", first=reasons[0], second=reasons[1])
    return reasons[0] if reasons else Message("coach.reason.wins", percent=percent(value.wins))
