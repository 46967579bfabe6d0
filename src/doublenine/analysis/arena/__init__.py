"""Two bots on duplicate deals."""

import math
import pickle
import sys
import time
from array import array
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from doublenine import bots
from doublenine.analysis import workers as places
from doublenine.analysis.arena.duplicate import Batch, Game, Outcome, Pairing, play_batch
from doublenine.analysis.arena.faults import FailedBot
from doublenine.analysis.estimate import Estimate, estimate, rate
from doublenine.bots.loading import Spec, name_of
from doublenine.rules.errors import DominoError, quoted
from doublenine.rules.ruleset import Rules, require_rules
from doublenine.rules.shuffle import Seed

__all__ = ["Duel", "Estimate", "FailedBot", "duel"]

MOST_GAMES = 10_000_000
_BATCH_SECONDS = 0.2


@dataclass
class Duel:
    """What a duel found. It is not `complete` if it was stopped early."""

    pairing: Pairing
    complete: bool = False
    _a: "array[float]" = field(default_factory=lambda: array("d"), repr=False)
    _b: "array[float]" = field(default_factory=lambda: array("d"), repr=False)
    _wins: "array[float]" = field(default_factory=lambda: array("d"), repr=False)

    @property
    def deals(self) -> int:
        return len(self._b)

    @property
    def matches(self) -> int:
        return len(self._wins)

    @property
    def margins(self) -> list[float]:
        """For each deal, A's points less the mean of B's seats', over all rotations."""
        return [a - b for a, b in zip(self._a, self._b, strict=False)]

    @property
    def wins(self) -> list[float]:
        """For each match, A's share of the win, over all rotations."""
        return list(self._wins)

    @property
    def margin(self) -> Estimate:
        return estimate(self.margins)

    @property
    def advantage(self) -> Estimate:
        """The margin, with its sign turned where the lowest score wins."""
        mean, interval = self.margin
        return Estimate(-mean if self.pairing.rules.lowest_wins else mean, interval)

    @property
    def points(self) -> tuple[Estimate, Estimate]:
        """A's and B's points a round."""
        return estimate(self._a[: self.deals]), estimate(self._b)

    @property
    def win_rate(self) -> Estimate | None:
        """A's share of the matches. Between equal bots it is one over the number of sides."""
        return rate(self._wins) if self._wins else None

    def as_json(self) -> dict[str, Any]:
        pairing, margin = self.pairing, self.margin
        wins = self.win_rate or Estimate(math.nan, math.nan)
        return {
            "bots": list(pairing.names),
            "game": pairing.rules.game,
            "rules": pairing.rules.options,
            "seed": pairing.seed,
            "effort": pairing.effort,
            "complete": self.complete,
            "deals": self.deals,
            "rotations": len(pairing.rotations),
            "lowest_wins": pairing.rules.lowest_wins,
            "points": [known(side.mean) for side in self.points],
            "points_intervals": [known(side.interval) for side in self.points],
            "margin": known(margin.mean),
            "interval": known(margin.interval),
            "matches": self.matches,
            "win_rate": known(wins.mean),
            "win_rate_interval": known(wins.interval),
        }

    def _add(self, outcome: Outcome) -> None:
        if outcome.game.kind == "match":
            self._wins.append(outcome.a)
        else:
            # Ctrl-C may come between these two, so a deal counts once B has it.
            self._a.append(outcome.a)
            self._b.append(outcome.b)


def duel(
    a: Spec,
    b: Spec,
    rules: Rules,
    *,
    deals: int = 1000,
    matches: int = 0,
    seed: Seed = 0,
    effort: float = 1.0,
    workers: int = 1,
    scheduler: str | None = None,
    seconds: float | None = None,
    progress: Callable[[Duel], object] | None = None,
) -> Duel:
    """Play each deal and each match once for every side that `a` can take against `b`.

    A bot is a name as for `bots.load`, a class, or a function that makes one. Different partners
    are named `one+other`. The result is the same for any `workers` or `scheduler`. After
    `seconds`, or on Ctrl-C, it covers the games up to the first unfinished one. Raises `FailedBot`.
    """
    require_rules(rules)
    result = Duel(Pairing(a, b, rules, seed, effort))
    report = (lambda: progress(result)) if progress else None
    play_duels([result], deals, matches, workers, scheduler, seconds, report)
    return result


def play_duels(
    duels: Sequence[Duel],
    deals: int,
    matches: int,
    workers: int,
    scheduler: str | None,
    seconds: float | None,
    progress: Callable[[], object] | None,
) -> None:
    """Fill in new duels, all on the same workers."""
    _check("deals", deals, 1, MOST_GAMES)
    _check("matches", matches, 0, MOST_GAMES)
    _check("workers", workers, 1, places.MOST_WORKERS)
    pairings = [each.pairing for each in duels]
    # A team that fits no side, or a misspelt name, is refused before any process starts.
    specs = {name_of(spec): spec for pairing in pairings for spec in pairing.specs}
    if workers > 1 and scheduler is None:
        for name, spec in specs.items():
            _check_importable(spec, name)
    deadline = math.inf if seconds is None else time.monotonic() + seconds
    try:
        if scheduler is None:  # A cluster has its own bots.
            for spec in specs.values():
                bots.load(spec, seed=0, effort=pairings[0].effort)
        most = min(workers, deals * len(duels))
        with places.local(most) if scheduler is None else places.cluster(scheduler) as working:
            for batch in _in_order(pairings, _games(deals, matches, len(duels)), working):
                for outcome in batch.outcomes:
                    duels[outcome.game.pairing]._add(outcome)
                if progress:
                    progress()
                if time.monotonic() > deadline:
                    break
    except KeyboardInterrupt:
        pass
    for each in duels:
        each.complete = (each.deals, each.matches) == (deals, matches)


def _games(deals: int, matches: int, pairings: int) -> Iterator[Game]:
    """Matches and pairings are spread among the deals, so that a run cut short has some of each."""
    for number in range(deals):
        yield from (Game("deal", number, pairing) for pairing in range(pairings))
        for match in range(number * matches // deals, (number + 1) * matches // deals):
            yield from (Game("match", match, pairing) for pairing in range(pairings))


def _in_order(
    pairings: Sequence[Pairing], games: Iterator[Game], workers: places.Workers
) -> Iterator[Batch]:
    """Taking results in order keeps quick games from being over-counted in a duel cut short."""
    waiting: deque[Future[Batch]] = deque()
    size, played, spent = 1, 0, 0.0
    while True:
        room = workers.batches()
        for _ in range(room):
            while len(waiting) < room and (some := list(islice(games, size))):
                waiting.append(workers.executor.submit(play_batch, pairings, some))
            if not waiting:
                return
            batch = _result(waiting.popleft())
            played, spent = played + len(batch.outcomes), spent + batch.seconds
            size = max(1, min(played, int(_BATCH_SECONDS * played / (spent or 1e-6))))
            yield batch


def _result(future: Future[Batch]) -> Batch:
    # On Windows, Ctrl-C cannot interrupt a wait that has no end.
    while not future.done():
        try:
            future.exception(timeout=0.5)
        except TimeoutError:
            continue
    return future.result()


def _check_importable(spec: Spec, name: str) -> None:
    # A notebook's classes can be pickled, but no other process can find them.
    is_local = name.startswith("__main__:") and not hasattr(sys.modules["__main__"], "__file__")
    try:
        pickle.dumps(spec)
    except (pickle.PicklingError, AttributeError, TypeError):
        is_local = True
    if is_local:
        raise DominoError("arena.cannot_send", name=name)


def _check(what: str, number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        raise DominoError("arena.range", what=what, value=quoted(number), least=least, most=most)


def known(number: float) -> float | None:
    return number if math.isfinite(number) else None
