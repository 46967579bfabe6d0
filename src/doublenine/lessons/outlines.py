"""What each game's page says, in order, and the position that illustrates each point.

A topic is a table under `lessons.steps` in the catalogues.
"""

from doublenine.lessons.figures import Finish, Scene

Outline = dict[str, Scene | Finish | None]

_LINE = Scene(("9-9 9-4 5-5 2-0", "9-5 5-1 3-2 6-0"), "9-9 9-5 5-5 5-1 9-4")
_SIX_LINE = Scene(
    ("6-6 6-4 2-0", "6-3 5-1 3-2", "3-3 4-0 1-0", "3-1 5-0 5-2"), "6-6 6-3 3-3 3-1 6-4"
)
_FORK_HANDS = ("9-9 9-4 2-0", "9-1 4-4 3-2")
SPINNER = Scene(("5-5 5-3 2-0", "5-1 5-4 3-2"), "5-5 5-1 5-3 5-4")
# For any table's own rules, so with tiles that every set has. The second is for doubles in line.
_SMALL_HANDS = ("6-6 6-4 2-0", "6-1 4-4 3-2")
MATCHING = (Scene(_SMALL_HANDS, "6-6 6-1 6-4"), _SIX_LINE)
FORK = Scene(_SMALL_HANDS, "6-6 6-1 6-4 4-4")
_TRAIN_HANDS = ("9-4 4-7 7-7 1-0 2-0", "6-5 9-2 3-1 5-0 3-0", "9-8 8-5 2-3 6-1 1-1")
_TRAINS = "9-4@0 9-2@m 9-8@2"
_FOOT_HANDS = ("9-9 9-2 9-7 5-1 2-0", "9-5 9-3 5-5 5-8 3-0")
_STAR = "9-9 9-5 9-2 9-3 9-7"


def _counting(scoring: Scene) -> Outline:
    return {
        "deal_boneyard": None,
        "lead_by_lot": None,
        "play_line": None,
        "draw": None,
        "spinner": SPINNER,
        "count": scoring,
        "ending_boneyard": None,
        "score_rounded": Finish(2, "out"),
    }


OUTLINES: dict[str, Outline] = {
    "block": {
        "deal": None,
        "lead": None,
        "play": Scene(_FORK_HANDS, "9-9 9-1 9-4"),
        "fork": Scene(_FORK_HANDS, "9-9 9-1 9-4 4-4"),
        "ending": Finish(3, "blocked", shows_table=True),
        "score_net": Finish(3, "blocked"),
    },
    "draw": {
        "deal_boneyard": None,
        "lead": None,
        "play_line": _LINE,
        "draw": None,
        "ending_boneyard": None,
        "score_net": Finish(2, "out"),
    },
    "fives": _counting(Scene(("5-5 5-2 1-0", "5-4 4-4 3-2"), "5-5 5-4 5-2 4-4", count="2 + 4 + 4")),
    "threes": _counting(
        Scene(("5-5 5-1 2-0", "5-4 4-4 3-2"), "5-5 5-4 5-1 4-4", count="1 + 4 + 4")
    ),
    "cuban": {
        "deal_partners": None,
        "lead_for_pair": None,
        "play_line": Scene(
            ("9-9 9-4 2-0", "9-5 6-1 3-2", "5-5 4-0 1-0", "5-1 7-0 8-2"), "9-9 9-5 5-5 5-1 9-4"
        ),
        "pass": None,
        "ending": None,
        "score_lightest_hand": Finish(4, "blocked"),
    },
    "latin": {
        "deal_partners": None,
        "lead_then_winner": None,
        "play_line": _SIX_LINE,
        "pass": None,
        "ending": None,
        "score_lightest_side": Finish(4, "out"),
    },
    "mexican-train": {
        "engine": None,
        "deal_boneyard": None,
        "trains": Scene(_TRAIN_HANDS, _TRAINS),
        "markers": Scene(_TRAIN_HANDS, f"{_TRAINS} 4-7 draw pass", "6-0"),
        "cover": Scene(_TRAIN_HANDS, f"{_TRAINS} 4-7 draw pass 8-5 7-7", "6-0"),
        "ending_boneyard": None,
        "score_penalty": Finish(3, "out"),
    },
    "chicken-foot": {
        "deal_boneyard": None,
        "round_double": None,
        "draw_one": None,
        "star": Scene(_FOOT_HANDS, _STAR),
        "foot": Scene(_FOOT_HANDS, f"{_STAR} 5-5 5-1 5-8"),
        "ending_boneyard": None,
        "score_penalty_blank": Finish(3, "out"),
    },
    "cyprus": {
        "deal_boneyard": None,
        "top_double": None,
        "draw_one": None,
        "star": Scene(
            ("9-9 9-4 2-0", "9-5 9-1 3-2", "9-2 9-8 1-0", "9-7 7-0 8-2"),
            "9-9 9-5 9-2 9-7 9-4 9-1 9-8",
        ),
        "ending_boneyard": None,
        "score_net": Finish(4, "out"),
    },
    "matador": {
        "deal_boneyard": None,
        "lead": None,
        "sum": Scene(("8-8 2-3 1-0", "2-6 7-5 4-0"), "8-8 2-6 2-3 7-5"),
        "matadors": Scene(("8-8 2-3 7-3 1-0", "2-6 4-0 5-1 6-1"), "8-8 2-6 2-3 4-0 7-3@4-0"),
        "draw_reserve": None,
        "ending_boneyard": None,
        "score_each": Finish(3, "out"),
    },
    "bergen": {
        "deal_boneyard": None,
        "lead_lowest": None,
        "play_line": None,
        "equal_ends": Scene(("1-1 1-5 6-0", "1-3 3-5 4-2"), "1-1 1-3 1-5 3-5"),
        "equal_ends_double": Scene(("1-1 1-5 5-5 6-0", "1-3 3-5 4-2 6-2"), "1-1 1-3 1-5 3-5 5-5"),
        "draw_reserve": None,
        "score_two": None,
    },
}
