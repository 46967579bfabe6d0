"""Rounds until the target."""

import secrets
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from doublenine.rules import driver
from doublenine.rules.deal import check_seed
from doublenine.rules.errors import InvalidDeal, require
from doublenine.rules.move import Move
from doublenine.rules.position import Position
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules, require_rules
from doublenine.rules.shuffle import Seed


@dataclass(frozen=True, slots=True, repr=False)
class Match:
    """The players' names and their rounds so far. Make one with `new`.

    Round `n` is dealt from the seed `f"{seed}/{n}"`. Without a seed, each round gets a fresh
    one from the operating system.
    """

    rules: Rules
    players: tuple[str, ...]
    rounds: tuple[Round, ...]
    seed: Seed | None = None

    def __post_init__(self) -> None:
        if self.seed is not None:
            check_seed(self.seed)

    @classmethod
    def new(cls, rules: Rules, players: Sequence[str], seed: Seed | None = None) -> "Match":
        """A match with its first round dealt."""
        return cls(rules, _names(rules, players), (Round.deal(rules, _round_seed(seed, 0)),), seed)

    @classmethod
    def from_position(
        cls, position: Position, players: Sequence[str], seed: Seed | None = None
    ) -> "Match":
        """A match that is taken up from a position in which every hand is known."""
        require("position", position, Position)
        return cls(position.rules, _names(position.rules, players), (position.round(),), seed)

    @property
    def round(self) -> Round:
        """The round being played, or the last one."""
        return self.rounds[-1]

    @property
    def totals(self) -> tuple[int, ...]:
        return self.round.totals

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won the match; none, until it is over."""
        return driver.winners(self.round)

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    def play(self, move: Move | str) -> "Match":
        """The match after a move in its current round."""
        return replace(self, rounds=(*self.rounds[:-1], self.round.play(move)))

    def next_round(self) -> "Match":
        """The match with another round dealt."""
        dealt = driver.next_deal(
            self.rules, self.round, _round_seed(self.seed, self.round.number + 1)
        )
        return replace(self, rounds=(*self.rounds, dealt))

    def __repr__(self) -> str:
        score = ", ".join(f"{n} {t}" for n, t in zip(self.players, self.totals, strict=True))
        state = "over" if self.is_over else f"round {self.round.number + 1}"
        return f"<Match of {self.rules.game}, {state}: {score}>"


def _names(rules: Rules, players: Sequence[str]) -> tuple[str, ...]:
    require_rules(rules)
    if isinstance(players, int):
        raise InvalidDeal("match.names")
    require("players", players, Collection)
    if isinstance(players, str) or len(players) != rules.players:
        given = 1 if isinstance(players, str) else len(players)
        raise InvalidDeal("match.players", players=rules.players, count=given)
    return tuple(players)


def _round_seed(seed: Seed | None, number: int) -> str:
    return secrets.token_hex() if seed is None else f"{seed}/{number}"
