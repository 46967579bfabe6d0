"""The documented calls and the commands, on a small input and on a large one.

Times are milliseconds of processor time: the median of a few runs, each on an input of its own.
A command's time includes starting Python. The compiled code is in the cache by then.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from statistics import median

from benchmarks.report import save
from doublenine import Match, Position, Round, Rules, engine, layout, lessons, pictures, records
from doublenine.analysis.hints import hint
from doublenine.analysis.tracker import track
from doublenine.engine.inference import sample_rounds
from doublenine.integrations import encoding
from doublenine.records.fields import lines
from doublenine.records.views import view_from_data, view_to_data

SIZES = {
    "small": Rules.preset("latin", target=60),
    "large": Rules.preset("chicken-foot", set=18, players=9, hand_size=11, rounds=5),
}


class Input:
    """A match of random moves, and its first round two thirds of the way through."""

    def __init__(self, rules: Rules, seed: int, folder: Path) -> None:
        self.rules, self.seed, self.folder = rules, seed, folder
        self.names = [f"Player {seat}" for seat in range(rules.players)]
        chance, match = random.Random(seed), Match.new(rules, self.names, seed)
        while not match.is_over:
            match = match.next_round() if match.round.is_over else match
            match = match.play(chance.choice(match.round.legal_moves()))
        self.match, self.round = match, match.rounds[0]
        for _ in range(len(self.round.moves) // 3):
            self.round = self.round.previous or self.round
        while len(self.round.legal_moves()) < 2 and self.round.previous:
            self.round = self.round.previous
        self.view, self.record = self.round.view(self.round.turn), records.dumps(match)
        self.position, self.data = Position.of(self.round.view(None)), view_to_data(self.view)
        self.notation = str(self.position)

    @cached_property
    def as_seen(self) -> str:
        """The round as the seat on turn could have written it down."""
        deal, seat = self.round.dealt, self.round.turn
        hands = [
            " ".join(str(tile) if holder == seat else "?" for tile in hand)
            for holder, hand in enumerate(deal.hands)
        ]
        draws = [str(e.drawn or "?") for e in self.view.history if e.move.kind == "draw"]
        moves = " ".join(map(str, self.round.moves))
        round_ = {
            "leader": deal.leader,
            "hands": hands,
            "boneyard": " ".join(draws),
            "moves": moves,
        }
        head = lines({"game": self.rules.game}) + f"[rules]\n{lines(self.rules.options)}"
        return f"{head}[[round]]\n{lines(round_)}"

    def file(self, text: str, name: str = "record.toml") -> str:
        (self.folder / name).write_text(text, encoding="utf-8")
        return str(self.folder / name)

    @property
    def table(self) -> list[str]:
        changes = [f"--rule={name}={value}" for name, value in self.rules.changes.items()]
        return ["--game", self.rules.game, *changes]

    @property
    def scores(self) -> str:
        rows = [self.names[:2], *([str(n % 9 + 1), "0"] for n in range(len(self.rules.tiles)))]
        return self.file("\n".join(map(",".join, rows)), "scores.csv")


CALLS: dict[str, Callable[[Input], object]] = {
    "Rules.preset": lambda i: Rules.preset(i.rules.game, **i.rules.options),
    "Round.deal": lambda i: Round.deal(i.rules, i.seed),
    "Round.from_hands": lambda i: Round.from_hands(i.rules, i.round.dealt.hands),
    "Position.of": lambda i: Position.of(i.view),
    "Position.parse": lambda i: Position.parse(i.notation),
    "str(position)": lambda i: str(i.position),
    "position.legal_moves": lambda i: i.position.legal_moves(),
    "position.play": lambda i: i.position.play(i.view.legal_moves()[0]),
    "records.dumps": lambda i: records.dumps(i.match),
    "records.loads": lambda i: records.loads(i.record),
    "records.loads_view": lambda i: records.loads_view(i.as_seen),
    "view_from_data": lambda i: view_from_data(i.data),
    "layout.lay_out": lambda i: layout.lay_out(i.view),
    "pictures.text": lambda i: pictures.text(i.view),
    "pictures.svg": lambda i: pictures.svg(i.view),
    "lessons.lesson": lambda i: lessons.lesson(i.rules.game),
    "encoding.encode": lambda i: encoding.encode(i.view),
    "sample_rounds, 100": lambda i: sample_rounds(i.view, 100, 1),
    "simulate, 1,000 from a view": lambda i: engine.simulate(i.view, 1000, 1),
    "simulate, the same by network": lambda i: engine.simulate(i.view, 1000, 1, policy="network"),
    "Batch, 1,000 tables": lambda i: engine.Batch(i.rules, 1000, 1).reset(),
    "track": lambda i: track(i.view),
    "hint": lambda i: hint(i.view, i.names),
}
COMMANDS: dict[str, Callable[[Input], list[str]]] = {
    "--help": lambda i: [],
    "rules": lambda i: [i.rules.game, *i.table[2:]],
    "replay": lambda i: [i.file(i.record)],
    "hint": lambda i: [i.file(i.as_seen)],
    "review": lambda i: [
        i.file(records.dumps(replace(i.match, rounds=(i.round,)))),
        "--effort=0.02",
    ],
    "play": lambda i: [*i.table, "--pace", "0", "--save", i.file("", "saved.toml"), *_bots(i)],
    "arena": lambda i: ["medium", "greedy", *i.table, "--deals", "10", "--matches", "0"],
    "puzzles": lambda i: [*i.table, "--count", "1", "--seed", str(i.seed)],
    "score": lambda i: [i.scores, "--cells", "points", "--target", "10000"],
    "pairings": lambda i: [
        "--rounds=6",
        "--players",
        ",".join(f"P{n}" for n in range(i.rules.set * 4)),
    ],
}


def _bots(given: Input) -> list[str]:
    return ["--seats", ",".join(["bot:medium"] * given.rules.players), "--seed", str(given.seed)]


def call_time(name: str, given: Input) -> float:
    start = time.process_time()
    CALLS[name](given)
    return time.process_time() - start


def command_time(name: str, given: Input) -> float:
    return time_of(name, *COMMANDS[name](given))


def time_of(*arguments: str) -> float:
    command = [sys.executable, "-m", "doublenine", *arguments]
    start = sum(os.times()[2:4])
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    return sum(os.times()[2:4]) - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=("calls", "commands"))
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    given, figures = parser.parse_args(), {}
    parts = {"calls": (CALLS, call_time, ""), "commands": (COMMANDS, command_time, "doublenine ")}
    with tempfile.TemporaryDirectory() as folder:
        seeds = range(100, 102 if given.quick else 106)
        inputs = [[Input(rules, seed, Path(folder)) for seed in seeds] for rules in SIZES.values()]
        for names, timer, prefix in [parts[given.only]] if given.only else parts.values():
            for name in names:
                # The first run loads what the others need.
                times = [median([timer(name, one) for one in some][1:]) for some in inputs]
                figures[prefix + name] = dict(zip(SIZES, [1000 * t for t in times], strict=True))
                print(f"{prefix + name:32}", *(f"{1000 * t:10.2f}" for t in times), flush=True)
    if not (given.quick or given.only):
        save("calls", {"milliseconds": figures})


if __name__ == "__main__":
    main()
