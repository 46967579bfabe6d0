"""The C baseline's players as a bot, by way of its `answer` command."""

import atexit
import subprocess
from functools import cache

from doublenine import Move, View
from doublenine.rules.policies.openings import forced_lead


class Yardstick:
    """It is told a made-up deal that agrees with the view, so it could not peek if it tried."""

    def __init__(self, path: str, player: str = "m") -> None:
        self.path, self.player = path, player

    def choose(self, view: View) -> Move:
        moves, rules = view.legal_moves(), view.rules
        if len(moves) == 1:
            return moves[0]
        table = (rules.doubles, str(rules.players), str(rules.hand_size))
        process = _started(self.path, "answer", *table, "0", self.player)
        assert process.stdin is not None
        assert process.stdout is not None
        words = [*_some_deal(view), *(event.move for event in view.history)]
        print(*words, file=process.stdin, flush=True)
        return Move.parse(process.stdout.readline())


def _some_deal(view: View) -> list[object]:
    lead = view.table.tiles[0].tile
    spare = [tile for tile in view.unseen if forced_lead("highest", tile.bit | lead.bit) is lead]
    dealt: list[object] = []
    for seat, count in enumerate(view.counts):
        dealt += [laid.tile for laid in view.table.tiles if laid.seat == seat]
        dealt += view.hand if seat == view.seat else [spare.pop() for _ in range(count)]
    return dealt


@cache
def _started(*command: str) -> "subprocess.Popen[str]":
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    atexit.register(process.communicate)
    return process
