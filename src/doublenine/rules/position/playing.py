"""Moves from a position in which some hands are hidden."""

from typing import TYPE_CHECKING

from doublenine.rules.errors import IllegalMove
from doublenine.rules.move import DRAW, Move
from doublenine.rules.position.filling import Holds, going_on, sought_double
from doublenine.rules.position.lacks import outranking
from doublenine.rules.round import Round
from doublenine.rules.tile import Tile, mask_of

if TYPE_CHECKING:
    from doublenine.rules.position.position import Position


def possible_moves(at: "Position") -> tuple[Move, ...]:
    """Every move that the hidden hand on turn could make, in one deal or another."""
    start, moves = at.start, list[Move]()
    offered = start.phase.reach(start.front, at.turn, 0).fits
    for tile in at.unseen:
        if tile.bit & offered and (round_ := going_on(at, *shown_by(at, Move(*tile)))):
            moves += [move for move in round_.legal_moves() if move.tile is tile]
    stuck = start.phase.stuck(at.boneyard_size)
    may_be_stuck = going_on(at, *shown_by(at, stuck)) is not None
    return tuple(dict.fromkeys([*moves, *start.phase.extras, *[stuck] * may_be_stuck]))


def shown_by(at: "Position", move: Move) -> tuple[list[int], Holds]:
    """What the seats lack and hold, given that the one on turn makes this move."""
    start, lacks = at.start, list(at.start.lacks)
    if at.hands[at.turn] is not None:
        return lacks, []
    if move.tile is None:
        lacks[at.turn] |= start.phase.lacked(move, start.phase.reach(start.front, at.turn, 0))
        return lacks, []
    better = 0 if at.table.tiles else outranking(at.rules, at.number, move.tile.bit)
    is_outranked = any(mask_of(hand or ()) & better for hand in at.hands)
    return [mask | better for mask in lacks], [(at.turn, 0 if is_outranked else move.tile.bit)]


def played(at: "Position", move: Move, drawn: Tile | None) -> Round:
    """A filling after the move; or before it, if the move shows that the round was blocked."""
    next_draw = _next_draw(at, drawn) if move is DRAW else -1
    after = going_on(at, *shown_by(at, move), move, next_draw)
    if after is None and drawn and move is DRAW:
        raise IllegalMove("position.cannot_draw", tile=drawn)
    if after is None:
        code = "position.cannot_hold" if move.tile else "position.cannot_be_stuck"
        raise IllegalMove(code, seat=at.turn, move=move)
    return after


def _next_draw(at: "Position", drawn: Tile | None) -> int:
    """The mask of what a draw may give. A sought double is not found unless that is said."""
    if drawn:
        return drawn.bit
    if at.hands[at.turn] is not None and DRAW in at.legal_moves():
        raise IllegalMove("position.say_drawn")
    sought = sought_double(at)
    return ~sought.bit if sought and at.boneyard_size > 1 else -1
