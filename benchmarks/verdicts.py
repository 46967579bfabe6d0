"""How often the coach is sure, and how often it is then right.

Each seeded choice is judged as a hint is, and again on other deals by the same coach with 50 times
the bound on its work. That reference stops once the moves in question are settled.
Stopped, the benchmark goes on from its notes.
"""

import argparse
import json
import random
import time
from itertools import count
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.coach import played
from benchmarks.report import save
from doublenine import Round, Rules, View
from doublenine.analysis.choices import questions
from doublenine.analysis.estimate import rate
from doublenine.analysis.margins import tolerance
from doublenine.analysis.weighing import weigh

GAMES = ("block", "cuban", "fives", "mexican-train")
CHOICES, REFERENCE_EFFORT = 110, 50


def choice(game: str, number: int) -> View:
    """Any turn with more than one move, from a round of its own that `medium` plays."""
    rounds = (Round.deal(Rules.preset(game), f"verdicts {number} {again}") for again in count())
    asked = next(filter(None, (questions(played(round_, ["medium"], 0)) for round_ in rounds)))
    return random.Random(number).choice(asked).view


def measured(game: str, number: int, reference_effort: float) -> dict[str, Any]:
    view, started = choice(game, number), time.process_time()
    _, *others = weigh(view).moves
    seconds = time.process_time() - started
    sure, near = [other for other in others if other.sure], tolerance(view.rules)
    reference = weigh(view, "reference", reference_effort, only=[other.move for other in sure])
    costs = {each.move: each.cost.mean for each in reference.moves}
    return {
        "game": game,
        "seconds": seconds,
        "others": len(others),
        "sure": [
            (other.verdict, (costs[other.move] > near) == (other.verdict == "worse"))
            for other in sure
        ],
    }


def summary(rows: list[dict[str, Any]]) -> dict[str, Any]:
    sure, others = [each for row in rows for each in row["sure"]], sum(r["others"] for r in rows)
    return {
        "choices": len(rows),
        "verdicts": others,
        "sure": rate([1] * len(sure) + [0] * (others - len(sure))),
        "agree": rate([agrees for _, agrees in sure]),
        "close": sum(verdict == "close" for verdict, _ in sure),
        "close_agree": sum(verdict == "close" and agrees for verdict, agrees in sure),
        "mean_seconds": fmean(row["seconds"] for row in rows),
        "most_seconds": max(row["seconds"] for row in rows),
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--choices", type=int, default=CHOICES, help="for each game")
    parser.add_argument("--notes", type=Path, help="a file of results so far, a line a choice")
    parser.add_argument("--quick", action="store_true", help="a smoke run, which stores nothing")
    given = parser.parse_args()
    choices, effort = (2, 1) if given.quick else (given.choices, REFERENCE_EFFORT)
    noted = given.notes.read_text("utf-8") if given.notes and given.notes.exists() else ""
    rows = [json.loads(line) for line in noted.splitlines()][: choices * len(GAMES)]
    for game in GAMES:
        # The first search of a kernel loads it.
        weigh(choice(game, 0), effort=0.001)
    while len(rows) < choices * len(GAMES):
        number, game_number = divmod(len(rows), len(GAMES))
        rows.append(measured(GAMES[game_number], number, effort))
        if given.notes:
            with given.notes.open("a", encoding="utf-8") as notes:
                notes.write(json.dumps(rows[-1]) + "\n")
    figures = {game: summary([row for row in rows if row["game"] == game]) for game in GAMES}
    for game, found in figures.items():
        print(f"{game}: {found['verdicts']} verdicts, sure {found['sure']}, agree {found['agree']}")
    if not given.quick:
        save("coach_verdicts", figures)


if __name__ == "__main__":
    main()
