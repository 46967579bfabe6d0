"""Draw: a stuck player draws until a tile fits."""

from doublenine.rules.games.block import BLOCK

DRAW = BLOCK.variant("draw", doubles="line", stuck="draw")
