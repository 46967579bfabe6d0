"""Moves as small integers.

A move that lays a tile has five bits each for the half that shows and the half that joins, and
above them its place: the kind of end, or the train, or in Matador the number of the end.
"""

from doublenine.engine.jit import inline

PASS_CODE, DRAW_CODE, PARTNER_CODE, DONE_CODE = range(1 << 15, (1 << 15) + 4)
NO_MOVE = -1


@inline
def laying(place: int, joins: int, shows: int) -> int:
    return place << 10 | joins << 5 | shows


@inline
def place_of(move: int) -> int:
    return move >> 10


@inline
def joins_of(move: int) -> int:
    return move >> 5 & 31


@inline
def shows_of(move: int) -> int:
    return move & 31
