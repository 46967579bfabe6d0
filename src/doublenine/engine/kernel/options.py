"""From the library's rules to the numbers that both kernels read. Plain Python."""

from collections.abc import Sequence

from doublenine.engine.kernel import words
from doublenine.rules.move import PARTNER
from doublenine.rules.policies.counting import ends_add_up
from doublenine.rules.policies.ends import COVERED, FOOT
from doublenine.rules.policies.turns import Phase
from doublenine.rules.ruleset import Rules
from doublenine.rules.standing import reached_target
from doublenine.rules.table import End, Table
from doublenine.rules.tile import mask_of
from doublenine.rules.view import View

# A target that is further off cannot be reached within one round.
MOST_POINTS = (1 << 15) - 1
ENDINGS = {"out": words.OUT, "blocked": words.BLOCKED, "target": words.TARGET}

_DOUBLES = {
    "fork": words.FORK,
    "line": words.LINE,
    "spinner": words.SPINNER,
    "spinners": words.SPINNERS,
    FOOT: words.FOOT,
    COVERED: words.COVERED,
}
# The general kernel takes the order of the tiles from the library, so "next" is one more order.
_LEADS = {
    "highest": words.HIGHEST_LEADS,
    "next": words.HIGHEST_LEADS,
    "lowest": words.LOWEST_LEADS,
    "double": words.DOUBLE_LEADS,
}
_STUCK = {"pass": words.NEVER_DRAW, "draw": words.DRAW_UNTIL_FIT, "draw-one": words.DRAW_ONE}
_SCORING = {"net": words.NET, "gross": words.GROSS, "each": words.EACH, "all": words.ALL}
_BLOCKED = {
    "lightest-hand": words.LIGHTEST_HAND,
    "lightest-side": words.LIGHTEST_SIDE,
    "blocker": words.BLOCKER_OR_NEXT,
}
_TIES = {
    "nobody": words.NOBODY_WINS,
    "lightest-tile": words.LIGHTEST_TILE_WINS,
    "leader": words.LEADER_WINS,
    "blocker": words.BLOCKER_WINS,
}


def coded_options(rules: Rules, number: int, leader: int | None) -> dict[str, int]:
    """The options of round `number`, by the kernels' names for them."""
    lead = _LEADS.get(rules.lead_rule(number), words.ANY_LEADS)
    to_the_pair = rules.partners and rules.policies.opening.to_the_pair
    by_blocker = "blocker" in (rules.blocked, rules.tie)
    return {
        "players": rules.players,
        "partners": rules.partners,
        "hand_size": rules.hand_size,
        "doubles": _DOUBLES[rules.policies.doubles or rules.doubles],
        "lead": lead,
        "leader": words.NO_SEAT if leader is None else leader,
        "may_hand_over": lead == words.ANY_LEADS and to_the_pair,
        "needs_double": rules.needs_double(number),
        "redeal_doubles": rules.redeal_doubles,
        "stuck": _STUCK[rules.stuck],
        "reserve": rules.reserve,
        "multiple": rules.multiple if rules.policies.count is ends_add_up else 0,
        "scoring": _SCORING[rules.scoring],
        "blocked": _BLOCKED[rules.blocked],
        "tie": _TIES[rules.tie],
        "capicu": rules.capicu,
        "capicu_doubles": rules.capicu_doubles,
        "chuchazo": rules.chuchazo,
        "round_bonus": rules.round_bonus(number),
        "opening_bonus": rules.opening_bonus,
        "opening_bonus_mixed": rules.opening_bonus_mixed,
        "pass_bonus": rules.pass_bonus,
        "bonus_can_win": rules.bonus_can_win,
        "counts_passes": bool(rules.bonuses) or (by_blocker and rules.stuck != "pass"),
    }


def points_needed(rules: Rules, totals: Sequence[int]) -> list[int]:
    """By side, the points during play that win the match at once."""
    sides = range(len(rules.sides))
    if rules.target is None:
        return [MOST_POINTS for _ in sides]
    if reached_target(rules, totals):
        return [1 for _ in sides]
    return [min(rules.target - totals[side], MOST_POINTS) for side in sides]


def totals_before(view: View) -> tuple[int, ...]:
    """The totals when the history began."""
    return tuple(map(int.__sub__, view.totals_in_play, view.scored))


def coded_phase(rules: Rules, number: int, table: Table, phase: Phase) -> int:
    """The phase of a round that is not over."""
    if table.tiles:
        return words.HAS_DRAWN if phase.drew else words.PLAYING
    handed_over = PARTNER in rules.start(number)[1].extras and PARTNER not in phase.extras
    return words.HANDED_OVER if handed_over else words.LEADING


def passes_since_tile(rules: Rules, table: Table, phase: Phase, turn: int) -> int:
    """As far as it matters: who laid the last tile, and whether all have passed since."""
    last = table.tiles[-1].seat if table.tiles else None
    if last is None:
        return phase.passes or 0
    return (turn - last - 1) % rules.players + rules.players * (phase.passes == rules.players)


def kind_of_end(rules: Rules, end: End) -> int:
    """Ends of one number and one kind have the same effect."""
    if end.kind == "spin":
        return words.SIDE
    if rules.count and rules.count.minds_kind(end.number):
        return {"side": words.SIDE, "tip": words.TIP}.get(end.kind, words.PLAIN)
    return words.PLAIN


def stuck_at_start(view: View) -> list[int]:
    """By seat, the numbers that it was known to have no answer to when the history began."""
    if view.start is None:
        return [0] * view.rules.players
    unseen = mask_of(view.unseen)
    fitting = [answers.mask & unseen for answers in view.start.front.answers]
    return [
        sum(1 << number for number, tiles in enumerate(fitting) if tiles and not tiles & ~lacks)
        for lacks in view.start.lacks
    ]
