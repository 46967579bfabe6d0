"""Which rules the kernel can play. Loads no compiled code."""

from doublenine.messages import Message
from doublenine.rules.counting import ends_add_up
from doublenine.rules.errors import InvalidRules
from doublenine.rules.fitting import same_number
from doublenine.rules.openings import Opening
from doublenine.rules.options import OPTIONS
from doublenine.rules.ruleset import Rules, require_rules
from doublenine.rules.scoring import Scoring
from doublenine.rules.turns import in_order

# A hand is the bits of one 64-bit word.
_LARGEST_SET = 9
# The options that the kernel plays. Any other must be at its default.
SUPPORTED = frozenset(
    {
        *("players", "set", "hand_size", "target", "rounds", "partners", "doubles"),
        *("first_lead", "later_leads", "no_double", "stuck", "reserve", "scoring", "blocked"),
        *("tie", "multiple", "redeal_doubles", "capicu", "chuchazo"),
    }
)
# Of an option that is one of several words, it plays only those that it has been taught.
_WORDS = {
    "doubles": ("fork", "line", "spinner", "spinners"),
    "first_lead": ("highest", "lowest", "lot"),
    "later_leads": ("same", "winner", "rotate"),
    "no_double": ("heaviest", "redeal"),
    "stuck": ("pass", "draw", "draw-one"),
    "scoring": ("net", "gross", "each", "all"),
    "blocked": ("lightest-hand", "lightest-side"),
    "tie": ("nobody", "lightest-tile", "leader"),
}


def covers(rules: Rules) -> bool:
    """Whether the kernel plays these rules."""
    return _obstacle(rules) is None


def require_covered(rules: Rules) -> None:
    if obstacle := _obstacle(rules):
        raise InvalidRules("engine.not_covered", obstacle=obstacle)


def _obstacle(rules: Rules) -> Message | None:
    require_rules(rules)
    game = rules.policies
    counted = game.count is ends_add_up
    known_policies = (
        game.fit is same_number
        and game.doubles is None
        and type(game.opening) is Opening
        and game.turns is in_order
        and (counted or game.count is None)
        and game.scoring == Scoring(rounded=counted)
        and not (counted and (rules.doubles == "fork" or rules.capicu or rules.chuchazo))
    )
    if not known_policies:
        return game.title
    if rules.set > _LARGEST_SET:
        return Message("engine.large_set")
    for name, option in OPTIONS.items():
        value = getattr(rules, name)
        taught = name in SUPPORTED and value in _WORDS.get(name, (value,))
        if not taught and value != option.default:
            return Message("engine.option", option=name, value=value)
    return None
