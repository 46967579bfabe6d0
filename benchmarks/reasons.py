"""How many mistakes the coach finds a reason for: python -m benchmarks.reasons [--mistakes N]

The mistakes are those of `easy` and `medium` in seeded rounds, judged at a tenth of the effort.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice

from benchmarks.coach import NAMES, played
from benchmarks.report import save
from doublenine import Round, Rules
from doublenine.analysis.coach.choices import Choice, judge, questions
from doublenine.analysis.estimate import rate

GAMES = ("block", "cuban", "fives", "mexican-train")
EFFORT = 0.1


def mistakes(game: str, seed: str = "reasons", effort: float = EFFORT) -> Iterator[Choice]:
    """Each deal is the round of a match that is half played, so that some may decide it."""
    rules = Rules.preset(game)
    for number in count():
        totals = [
            (rules.target or 0) * ((number + seat % 2) % 5) // 5 for seat in range(rules.players)
        ]
        dealt = Round.deal(rules, f"{seed} {number}", totals=totals)
        for question in questions(played(dealt, ["easy", "medium"], number))[number % 2 :: 2]:
            if (choice := judge(question, NAMES, effort=effort)).is_mistake:
                yield choice


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mistakes", type=int, default=400, help="in each game")
    parser.add_argument("--quick", action="store_true", help="a smoke run, which stores nothing")
    given = parser.parse_args()
    many, shares = 2 if given.quick else given.mistakes, {}
    for game in GAMES:
        shares[game] = rate([choice.has_reason for choice in islice(mistakes(game), many)])
        print(f"{game}: {shares[game].mean:.1%} ± {shares[game].interval:.1%}", flush=True)
    if not given.quick:
        save("coach_reasons", {"mistakes": many, "effort": EFFORT, "with_a_reason": shares})


if __name__ == "__main__":
    main()
