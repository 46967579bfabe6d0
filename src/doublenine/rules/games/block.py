"""Block: no drawing, and the lightest hand wins the others' pips less its own."""

from doublenine.rules.game import ByPlayers, Game

BLOCK = Game("block").variant("block", hand_size=ByPlayers({2: 7}, more=5))
