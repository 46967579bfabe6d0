"""The expert against an earlier release's: python -m benchmarks.release --release PATH [DUEL ...]

PATH is that release, unpacked. Both sides play duplicate deals, and their thinking is timed in
processor seconds. With --checkpoints, a duel that was stopped goes on from there. This is for
judging a change, so nothing is stored.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.conventional import Conventional
from doublenine import Move, Round, Rules, bots
from doublenine.analysis.estimate import estimate
from doublenine.analysis.margins import advantage

# Nothing is ever trained or tuned on the deals of this seed.
SEED = "against the release"
STORE_EVERY = 20


class Duel(NamedTuple):
    """Each expert that `is_alone` plays in turn beside `Conventional`, against two more of it."""

    game: str
    deals: int
    is_alone: bool = False
    effort: float = 0.1


DUELS = {
    "cuban": Duel("cuban", 3000),
    "cuban-beside-a-person": Duel("cuban", 3000, is_alone=True),
    "latin": Duel("latin", 3000),
    "latin-beside-a-person": Duel("latin", 3000, is_alone=True),
    "mexican-train": Duel("mexican-train", 400),
    "matador": Duel("matador", 500),
}


class Referee:
    """Plays rounds between our expert and the release's bots, and adds up the experts' time."""

    def __init__(self, source: str) -> None:
        command = [sys.executable, str(Path(__file__).with_name("release_seat.py"))]
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": source},
        )
        self.clocks = {"ours": [0.0, 0], "expert": [0.0, 0]}

    def margin(self, duel: Duel, number: int) -> float:
        """How far ours is ahead in one deal, over all the places that it can sit in."""
        rules = Rules.preset(duel.game)
        dealt = Round.deal(rules, f"{SEED}/{number}")
        if duel.is_alone:
            seat = number % rules.players
            ours, theirs = (
                self.play(duel, dealt, {seat: name}, "person", number)
                for name in ("ours", "expert")
            )
            return advantage(rules, ours, seat) - advantage(rules, theirs, seat)
        margins = []
        for side in rules.sides:
            points = self.play(duel, dealt, dict.fromkeys(side, "ours"), "expert", number)
            margins.append(advantage(rules, points, side[0]))
        return sum(margins) / len(margins)

    def play(
        self, duel: Duel, round_: Round, seated: dict[int, str], others: str, seed: int
    ) -> tuple[int, ...]:
        news: dict[str, Any] = {
            "game": duel.game,
            "hands": [list(map(str, hand)) for hand in round_.hands],
            "boneyard": list(map(str, round_.boneyard)),
            "place": {"leader": round_.leader},
            "moves": [],
        }
        while not round_.is_over:
            name, move = seated.get(round_.turn, others), round_.legal_moves()[0]
            if len(round_.legal_moves()) > 1:
                if name == "person":
                    move = Conventional().choose(round_.view(round_.turn))
                elif name == "ours":
                    view, started = round_.view(round_.turn), time.process_time()
                    move = bots.make("expert", seed=seed, effort=duel.effort).choose(view)
                    seconds = time.process_time() - started
                else:
                    asked = {"bot": name, "seed": seed, "effort": duel.effort}
                    (move, seconds), news = self.ask(news | asked), {"moves": []}
                if clock := self.clocks.get(name):
                    clock[:] = clock[0] + seconds, clock[1] + 1
            round_ = round_.play(move)
            news["moves"].append(str(move))
        return round_.result.points

    def ask(self, question: dict[str, Any]) -> tuple[Move, float]:
        assert self.process.stdin is not None
        assert self.process.stdout is not None
        print(json.dumps(question), file=self.process.stdin, flush=True)
        move, seconds = self.process.stdout.readline().split()
        return Move.parse(move), float(seconds)


def run(referee: Referee, duel: Duel, checkpoint: Path | None) -> dict[str, Any]:
    deals = duel.deals
    # Loading the kernels is not thinking.
    referee.margin(duel, -1)
    progress = {"margins": [], "clocks": {"ours": [0.0, 0], "expert": [0.0, 0]}}
    if checkpoint and checkpoint.exists():
        progress = json.loads(checkpoint.read_text(encoding="utf-8"))
    margins: Any = progress["margins"]
    clocks: Any = progress["clocks"]
    referee.clocks = clocks
    while len(margins) < deals:
        margins.append(referee.margin(duel, len(margins)))
        if checkpoint and (len(margins) % STORE_EVERY == 0 or len(margins) == deals):
            checkpoint.with_suffix(".part").write_text(json.dumps(progress), encoding="utf-8")
            checkpoint.with_suffix(".part").replace(checkpoint)
    ours, theirs = (1000 * seconds / choices for seconds, choices in clocks.values())
    figures = {"deals": len(margins), "effort": duel.effort}
    return figures | {"margin": estimate(margins), "ms_a_choice": ours, "their_ms": theirs}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("duels", nargs="*", metavar="DUEL", help=", ".join(DUELS))
    parser.add_argument(
        "--release", required=True, metavar="PATH", help="an earlier release, unpacked"
    )
    parser.add_argument("--deals", type=int, help="in place of each duel's own number")
    parser.add_argument("--checkpoints", type=Path, metavar="DIR", help="where progress is kept")
    parser.add_argument("--effort", type=float, default=0.1, help="of both experts")
    given = parser.parse_args()
    if unknown := set(given.duels) - set(DUELS):
        parser.error(f"no such duel: {', '.join(sorted(unknown))}")
    source = Path(given.release) / "src"
    if not (source / "doublenine").is_dir():
        parser.error(f"{given.release} holds no doublenine")
    if given.checkpoints:
        given.checkpoints.mkdir(parents=True, exist_ok=True)
    referee = Referee(str(source))
    with referee.process:
        for name in given.duels or DUELS:
            duel = DUELS[name]._replace(deals=given.deals or DUELS[name].deals, effort=given.effort)
            checkpoint = given.checkpoints and given.checkpoints / f"{name}.json"
            figures = run(referee, duel, checkpoint)
            print(f"{name}:", ", ".join(f"{k} {v}" for k, v in figures.items()), flush=True)


if __name__ == "__main__":
    main()
