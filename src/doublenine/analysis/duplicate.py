"""What an arena's worker does: play a deal or a match once for each place that A can sit in."""

import hashlib
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from doublenine import bots
from doublenine.analysis.faults import FailedBot
from doublenine.analysis.margins import split_points
from doublenine.rules.match import Match
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.shuffle import Seed


class Game(NamedTuple):
    """One duplicate deal or match. Its outcome depends on nothing but this and the `Pairing`."""

    kind: Literal["deal", "match"]
    number: int


class Outcome(NamedTuple):
    """A's and B's points in a deal, or their shares of the win in a match, over all rotations."""

    kind: Literal["deal", "match"]
    a: float
    b: float


class Batch(NamedTuple):
    outcomes: list[Outcome]
    seconds: float


@dataclass(frozen=True)
class Pairing:
    """Bot `a` takes one side, and `b` every other seat."""

    a: str
    b: str
    rules: Rules
    seed: Seed
    effort: float

    def play_batch(self, games: Sequence[Game]) -> Batch:
        started, callers_state = time.perf_counter(), random.getstate()
        try:
            return Batch([self.play(game) for game in games], time.perf_counter() - started)
        finally:
            random.setstate(callers_state)

    def play(self, game: Game) -> Outcome:
        rules, seed = self.rules, f"{self.seed}/{game.kind}/{game.number}"
        # So that a bot which draws on the global generator plays the same on any worker.
        random.seed(_bot_seed(seed, "global"))
        first = Round.deal(rules, seed) if game.kind == "deal" else Round.deal(rules, f"{seed}/0")
        a = b = 0.0
        for side in rules.sides:
            table = _Table(self, side, seed)
            match = table.finish_round(Match(rules, table.names, (first,), seed))
            points: Sequence[float] = match.totals
            if game.kind == "match":
                while not match.is_over:
                    match = table.finish_round(match.next_round())
                share = len(side) / len(match.winners)
                points = [share * (seat in match.winners) for seat in range(rules.players)]
            own, others = split_points(rules, points, side[0])
            a, b = a + own, b + others
        return Outcome(game.kind, a / len(rules.sides), b / len(rules.sides))


class _Table:
    """New bots for every seat, so that none can remember a hand from another rotation."""

    def __init__(self, pairing: Pairing, side: tuple[int, ...], seed: str) -> None:
        letters = ["A" if seat in side else "B" for seat in range(pairing.rules.players)]
        self.names = tuple(f"{letter}{seat + 1}" for seat, letter in enumerate(letters))
        self.specs = [pairing.a if letter == "A" else pairing.b for letter in letters]
        self.seeds = [_bot_seed(seed, name) for name in self.names]
        self.effort = pairing.effort
        self.players = [
            bots.load(spec, seed=own, effort=self.effort)
            for spec, own in zip(self.specs, self.seeds, strict=True)
        ]

    def finish_round(self, match: Match) -> Match:
        round_, earlier = match.round, match.rounds[:-1]
        while not round_.is_over:
            seat = round_.turn
            try:
                round_ = round_.play(bots.ask(self.players[seat], round_.view(seat)))
            except bots.BotFault as fault:
                reached = Match(match.rules, match.players, (*earlier, round_))
                seed = self.seeds[seat]
                raise FailedBot.of(fault, reached, self.specs, seed, self.effort) from None
        return Match(match.rules, match.players, (*earlier, round_), match.seed)


def _bot_seed(deal_seed: str, name: str) -> int:
    """32 bits, which any generator takes, and from which the deal's seed cannot be read."""
    return int.from_bytes(hashlib.sha256(f"bot {name} {deal_seed}".encode()).digest()[:4])
