"""How often the coach is sure, and how often it is then right.

Each seeded choice is judged as a hint is, and again on other deals by the same coach with 50 times
the bound on its work. That reference stops once the moves in question are settled.
Stopped, the benchmark goes on from its notes.
"""

import argparse
import json
import random
import time
from itertools import count, product
from pathlib import Path
from statistics import fmean
from typing import Any

from benchmarks.coach import played
from benchmarks.report import load, save
from doublenine import Round, Rules, View
from doublenine.analysis.coach.choices import questions
from doublenine.analysis.coach.verdicts import weigh
from doublenine.analysis.estimate import rate
from doublenine.analysis.margins import tolerance

Row = dict[str, Any]

GAMES = ("block", "cuban", "fives", "mexican-train")
CHOICES, REFERENCE_EFFORT = 110, 50


def choice(game: str, number: int) -> View:
    """Any turn with more than one move, from a round of its own that `medium` plays."""
    rounds = (Round.deal(Rules.preset(game), f"verdicts {number} {again}") for again in count())
    asked = next(filter(None, (questions(played(round_, ["medium"], 0)) for round_ in rounds)))
    return random.Random(number).choice(asked).view


def measured(game: str, number: int, reference_effort: float | None) -> Row:
    """`checked` has each sure verdict, and whether the reference agrees, if there is one."""
    view, started = choice(game, number), time.process_time()
    _, *others = weigh(view).moves
    seconds, sure = time.process_time() - started, [other for other in others if other.sure]
    row: Row = {"game": game, "number": number, "seconds": seconds, "others": len(others)}
    if reference_effort:
        reference = weigh(view, "reference", reference_effort, only=[other.move for other in sure])
        worse = {each.move for each in reference.moves if each.cost.mean > tolerance(view.rules)}
        row["checked"] = [(o.verdict, (o.move in worse) == (o.verdict == "worse")) for o in sure]
    return row | {"sure": len(sure)}


def summary(rows: list[Row], checked: int) -> dict[str, Any]:
    sure, others = (sum(row[key] for row in rows) for key in ("sure", "others"))
    verdicts = [verdict for row in rows[:checked] for verdict in row["checked"]]
    return {
        "choices": len(rows),
        "verdicts": others,
        "sure": rate([1] * sure + [0] * (others - sure)),
        "choices_checked": checked,
        "verdicts_checked": len(verdicts),
        "agree": rate([agrees for _, agrees in verdicts]),
        "close_checked": sum(verdict == "close" for verdict, _ in verdicts),
        "close_agree": sum(verdict == "close" and agrees for verdict, agrees in verdicts),
        "mean_seconds": fmean(row["seconds"] for row in rows),
        "most_seconds": max(row["seconds"] for row in rows),
    }


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--choices", type=int, default=CHOICES, help="for each game")
    parser.add_argument("--checked", type=int, help="how many get the reference; by default, all")
    parser.add_argument("--only", choices=GAMES, help="one game; the others keep their figures")
    parser.add_argument("--notes", type=Path, help="a file of results so far, a line a choice")
    parser.add_argument("--quick", action="store_true", help="a smoke run, which stores nothing")
    given = parser.parse_args()
    choices, effort = (2, 1) if given.quick else (given.choices, REFERENCE_EFFORT)
    checked = min(given.checked or choices, choices)
    noted = given.notes.read_text("utf-8") if given.notes and given.notes.exists() else ""
    rows = {(row["game"], row["number"]): row for row in map(json.loads, noted.splitlines())}
    games = [given.only] if given.only else GAMES
    for game in games:
        # The first search of a kernel loads it.
        weigh(choice(game, 0), effort=0.001)
    for number, game in product(range(choices), games):
        if ("checked" if number < checked else "sure") not in rows.get((game, number), {}):
            rows[game, number] = measured(game, number, effort if number < checked else None)
            if given.notes:
                with given.notes.open("a", encoding="utf-8") as notes:
                    notes.write(json.dumps(rows[game, number]) + "\n")
    figures = {game: summary([rows[game, n] for n in range(choices)], checked) for game in games}
    for game, found in figures.items():
        print(f"{game}: {found['verdicts']} verdicts, sure {found['sure']}, agree {found['agree']}")
    if not given.quick:
        kept = load("coach_verdicts") if given.only else {}
        kept.pop("machine", None)
        save("coach_verdicts", kept | figures)


if __name__ == "__main__":
    main()
