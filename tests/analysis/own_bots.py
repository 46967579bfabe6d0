"""Bots as users write them, named in the tests as `tests.analysis.own_bots:Class`."""

import os
import random
from pathlib import Path


class Weighs:
    def __init__(self, sign=1):
        self.sign = sign

    def choose(self, view):
        print("thinking aloud")
        return max(
            view.legal_moves(), key=lambda move: self.sign * (move.tile.pips if move.tile else 0)
        )


class Guesses:
    def choose(self, view):
        return random.choice(view.legal_moves())


class HatesSevens:
    def choose(self, view):
        if 7 in view.ends:
            raise KeyError("seven\x1b[2J")
        return view.legal_moves()[0]


class AlwaysPasses:
    def choose(self, view):
        return "pass"


class Crashes:
    def choose(self, view):
        os._exit(3)


class CrashesOnce:
    """Takes its worker down in the middle of a round, the first time that any of them can."""

    def __init__(self, flag):
        self.flag = Path(flag)

    def choose(self, view):
        if len(view.history) > 12 and not self.flag.exists():
            self.flag.touch()
            os._exit(3)
        return view.legal_moves()[0]
