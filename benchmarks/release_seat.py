"""The bots of whichever doublenine is on the path, asked for moves line by line.

`benchmarks.release` runs this with an earlier release, so it uses only what that one has.
"""

import json
import sys
import time

from doublenine import Round, Rules, bots


def main() -> None:
    for line in sys.stdin:
        asked = json.loads(line)
        if "hands" in asked:
            rules = Rules.preset(asked["game"])
            round_ = Round.from_hands(rules, asked["hands"], asked["boneyard"], **asked["place"])
        for move in asked["moves"]:
            round_ = round_.play(move)
        bot = bots.make(asked["bot"], seed=asked["seed"], effort=asked["effort"])
        view, started = round_.view(round_.turn), time.process_time()
        print(bot.choose(view), time.process_time() - started, flush=True)


if __name__ == "__main__":
    main()
