"""Which back end plays which rules. Loads no compiled code."""

from functools import lru_cache
from typing import Literal

from doublenine.messages import Message
from doublenine.rules.errors import InvalidRules
from doublenine.rules.game import Game
from doublenine.rules.games.bergen import BERGEN
from doublenine.rules.games.block import BLOCK
from doublenine.rules.games.chicken_foot import CHICKEN_FOOT
from doublenine.rules.games.cuban import CUBAN
from doublenine.rules.games.cyprus import CYPRUS
from doublenine.rules.games.fives import FIVES
from doublenine.rules.games.matador import MATADOR
from doublenine.rules.games.mexican_train import MEXICAN_TRAIN
from doublenine.rules.options import OPTIONS
from doublenine.rules.ruleset import Rules, require_rules

Kernel = Literal["compact", "general"]

# The options that the kernels play. Any other must be at its default.
SUPPORTED = frozenset(
    {
        *("players", "set", "hand_size", "target", "rounds", "partners", "doubles", "arms"),
        *("first_lead", "later_leads", "no_double", "stuck", "reserve", "scoring", "blocked"),
        *("tie", "multiple", "redeal_doubles", "capicu", "capicu_doubles", "chuchazo"),
        *("opening_bonus", "opening_bonus_mixed", "pass_bonus", "bonus_can_win", "round_bonuses"),
        *("opening_chain", "free_after_double", "double_blank", "out_bonus", "keep_matadors"),
    }
)
# Of an option that is one of several words, they play only those that they have been taught.
_WORDS = {
    "doubles": ("fork", "line", "spinner", "spinners"),
    "first_lead": ("highest", "lowest", "lot"),
    "later_leads": ("same", "winner", "rotate"),
    "no_double": ("heaviest", "redeal", "draw", "next"),
    "stuck": ("pass", "draw", "draw-one"),
    "scoring": ("net", "gross", "each", "all"),
    "blocked": ("lightest-hand", "lightest-side", "blocker"),
    "tie": ("nobody", "lightest-tile", "leader", "blocker"),
}
# The kernels restate these games' policies. A variant may have any table and set, but its other
# options must be ones that the game itself can have, since only those are held to the library.
_PLAIN, _COUNTED = (BLOCK, CUBAN), (FIVES,)
_OTHERS = (MEXICAN_TRAIN, CHICKEN_FOOT, CYPRUS, MATADOR, BERGEN)
_FREE = ("players", "set", "hand_size", "target", "rounds", "redeal_doubles")
# A hand of the compact kernel is the bits of one 64-bit word.
_LARGEST_COMPACT_SET = 9
_MOST_SEATS = 12


def back_end(rules: Rules) -> Kernel | Literal["library"]:
    """What plays these rules: one of the two kernels, or else the rules library."""
    require_rules(rules)
    found = _choose(rules)
    return "library" if isinstance(found, Message) else found


def covers(rules: Rules) -> bool:
    """Whether these rules run compiled."""
    return back_end(rules) != "library"


def kernel_for(rules: Rules) -> Kernel:
    """The back end, for work that the library is too slow for."""
    require_rules(rules)
    if isinstance(found := _choose(rules), Message):
        raise InvalidRules("engine.not_covered", obstacle=found)
    return found


@lru_cache(maxsize=256)
def _choose(rules: Rules) -> Kernel | Message:
    """The kernel, or what stands in the way."""
    game, models = rules.policies, (*_PLAIN, *_COUNTED, *_OTHERS)
    model = next((model for model in models if model.way_of_play == game.way_of_play), None)
    if model is None:
        return game.title
    for name, option in OPTIONS.items():
        value = getattr(rules, name)
        taught = name in SUPPORTED and value in _WORDS.get(name, (value,))
        if not (taught and _may_have(model, name, value)) and value != option.default:
            return Message("engine.option", option=name, value=value)
    if rules.players > _MOST_SEATS:
        return Message("engine.option", option="players", value=rules.players)
    if (rules.count and rules.doubles == "fork") or (model is MATADOR and rules.doubles != "line"):
        return Message("engine.option", option="doubles", value=rules.doubles)
    fits = rules.set <= _LARGEST_COMPACT_SET and not rules.arms
    return "compact" if fits and model not in _OTHERS else "general"


def _may_have(model: Game, name: str, value: object) -> bool:
    model = CUBAN if model in _PLAIN else model
    if name in _FREE or value == model.defaults.get(name):
        return True
    return name in model.accepts and value in model.choices.get(name, (value,))
