"""One real choice, judged on what its seat knew."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from doublenine.analysis.estimate import Estimate
from doublenine.analysis.hints import Advice, Hint, explained, hint, weighed
from doublenine.bots.builtin import checked_effort
from doublenine.bots.instinct import priors
from doublenine.engine import covers
from doublenine.rules.move import Move
from doublenine.rules.round import Round, positions
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View

# The work of the two looks, as shares of a hint's.
_FIRST_LOOK, _SECOND_LOOK = 0.15, 0.4
_SHORTLIST = 2


class Question(NamedTuple):
    """All that a choice is judged on: what its seat knew then, and the move that it made."""

    view: View
    move: Move


@dataclass(frozen=True)
class Choice:
    """What `seat` `played` after `after` moves of the round, among the moves of `hint`.

    `loss` is how far it fell short of the coach's pick, and below 0 if it did better.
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
    """Pick a move on some deals; if another was played, compare the two on new deals.

    The top of a noisy ranking is there partly by luck. Measured on the deals that picked it,
    even perfect play would seem to give points away.
    """
    view, made, effort = question.view, question.view.effect(question.move), checked_effort(effort)
    move = next(listed for listed in view.legal_moves() if view.effect(listed) == made)
    first = weighed(view, f"{seed}/first", _FIRST_LOOK * effort, True, _likely(view, move))
    if (pick := first.favourite) is move:
        ranked = explained(view, names, first)
        played = next(advice for advice in ranked.moves if advice.move is move)
        if played.verdict != "worse":
            return Choice(len(view.history), view.turn, played, ranked, Estimate(0.0, 0.0))
        # Only a second look may call a move a mistake.
        pick = ranked.best.move
    ranked = hint(
        view, names, seed=f"{seed}/second", effort=_SECOND_LOOK * effort, among=(pick, move)
    )
    best, other = ranked.moves
    played, loss = (best, -other.loss) if best.move is move else (other, other.loss)
    return Choice(len(view.history), view.turn, played, ranked, Estimate(loss, other.loss_interval))


def _likely(view: View, played: Move) -> Sequence[Move]:
    """The moves worth a look. Off the kernel, the few deals would pick among many at random."""
    if covers(view.rules):
        return view.legal_moves()
    worths = priors(view)
    shortlist = sorted(worths, key=lambda move: -worths[move])[:_SHORTLIST]
    return [played, *shortlist, *(move for move in view.legal_moves() if not move.tile)]
