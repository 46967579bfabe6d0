"""What an arena's worker does: play a deal or a match once for each place that A can sit in."""

import hashlib
import random
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

from doublenine import bots
from doublenine.analysis.arena.faults import FailedBot
from doublenine.analysis.arena.teams import seatings
from doublenine.analysis.margins import split_points
from doublenine.bots.loading import Spec, name_of
from doublenine.rules.match import Match
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.shuffle import Seed

# The threads of a cluster's worker share Python's `random`, and whatever else the bots keep.
_one_at_a_time = threading.RLock()


class Game(NamedTuple):
    """One duplicate deal or match. Its outcome depends on nothing but this and the `Pairing`."""

    kind: Literal["deal", "match"]
    number: int
    pairing: int = 0
    """Which of a batch's pairings plays it."""


class Outcome(NamedTuple):
    """A's and B's points in a deal, or their shares of the win in a match, over all rotations."""

    game: Game
    a: float
    b: float


class Batch(NamedTuple):
    outcomes: list[Outcome]
    seconds: float


class Rotation(NamedTuple):
    """The seats of A, and the bot in every seat."""

    side: tuple[int, ...]
    specs: tuple[Spec, ...]


@dataclass(frozen=True)
class Pairing:
    """Bot `a` takes one side, and `b` every other seat."""

    a: Spec
    b: Spec
    rules: Rules
    seed: Seed
    effort: float

    @property
    def names(self) -> tuple[str, str]:
        return name_of(self.a), name_of(self.b)

    @cached_property
    def rotations(self) -> list[Rotation]:
        """A on each side, with each team of different partners each way round."""
        sides = self.rules.sides
        rotations = []
        for side in sides:
            for own, other in product(seatings(self.a, len(side)), seatings(self.b, len(side))):
                specs = {
                    seat: spec
                    for each in sides
                    for seat, spec in zip(each, own if each == side else other, strict=True)
                }
                rotations.append(Rotation(side, tuple(specs[seat] for seat in sorted(specs))))
        return rotations

    @property
    def specs(self) -> tuple[Spec, ...]:
        return self.rotations[0].specs

    def play(self, game: Game) -> Outcome:
        rules, seed = self.rules, f"{self.seed}/{game.kind}/{game.number}"
        # So that a bot which draws on the global generator plays the same on any worker.
        random.seed(_bot_seed(seed, "global"))
        first = Round.deal(rules, seed) if game.kind == "deal" else Round.deal(rules, f"{seed}/0")
        a = b = 0.0
        for side, specs in self.rotations:
            table = _Table(self, side, specs, seed)
            match = table.finish_round(Match(rules, table.names, (first,), seed))
            points: Sequence[float] = match.totals
            if game.kind == "match":
                while not match.is_over:
                    match = table.finish_round(match.next_round())
                share = len(side) / len(match.winners)
                points = [share * (seat in match.winners) for seat in range(rules.players)]
            own, others = split_points(rules, points, side[0])
            a, b = a + own, b + others
        return Outcome(game, a / len(self.rotations), b / len(self.rotations))


def play_batch(pairings: Sequence[Pairing], games: Sequence[Game]) -> Batch:
    with _one_at_a_time:
        started, callers_state = time.perf_counter(), random.getstate()
        try:
            outcomes = [pairings[game.pairing].play(game) for game in games]
            return Batch(outcomes, time.perf_counter() - started)
        finally:
            random.setstate(callers_state)


class _Table:
    """New bots for every seat, so that none can remember a hand from another rotation."""

    def __init__(
        self, pairing: Pairing, side: tuple[int, ...], specs: tuple[Spec, ...], seed: str
    ) -> None:
        letters = ["A" if seat in side else "B" for seat in range(pairing.rules.players)]
        self.names = tuple(f"{letter}{seat + 1}" for seat, letter in enumerate(letters))
        self.specs = specs
        self.seeds = [_bot_seed(seed, name) for name in self.names]
        self.effort = pairing.effort
        self.players = [
            bots.load(spec, seed=own, effort=self.effort)
            for spec, own in zip(self.specs, self.seeds, strict=True)
        ]
        # These remember nothing, so they need not be shown a forced move.
        self.built_in = [type(bot).__module__.startswith("doublenine.") for bot in self.players]

    def finish_round(self, match: Match) -> Match:
        round_, earlier = match.round, match.rounds[:-1]
        while not round_.is_over:
            seat, legal = round_.turn, round_.legal_moves()
            if len(legal) == 1 and self.built_in[seat]:
                round_ = round_.play(legal[0])
                continue
            try:
                round_ = round_.play(bots.ask(self.players[seat], round_.view(seat)))
            except bots.BotFault as fault:
                reached = Match(match.rules, match.players, (*earlier, round_))
                names, seed = list(map(name_of, self.specs)), self.seeds[seat]
                raise FailedBot.of(fault, reached, names, seed, self.effort) from None
        return Match(match.rules, match.players, (*earlier, round_), match.seed)


def _bot_seed(deal_seed: str, name: str) -> int:
    """32 bits, which any generator takes, and from which the deal's seed cannot be read."""
    return int.from_bytes(hashlib.sha256(f"bot {name} {deal_seed}".encode()).digest()[:4])
