"""One real choice, judged on what its seat knew."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from doublenine.analysis.estimate import Estimate
from doublenine.analysis.hints import Advice, Hint, hint
from doublenine.rules.move import Move
from doublenine.rules.round import Round, positions
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View


class Question(NamedTuple):
    """All that a choice is judged on: what its seat knew then, and the move that it made."""

    view: View
    move: Move


@dataclass(frozen=True)
class Choice:
    """What `seat` `played` after `after` moves of the round, among the moves of `hint`.

    `loss` is how many of the round's points it fell short of the coach's pick. Where the coach
    cannot tell, it is measured on new deals, and may be below 0.
    """

    after: int
    seat: int
    played: Advice
    hint: Hint
    loss: Estimate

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
            "sure": self.played.sure,
            "moves": [advice.as_json() for advice in self.hint.moves],
        }


def questions(round_: Round) -> list[Question]:
    """The turns on which a seat had more than one move."""
    return [
        Question(before.view(before.turn), move)
        for before, move in zip(positions(round_), round_.moves, strict=False)
        if len(before.legal_moves()) > 1
    ]


def judge(question: Question, names: Sequence[str], seed: Seed = 0, effort: float = 1.0) -> Choice:
    """The verdict is that of the very hint that the seat could have asked for."""
    from doublenine.analysis.coach.verdicts import second_look

    view, made = question.view, question.view.effect(question.move)
    ranked = hint(view, names, seed=seed, effort=effort)
    played = next(advice for advice in ranked.moves if view.effect(advice.move) == made)
    loss = Estimate(played.loss, played.loss_interval)
    if played is not ranked.best and not played.sure:
        # The top of a noisy ranking is there partly by luck. Measured on the deals that picked
        # it, even perfect play would seem to give points away.
        loss = second_look(view, ranked.best.move, played.move, seed, effort)
    return Choice(len(view.history), view.turn, played, ranked, loss)
