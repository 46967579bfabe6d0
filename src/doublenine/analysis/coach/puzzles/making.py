"""Finding puzzles in rounds that the computer plays against itself."""

import random
from collections.abc import Iterator

from doublenine import bots
from doublenine.analysis.coach.puzzles import Puzzle
from doublenine.analysis.coach.verdicts import weigh
from doublenine.analysis.margins import tolerance
from doublenine.bots.search.evidence import Evidence
from doublenine.bots.search.monte_carlo import policy_move
from doublenine.rules.errors import DominoError
from doublenine.rules.move import Move
from doublenine.rules.position import Position
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.shuffle import Seed
from doublenine.rules.view import View

# The best move must lead by this many times the tolerance.
CLEAR = 2.0
_GLANCE = 0.03
_GLANCES_A_ROUND, _TRIES_A_ROUND = 8, 2
_MOST_BARREN_ROUNDS = 200


def puzzles(rules: Rules, count: int, seed: Seed = 0) -> Iterator[Puzzle]:
    """The same seed gives the same puzzles, and a larger `count` only adds to them."""
    number = barren = 0
    while count > 0:
        if puzzle := puzzle_in(rules, f"{seed}/{number}"):
            yield puzzle
            count, barren = count - 1, 0
        elif (barren := barren + 1) == _MOST_BARREN_ROUNDS:
            raise DominoError("study.no_puzzles", rounds=barren)
        number += 1


def puzzle_in(rules: Rules, seed: Seed) -> Puzzle | None:
    """One from the round with this seed, if it has any. Half the time, the hardest."""
    chance = random.Random(f"puzzle {seed}")
    choices = list(_choices(rules, seed))
    chance.shuffle(choices)
    found = [each for round_ in choices[:_GLANCES_A_ROUND] if (each := _promising(round_, seed))]
    if chance.random() < 0.5:
        found.sort(key=lambda puzzle: -puzzle.grade)
    return next(filter(None, map(_confirmed, found[:_TRIES_A_ROUND])), None)


def _choices(rules: Rules, seed: Seed) -> Iterator[Round]:
    round_, player = Round.deal(rules, f"puzzle {seed}"), bots.make("medium")
    while not round_.is_over:
        legal = round_.legal_moves()
        if len(legal) > 1 and len(round_.moves) > 1 and len(round_.hands[round_.turn]) > 1:
            yield round_
        round_ = round_.play(player.choose(round_.view(round_.turn)) if legal[1:] else legal[0])


def _promising(round_: Round, seed: Seed) -> Puzzle | None:
    """Judged without its history, so that the solver is shown all that the coach knew."""
    position = Position.of(round_.view(round_.turn))
    view = position.view()
    evidence, moves = Evidence(view, f"glance {seed}", weighted=False), view.legal_moves()
    evidence.add(moves, _GLANCE)
    best = max(moves, key=lambda move: evidence.mean("points", move).value)
    gaps = [evidence.mean("points", best, move) for move in moves if move is not best]
    if min(gap.value - gap.error for gap in gaps) < CLEAR * tolerance(view.rules):
        return None
    grade = _grade(view, best)
    return Puzzle(str(position), str(best), 0.0, grade) if grade and best.tile else None


def _grade(view: View, best: Move) -> int:
    plain = [bots.make(name, seed=0).choose(view) for name in ("greedy", "medium")]
    return sum(move is not best for move in (*plain, policy_move(view)))


def _confirmed(puzzle: Puzzle) -> Puzzle | None:
    """On deals that had no part in picking it: the very ones that a hint will use."""
    view = Position.parse(puzzle.position).view()
    best, *others = weigh(view).moves
    least = CLEAR * tolerance(view.rules)
    is_clear = all(
        other.verdict == "worse" and other.loss.mean - other.loss.interval / 2 >= least
        for other in others
    )
    if str(best.move) != puzzle.best or best.match_chance is not None or not is_clear:
        return None
    return puzzle._replace(gap=round(min(other.loss.mean for other in others), 1))
