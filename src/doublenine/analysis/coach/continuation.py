"""How play may well go on from a position: each seat's likeliest move in turn."""

from collections import Counter
from typing import NamedTuple

from doublenine.bots.instinct import Instinct
from doublenine.bots.search.monte_carlo import policy_move
from doublenine.engine import inference
from doublenine.rules.move import DRAW, Move
from doublenine.rules.position import Position

_DEALS = 120
_MOST_TURNS, _MOST_MOVES = 5, 16


class Ply(NamedTuple):
    """A move and the position `after` it. A hidden hand makes it in this `share` of the deals."""

    move: Move
    share: float | None
    after: Position


def continuation(position: Position, move: Move | None = None) -> list[Ply]:
    """From a move, or the likeliest, until the known hand has played again or has to draw."""
    plies, at, turns = list[Ply](), position, 0
    while turns < _MOST_TURNS and len(plies) < _MOST_MOVES and not at.is_over:
        made, share = (move, None) if move and not plies else _likeliest(at)
        is_known = at.hands[at.turn] is not None
        if made is DRAW and is_known:
            break
        at = at.play(made)
        plies.append(Ply(made, share, at))
        if turns and is_known:
            break
        turns += made is not DRAW and not is_known
    return plies


def _likeliest(position: Position) -> tuple[Move, float | None]:
    """A seat that can usually play is shown playing, though no one tile is as likely as a pass."""
    if position.hands[position.turn] is not None:
        return policy_move(position.view(position.turn)), None
    view, player = position.view(), Instinct()
    worlds = inference.supposed(view, inference.sample_decks(view, _DEALS, 0))
    made = [player.choose(world.view(world.turn)) for world in worlds]
    lays = Counter(move for move in made if move.tile)
    move, times = (lays if 2 * lays.total() > len(made) else Counter(made)).most_common(1)[0]
    return move, times / len(made)
