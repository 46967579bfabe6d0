"""The middle levels are set apart by lapses: now and then they take their second choice."""

from dataclasses import dataclass

from doublenine.bots.bot import Bot, decision_seed
from doublenine.bots.instinct import priors
from doublenine.rules.move import Move
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View


@dataclass(frozen=True)
class Lapsing:
    """A bot that passes over its best move for the likeliest other, one time in `period`."""

    bot: Bot
    seed: Seed
    period: int

    def choose(self, view: View) -> Move:
        best = self.bot.choose(view)
        if len(view.legal_moves()) == 1 or decision_seed(f"{self.seed} lapse", view) % self.period:
            return best
        others = {move: worth for move, worth in priors(view).items() if move is not best}
        return max(others, key=others.__getitem__, default=best)
