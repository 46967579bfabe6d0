"""One real choice, judged on what its seat knew."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from doublenine.analysis.estimate import Estimate
from doublenine.analysis.hints import Advice, Hint, worded
from doublenine.messages import Message
from doublenine.rules.move import Move
from doublenine.rules.round import Round, positions
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View

if TYPE_CHECKING:
    from doublenine.analysis.coach.verdicts import Weighing


class Question(NamedTuple):
    """All that a choice is judged on: what its seat knew then, and the move that it made."""

    view: View
    move: Move


@dataclass(frozen=True)
class Choice:
    """What `seat` `played` after `after` moves of the round, among the moves of `hint`.

    `loss` is how many of the round's points it fell short of the coach's pick. Where the coach
    cannot tell, it is measured on new deals, and may be below 0. A mistake has a `contrast`,
    which sets the played move against the best.
    """

    after: int
    seat: int
    played: Advice
    hint: Hint
    loss: Estimate
    contrast: Message | None

    @property
    def has_reason(self) -> bool:
        """False for a mistake that no simple reason explains, and for any other choice."""
        return self.contrast is not None and self.contrast.code != "coach.contrast.none"

    @property
    def is_mistake(self) -> bool:
        return self.played.verdict == "worse"

    def as_json(self) -> dict[str, Any]:
        return {
            "move_number": self.after + 1,
            "seat": self.seat,
            "played": str(self.played.move),
            "best": str(self.hint.best.move),
            "loss": self.loss.mean,
            "interval": self.loss.interval,
            "mistake": self.is_mistake,
            "contrast": self.contrast and str(self.contrast),
            "sure": self.played.sure,
            "moves": [advice.as_json() for advice in self.hint.moves],
        }


def questions(round_: Round) -> list[Question]:
    """The turns on which a seat had more than one move, each with the legal move that it made."""
    found = []
    for before, move in zip(positions(round_), round_.moves, strict=False):
        if len(legal := before.legal_moves()) > 1:
            view = before.view(before.turn)
            if move not in legal:
                move = next(each for each in legal if view.effect(each) == view.effect(move))
            found.append(Question(view, move))
    return found


class Judgement(NamedTuple):
    """The figures of a choice, which are all the work. Its words take only a moment."""

    weighing: "Weighing"
    loss: Estimate
    thorough: bool


def judge(
    question: Question,
    names: Sequence[str],
    seed: Seed = 0,
    effort: float = 1.0,
    thorough: bool = True,
) -> Choice:
    return explained(question, measure(question, seed, effort, thorough), names)


def measure(question: Question, seed: Seed, effort: float, thorough: bool) -> Judgement:
    """A `thorough` verdict is that of the very hint that the seat could have asked for."""
    from doublenine.analysis.coach.verdicts import glance, second_look, weigh

    view, move = question
    if not thorough:
        return Judgement(*glance(view, move, seed, effort), thorough)
    found = weigh(view, seed, effort)
    best, played = found.moves[0], next(each for each in found.moves if each.move is move)
    if played is best or played.sure:
        return Judgement(found, played.loss, thorough)
    # The top of a noisy ranking is there partly by luck. Measured on the deals that picked it,
    # even perfect play would seem to give points away.
    return Judgement(found, second_look(view, best.move, move, seed, effort), thorough)


def explained(question: Question, judgement: Judgement, names: Sequence[str]) -> Choice:
    """A choice that was only glanced at gets its reasons if it is a mistake."""
    from doublenine.analysis.coach.reasons import Reasons

    (view, move), (found, loss, thorough) = question, judgement
    rank = [each.move for each in found.moves].index(move)
    is_mistake = found.moves[rank].verdict == "worse"
    reasons = Reasons(view, names) if thorough or is_mistake else None
    ranked = worded(found, reasons.of(found.moves) if reasons else [None] * len(found.moves))
    contrast = reasons.contrast(move, ranked.best.move) if reasons and is_mistake else None
    return Choice(len(view.history), view.turn, ranked.moves[rank], ranked, loss, contrast)
