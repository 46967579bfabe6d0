"""The bots that come with the package, by name."""

import secrets
from collections.abc import Callable

from doublenine.bots.bot import Bot, BotError
from doublenine.bots.instinct import Instinct
from doublenine.bots.searcher import Searcher
from doublenine.bots.simple import Easy, Greedy, Heaviest, Random
from doublenine.rules.errors import quoted, suggestion
from doublenine.rules.shuffle import Seed

MOST_EFFORT = 100
HARD_EFFORT = 0.01

# Each takes a seed and an effort.
_MAKERS: dict[str, Callable[[Seed, float], Bot]] = {
    "random": lambda seed, effort: Random(seed),
    "heaviest": lambda seed, effort: Heaviest(),
    "greedy": lambda seed, effort: Greedy(),
    "easy": lambda seed, effort: Easy(seed),
    "medium": lambda seed, effort: Instinct(attentive=False),
    "hard": lambda seed, effort: Searcher(seed, effort * HARD_EFFORT, expert=False),
    "expert": lambda seed, effort: Searcher(seed, effort, expert=True),
}
NAMES = tuple(_MAKERS)
LEVELS = NAMES[NAMES.index("easy") :]
SEARCHERS = ("hard", "expert")


def make(name: str, *, seed: Seed | None = None, effort: float = 1.0) -> Bot:
    """A built-in bot. Nothing is imported by name, so the name may come from anybody.

    With a `seed`, the moves depend only on it, the `effort` and the view.
    """
    key = name.strip().lower()
    if key not in _MAKERS:
        raise BotError("bots.unknown", name=quoted(name), hint=suggestion(key, NAMES))
    chosen = secrets.randbits(63) if seed is None else seed
    return _MAKERS[key](chosen, checked_effort(effort))


def checked_effort(effort: object) -> float:
    if not isinstance(effort, int | float) or not 0 < effort <= MOST_EFFORT:
        raise BotError("bots.bad_effort", effort=quoted(effort), most=MOST_EFFORT)
    return effort
