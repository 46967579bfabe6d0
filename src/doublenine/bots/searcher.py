"""The levels that look ahead."""

from dataclasses import dataclass

from doublenine.bots.bot import choices, decision_seed
from doublenine.bots.manners import breaches
from doublenine.bots.memory import remembering
from doublenine.bots.tactics import steps
from doublenine.rules.move import Move
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View

HARD_LAPS = 1


@dataclass(frozen=True)
class Searcher:
    """An `expert` reads the others' choices, and plays for the match rather than the round.

    Otherwise it remembers only who was stuck in the last lap.
    """

    seed: Seed
    effort: float
    expert: bool

    def choose(self, view: View) -> Move:
        moves = choices(view)
        if len(moves) == 1:
            return moves[0]
        from doublenine.bots.search.best_move import best_move

        known = view if self.expert else remembering(view, HARD_LAPS)
        seed, manners = decision_seed(self.seed, view), breaches(view, steps(view))
        return best_move(known, seed, self.effort, self.expert, manners)
