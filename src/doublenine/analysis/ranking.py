"""Three or more bots, ranked by duels of each against each on the same deals."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from statistics import fmean
from typing import Any, NamedTuple

from doublenine.analysis.arena import Duel, known, play_duels
from doublenine.analysis.arena.duplicate import Pairing
from doublenine.analysis.estimate import Estimate, estimate, rate
from doublenine.bots.loading import Spec, name_of
from doublenine.rules.errors import DominoError
from doublenine.rules.ruleset import Rules, require_rules
from doublenine.rules.shuffle import Seed

__all__ = ["Ranking", "Standing", "rank"]

MOST_BOTS = 32


class Standing(NamedTuple):
    """`advantage` is over the average opponent, and `lead` over the next bot in the table."""

    bot: str
    advantage: Estimate
    lead: Estimate | None
    win_rate: Estimate | None


@dataclass
class Ranking:
    """`duels` has the duel of the bots with each pair of indexes that was played."""

    bots: tuple[str, ...]
    rules: Rules
    duels: dict[tuple[int, int], Duel]

    @property
    def deals(self) -> int:
        return min(duel.deals for duel in self.duels.values())

    @property
    def matches(self) -> int:
        return min(duel.matches for duel in self.duels.values())

    @property
    def complete(self) -> bool:
        return all(duel.complete for duel in self.duels.values())

    @property
    def table(self) -> list[Standing]:
        """The best first. A deal is one sample, since all duels share its luck."""
        sign = -1 if self.rules.lowest_wins else 1
        everyone = range(len(self.bots))
        margins = [self._means(bot, lambda duel: duel.margins, 0) for bot in everyone]
        ahead = [[sign * margin for margin in own[: self.deals]] for own in margins]
        order = sorted(everyone, key=lambda bot: -sum(ahead[bot]))
        table = []
        for bot, below in zip(order, [*order[1:], None], strict=True):
            wins = self._means(bot, lambda duel: duel.wins, 1)[: self.matches]
            lead = None
            if below is not None:
                lead = estimate([a - b for a, b in zip(ahead[bot], ahead[below], strict=True)])
            table.append(
                Standing(self.bots[bot], estimate(ahead[bot]), lead, rate(wins) if wins else None)
            )
        return table

    def as_json(self) -> dict[str, Any]:
        duels = [duel.as_json() for duel in self.duels.values()]
        shared = ("game", "rules", "seed", "effort", "lowest_wins")
        return {
            "bots": list(self.bots),
            **{key: duels[0][key] for key in shared},
            "complete": self.complete,
            "deals": self.deals,
            "matches": self.matches,
            "ranking": [
                {
                    "rank": place,
                    "bot": row.bot,
                    **_figures("advantage", "interval", row.advantage),
                    **_figures("lead", "lead_interval", row.lead),
                    **_figures("win_rate", "win_rate_interval", row.win_rate),
                }
                for place, row in enumerate(self.table, 1)
            ],
            "duels": duels,
        }

    def _means(
        self, bot: int, samples: Callable[[Duel], Sequence[float]], whole: float
    ) -> list[float]:
        """Game by game, a bot's mean over its opponents. Two sides' samples add up to `whole`."""
        against = [
            samples(self.duels[bot, other])
            if (bot, other) in self.duels
            else [whole - sample for sample in samples(self.duels[other, bot])]
            for other in range(len(self.bots))
            if other != bot
        ]
        return [fmean(game) for game in zip(*against, strict=False)]


def rank(
    bots: Sequence[Spec],
    rules: Rules,
    *,
    deals: int = 1000,
    matches: int = 0,
    seed: Seed = 0,
    effort: float = 1.0,
    workers: int = 1,
    scheduler: str | None = None,
    seconds: float | None = None,
    progress: Callable[[Ranking], object] | None = None,
) -> Ranking:
    """Play `duel` between every two of the bots, deal by deal. Its arguments mean the same."""
    require_rules(rules)
    specs = (bots,) if isinstance(bots, str) or callable(bots) else tuple(bots)
    names = tuple(map(name_of, specs))
    if not 2 <= len(names) <= MOST_BOTS:
        raise DominoError("arena.range", what="bots", value=len(names), least=2, most=MOST_BOTS)
    # With more than two sides, one A among Bs is not the mirror of one B among As.
    pairs = (combinations if len(rules.sides) == 2 else permutations)(range(len(names)), 2)
    duels = {(a, b): Duel(Pairing(specs[a], specs[b], rules, seed, effort)) for a, b in pairs}
    result = Ranking(names, rules, duels)
    report = (lambda: progress(result)) if progress else None
    play_duels(list(duels.values()), deals, matches, workers, scheduler, seconds, report)
    return result


def _figures(mean: str, interval: str, found: Estimate | None) -> dict[str, float | None]:
    if found is None:
        return {mean: None, interval: None}
    return {mean: known(found.mean), interval: known(found.interval)}
