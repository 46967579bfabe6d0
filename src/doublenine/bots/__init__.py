"""Computer players: a view in, a move out. NumPy and Numba load only when a bot first searches."""

from doublenine.bots.bot import Bot, BotError, BotFault, ask
from doublenine.bots.builtin import LEVELS, NAMES, make
from doublenine.bots.loading import load, split_specs
from doublenine.bots.search.compiling import warm_up

__all__ = [
    "LEVELS",
    "NAMES",
    "Bot",
    "BotError",
    "BotFault",
    "ask",
    "load",
    "make",
    "split_specs",
    "warm_up",
]
