"""The positions that illustrate each topic. The first that a table's rules allow is shown."""

from doublenine.lessons.figures import Scene

_NINES = ("9-9 9-4 2-0", "9-1 4-4 3-2")
_SIXES = ("6-6 6-4 2-0", "6-1 4-4 3-2")
_TRAIN_HANDS = ("9-4 4-7 7-7 1-0 2-0", "6-5 9-2 3-1 5-0 3-0", "9-8 8-5 2-3 6-1 1-1")
_TRAINS = "9-4@0 9-2@m 9-8@2"
_FOOT_HANDS = ("9-9 9-2 9-7 5-1 2-0", "9-5 9-3 5-5 5-8 3-0")
_STAR = "9-9 9-5 9-2 9-3 9-7"

SCENES: dict[str, list[Scene]] = {
    "play": [Scene(_NINES, "9-9 9-1 9-4"), Scene(_SIXES, "6-6 6-1 6-4")],
    "line": [
        Scene(("9-9 9-4 2-0", "9-5 6-1 3-2", "5-5 4-0 1-0", "5-1 7-0 8-2"), "9-9 9-5 5-5 5-1 9-4"),
        Scene(("6-6 6-4 2-0", "6-3 5-1 3-2", "3-3 4-0 1-0", "3-1 5-0 5-2"), "6-6 6-3 3-3 3-1 6-4"),
    ],
    "fork": [Scene(_NINES, "9-9 9-1 9-4 4-4"), Scene(_SIXES, "6-6 6-1 6-4 4-4")],
    "spinner": [Scene(("5-5 5-3 2-0", "5-1 5-4 3-2"), "5-5 5-1 5-3 5-4")],
    "count_5": [Scene(("5-5 5-2 1-0", "5-4 4-4 3-2"), "5-5 5-4 5-2 4-4", count="2 + 4 + 4")],
    "count_3": [Scene(("5-5 5-1 2-0", "5-4 4-4 3-2"), "5-5 5-4 5-1 4-4", count="1 + 4 + 4")],
    "trains": [Scene(_TRAIN_HANDS, _TRAINS)],
    "markers": [Scene(_TRAIN_HANDS, f"{_TRAINS} 4-7 draw pass", "6-0")],
    "cover": [Scene(_TRAIN_HANDS, f"{_TRAINS} 4-7 draw pass 8-5 7-7", "6-0")],
    "star": [
        Scene(
            ("9-9 9-4 2-0", "9-5 9-1 3-2", "9-2 9-8 1-0", "9-7 7-0 8-2"),
            "9-9 9-5 9-2 9-7 9-4 9-1 9-8",
        ),
        Scene(_FOOT_HANDS, _STAR),
    ],
    "foot": [Scene(_FOOT_HANDS, f"{_STAR} 5-5 5-1 5-8")],
    "sum": [Scene(("8-8 2-3 1-0", "2-6 7-5 4-0"), "8-8 2-6 2-3 7-5")],
    "matadors": [Scene(("8-8 2-3 7-3 1-0", "2-6 4-0 5-1 6-1"), "8-8 2-6 2-3 4-0 7-3@4-0")],
    "equal_ends": [Scene(("1-1 1-5 6-0", "1-3 3-5 4-2"), "1-1 1-3 1-5 3-5")],
    "equal_ends_double": [Scene(("1-1 1-5 5-5 6-0", "1-3 3-5 4-2 6-2"), "1-1 1-3 1-5 3-5 5-5")],
}
