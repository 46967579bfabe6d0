"""What a player reads off the position before choosing a tile."""

from collections.abc import Iterable
from functools import lru_cache

from doublenine.rules.legality.choices import find_end
from doublenine.rules.legality.frontier import Step, lay, step_of
from doublenine.rules.move import Move
from doublenine.rules.policies.fitting import Answers
from doublenine.rules.tile import Tile, mask_of
from doublenine.rules.view import View

# A big hand has more trains than could ever be tried, and one of the first is good enough.
_MOST_TRIES = 1500


Laid = dict[Move, Step]


def steps(view: View) -> Laid:
    """What each legal move that lays a tile does to the ends."""
    hand = mask_of(view.hand)
    reach = view.phase.reach(view.front, view.turn, hand)
    known = reach.steps
    return {
        move: lay(view.front, find_end(move, move.tile, reach, view.table, hand)[1], move)
        if move.named
        else known.get(move) or step_of(reach, move)
        for move in view.legal_moves()
        if move.tile
    }


def winning_move(view: View) -> Move | None:
    """The move whose points win the match on the spot; of several, the one that scores most."""
    rules = view.rules
    if not rules.count or rules.target is None or rules.lowest_wins:
        return None
    scores = {move: step.points for move, step in steps(view).items()}
    top = max(scores, key=scores.__getitem__, default=None)
    return top if top and view.totals[view.turn] + scores[top] >= rules.target else None


def heaviest(moves: Iterable[Move]) -> Move:
    return max(moves, key=weight)


def weight(move: Move) -> tuple[int, int]:
    """Of two equally heavy moves, the one that leaves the higher number showing counts as more."""
    return move.joins + move.shows, move.shows


def own_train(view: View) -> tuple[Move, ...]:
    """The longest run of tiles that the seat could add to its train, if the game has trains."""
    for spot in view.front.spots:
        if spot.train == view.turn:
            return longest_train(view.front.answers, spot.number, mask_of(view.hand))
    return ()


@lru_cache(maxsize=4096)
def longest_train(answers: tuple[Answers, ...], number: int, hand: int) -> tuple[Move, ...]:
    """The most tiles of a hand that join one after another to an end; of those, the heaviest."""
    best, best_size = tuple[Move, ...](), (0, 0)
    waiting = [(best, number, hand, 0)]
    for _ in range(_MOST_TRIES):
        if not waiting:
            break
        train, end, left, pips = waiting.pop()
        if (len(train), pips) > best_size:
            best, best_size = train, (len(train), pips)
        moves = answers[end].among(left & answers[end].mask)
        # A double that is skipped can only make a train shorter.
        for move in [move for move in moves if move.shows == end] or moves:
            tile = Tile(move.joins, move.shows)
            waiting.append(((*train, move), move.shows, left ^ tile.bit, pips + tile.pips))
    return best
