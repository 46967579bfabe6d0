"""Whether the coach is right, and how long a review takes.

luck    Unequal bots play duplicate deals. The review should put the whole margin down to skill.
levels  Each level is asked for a move in the same Cuban positions, and each answer is judged.
speed   `doublenine review` on two-player matches to 100, from starting Python to the last line.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count, pairwise
from pathlib import Path
from typing import Any, TypeVar

from benchmarks.report import save
from doublenine import Match, Round, Rules, bots, records
from doublenine.analysis.coach.choices import questions
from doublenine.analysis.estimate import estimate
from doublenine.analysis.hints import hint
from doublenine.analysis.review import review
from doublenine.analysis.workers import cores, local

Found = TypeVar("Found")

NAMES = ("North", "East", "South", "West")

# The game, the stronger bot, the weaker one, the review's effort, and the number of deals.
LUCK = (("block", "medium", "random", 0.1, 600), ("cuban", "medium", "random", 0.05, 60))
LEVEL_ROUNDS = 100
SPEED_MATCHES = 12


def played(round_: Round, sides: Sequence[str], seed: object) -> Round:
    players = [
        bots.make(sides[seat % len(sides)], seed=f"bot {seat} {seed}")
        for seat in range(round_.rules.players)
    ]
    while not round_.is_over:
        round_ = round_.play(players[round_.turn].choose(round_.view(round_.turn)))
    return round_


def each(work: Callable[[int], Found], count: float, workers: int) -> list[Found]:
    """The work for 0, 1, 2, … so many times, but twice at least."""
    with local(workers) as working:
        return list(working.executor.map(work, range(max(round(count), 2))))


def luck(share: float, workers: int) -> dict[str, Any]:
    figures = {}
    for game, strong, weak, effort, deals in LUCK:
        by_deal = each(partial(_split, game, strong, weak, effort), deals * share, workers)
        margin, fortune, skill, _ = map(estimate, zip(*by_deal, strict=True))
        print(f"{game}, {len(by_deal)} deals: margin {margin}, skill {skill}, luck {fortune}")
        figures[game] = {"bots": [strong, weak], "effort": effort, "deals": len(by_deal)}
        figures[game] |= {"margin": margin, "skill": skill, "luck": fortune}
    return figures


def _split(game: str, strong: str, weak: str, effort: float, number: int) -> list[float]:
    """The stronger bot's `Split`, as the mean of one deal's two rotations."""
    rules, splits = Rules.preset(game), []
    for seat, sides in enumerate([(strong, weak), (weak, strong)]):
        round_ = played(Round.deal(rules, f"luck {number}"), sides, number)
        match = Match(rules, NAMES[: rules.players], (round_,))
        splits.append(review(match, effort=effort).splits[seat])
    return [(first + second) / 2 for first, second in zip(*splits, strict=True)]


def levels(share: float, workers: int) -> dict[str, Any]:
    asked, rounds = zip(*each(_given_away, LEVEL_ROUNDS * share, workers), strict=True)
    away = {level: estimate([lost[level] for lost in rounds]) for level in bots.LEVELS}
    steps = {
        f"{weaker} less {stronger}": estimate([lost[weaker] - lost[stronger] for lost in rounds])
        for weaker, stronger in pairwise(bots.LEVELS)
    }
    print(f"Points that a side gives away a round, over {sum(asked)} positions:")
    for label, figure in (away | steps).items():
        print(f"  {label}: {figure}")
    return {"rounds": len(rounds), "positions": sum(asked), "given_away": away, "steps": steps}


def _given_away(number: int) -> tuple[int, dict[str, float]]:
    """How many choices one round has, and what each level would give away a side."""
    rules, lost = Rules.preset("cuban"), dict.fromkeys(bots.LEVELS, 0.0)
    asked = questions(played(Round.deal(rules, f"levels {number}"), ["medium"], number))
    for view, _ in asked:
        losses = {advice.move: advice.loss for advice in hint(view, NAMES).moves}
        for level in lost:
            lost[level] += losses[bots.make(level, seed=number).choose(view)] / len(rules.sides)
    return len(asked), lost


def speed(share: float, workers: int) -> dict[str, Any]:
    """One review at a time, whatever the `workers`: the command uses every core itself."""
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "match.toml"
        command = [sys.executable, "-m", "doublenine", "review", str(file)]
        for game in ("block", "draw"):
            times, choices = [], []
            for number in range(max(round(SPEED_MATCHES * share), 2)):
                match = _whole_match(Rules.preset(game), number)
                records.save(file, match)
                if not times:
                    # The first run on a machine compiles the kernel.
                    subprocess.run(command, check=True, capture_output=True)
                started = time.perf_counter()
                subprocess.run(command, check=True, capture_output=True)
                times.append(time.perf_counter() - started)
                choices.append(sum(len(questions(round_)) for round_ in match.rounds))
            print(f"{game}: {estimate(times)} s, at most {max(times):.2f} s; choices {choices}")
            figures[game] = {"seconds": estimate(times), "longest": max(times), "choices": choices}
    return figures


def _whole_match(rules: Rules, seed: int) -> Match:
    match = Match.new(rules, NAMES[: rules.players], seed)
    for number in count():
        finished = played(match.round, ["easy", "medium"], (seed, number))
        match = Match(rules, match.players, (*match.rounds[:-1], finished), seed)
        if match.is_over:
            break
        match = match.next_round()
    return match


PARTS = {"luck": luck, "levels": levels, "speed": speed}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", choices=PARTS, help="one part; by default, all")
    parser.add_argument("--workers", type=int, default=cores())
    parser.add_argument("--quick", action="store_true", help="a smoke run, which stores nothing")
    arguments = parser.parse_args()
    for part in [arguments.only] if arguments.only else PARTS:
        figures = PARTS[part](0 if arguments.quick else 1, arguments.workers)
        if not arguments.quick:
            save(f"coach_{part}", figures)


if __name__ == "__main__":
    main()
