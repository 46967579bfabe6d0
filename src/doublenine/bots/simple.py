"""Bots that do not look ahead."""

from dataclasses import dataclass

from doublenine.bots.bot import choices, decision_seed
from doublenine.bots.tactics import heaviest, own_train, steps, weight
from doublenine.rules.move import Move
from doublenine.rules.policies.trains import on_trains
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View


@dataclass(frozen=True)
class Random:
    """Any legal move."""

    seed: Seed

    def choose(self, view: View) -> Move:
        moves = choices(view)
        return moves[decision_seed(self.seed, view) % len(moves) if len(moves) > 1 else 0]


@dataclass(frozen=True)
class Heaviest:
    """The heaviest tile that fits. It picks among ends as `engine.simulate` does."""

    def choose(self, view: View) -> Move:
        best = heaviest(moves := choices(view))
        tied = [move for move in moves if weight(move) == weight(best)]
        if len(tied) == 1 or best.train is not None or not best.tile:
            return best
        laid = steps(view)

        def place(move: Move) -> tuple[bool, bool, int]:
            number, kind, _ = view.front.effect(laid[move].closed or 0)
            return kind == "tip", kind != "plain", number

        return min(tied, key=place)


@dataclass(frozen=True)
class Greedy:
    """A sensible beginner: the most points now, or the longest train, or the heaviest tile."""

    def choose(self, view: View) -> Move:
        moves = choices(view)
        if len(moves) == 1:
            return moves[0]
        if not view.rules.count and view.rules.policies.turns is not on_trains:
            return heaviest(moves)
        train, laid = own_train(view), steps(view)
        kept = {move.tile for move in train}

        def appeal(move: Move) -> tuple[int, bool, bool, tuple[int, int]]:
            points, end = laid[move].points, laid[move].joined
            on_own_train = end is not None and end.train == view.turn
            starts_train = on_own_train and bool(train) and move.tile is train[0].tile
            return points, starts_train, move.tile not in kept, weight(move)

        return max(laid, key=appeal)


@dataclass(frozen=True)
class Easy:
    """A beginner whose mind wanders: every third move, on average, is made at random."""

    seed: Seed

    def choose(self, view: View) -> Move:
        moves = choices(view)
        rank, attention = divmod(decision_seed(self.seed, view), 3)
        tiles = [move for move in moves if move.tile] or moves
        return Greedy().choose(view) if attention else tiles[rank % len(tiles)]
