"""Saved matches to play on from, and reading what a terminal was sent."""

import re
from pathlib import Path

from doublenine import Match, Round, Rules, records
from tests.generators import played

SAMPLES = Path(__file__).parents[1] / "records" / "samples"
HANDS = ("9-9 9-4 8-2 6-5 3-3 2-0 1-1", "9-1 7-7 7-4 6-0 5-5 5-3 4-2")
_ESCAPE = re.compile(r"\x1b\[[?0-9;]*[A-Za-z]")


def saved(hands=HANDS, moves="", bots=(None, "heaviest"), names=("Kari", "Ola"), **options):
    """Write `match.toml`, and return the arguments that resume it."""
    boneyard = options.pop("boneyard", "")
    rules = Rules.preset(players=len(hands), hand_size=len(hands[0].split()), **options)
    round_ = played(Round.from_hands(rules, hands, boneyard), moves)
    records.save("match.toml", Match(rules, names, (round_,), seed=1), bots)
    return "play", "--resume", "match.toml"


def moves_saved():
    return " ".join(map(str, records.load("match.toml").match.rounds[0].moves))


def screens(out):
    """The text of each screen that was painted, as a list of rows."""
    return [_ESCAPE.sub("", screen).split("\n") for screen in out.split("\x1b[H")[1:-1]]
