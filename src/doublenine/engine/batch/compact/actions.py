"""Version 1 of the public numbering of moves. Trained models depend on it, so it never changes.

Action 94 lays 9-4 with its 9 touching; 194 lays it on the side of a double and 294 on the tip of
a spinner, where those differ in effect from a plain end. Then come pass, draw and partner.
"""

from doublenine.engine.arrays import ints
from doublenine.engine.kernel.compact.moves import (
    DRAW_CODE,
    NO_MOVE,
    PARTNER_CODE,
    PASS_CODE,
    laying,
)
from doublenine.engine.kernel.compact.tiles import NUMBERS
from doublenine.engine.kernel.words import PLAIN, SIDE, TIP
from doublenine.rules.tile import Tile

MOVE_OF_ACTION = ints(
    [
        *(
            laying(Tile(joins, shows).index, joins < shows, kind)
            for kind in (PLAIN, SIDE, TIP)
            for joins in range(NUMBERS)
            for shows in range(NUMBERS)
        ),
        PASS_CODE,
        DRAW_CODE,
        PARTNER_CODE,
    ]
)
ACTIONS = len(MOVE_OF_ACTION)
ACTION_OF_MOVE = ints([NO_MOVE] * (PARTNER_CODE + 1))
ACTION_OF_MOVE[MOVE_OF_ACTION] = range(ACTIONS)
