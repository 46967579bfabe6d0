"""One small record, for the tests to write in other ways."""

from doublenine import Match, Round, Rules
from tests.generators import played

KARI, OLA = "9-9 9-4 8-2 6-5 3-3 2-0 1-1", "9-1 7-7 7-4 6-0 5-5 5-3 4-2"
MOVES = "9-9 9-1 9-4 4-7"
CLEAN = f"""format = 1
game = "block"
players = ["Kåre", "Bjørn Æ"]

[rules]
doubles = "fork"
partners = false
target = 100

[[round]]
hands = ["{KARI}", "{OLA}"]
boneyard = ""
moves = "{MOVES}"
"""
MATCH = Match(
    Rules.preset("block"),
    ("Kåre", "Bjørn Æ"),
    (played(Round.from_hands(Rules.preset("block"), [KARI, OLA]), MOVES),),
)


def changed(old, new, text=CLEAN):
    assert old in text
    return text.replace(old, new)
