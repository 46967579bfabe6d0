"""How often each level breaks a partner's conventions: python -m benchmarks.manners [--cases N]

The cases come from seeded rounds of `medium`, at most one of each kind from a round. In each, the
seat has a move that breaks the convention and one that does not.
"""

import argparse
from collections.abc import Callable, Iterator
from itertools import count, islice

from benchmarks import report
from doublenine import Move, Round, Rules, bots
from doublenine.analysis.estimate import Estimate, rate

LEVELS = ("medium", "hard", "expert")
STRONG_SUIT = 4

Fault = Callable[[Round, Move], bool]


def covers_the_lead(round_: Round, move: Move) -> bool:
    """On the seat's first turn, the last end that shows the partner's long suit."""
    laid = [event for event in round_.history if event.move.kind != "partner"]
    if len(laid) != 2 or not move.tile or move.joins not in laid[0].move.tile:  # type: ignore[operator]
        return False
    suit = sum(move.joins in tile for tile in round_.dealt.hands[laid[0].seat])
    return suit >= STRONG_SUIT and move.joins not in round_.play(move).view(None).ends


def opens_a_lack(round_: Round, move: Move) -> bool:
    """Shows a number that the partner has passed on."""
    lacks = round_.view(None).passed_on((round_.turn + 2) % 4)
    return move.shows in lacks and move.shows != move.joins


FAULTS: dict[str, Fault] = {"covers the lead": covers_the_lead, "opens a lack": opens_a_lack}


def cases(rules: Rules, fault: Fault, seed: str) -> Iterator[Round]:
    player = bots.make("medium")
    for number in count():
        round_ = Round.deal(rules, f"{seed}/{number}")
        while not round_.is_over:
            if len({fault(round_, move) for move in round_.legal_moves()}) == 2:
                yield round_
                break
            round_ = round_.play(player.choose(round_.view(round_.turn)))


def share(
    level: str, game: str, fault: Fault, many: int, effort: float = 1, seed: str = "manners"
) -> Estimate:
    bot = bots.make(level, seed=0, effort=effort)
    met = islice(cases(Rules.preset(game), fault, seed), many)
    return rate([fault(round_, bot.choose(round_.view(round_.turn))) for round_ in met])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=150, help="of each kind, in each game")
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    given = parser.parse_args()
    many, shares = 4 if given.quick else given.cases, {}
    for game in ("cuban", "latin"):
        for level in LEVELS:
            for name, fault in FAULTS.items():
                shares[f"{game}, {level}, {name}"] = found = share(level, game, fault, many)
                print(f"{game}, {level}, {name}: {found}", flush=True)
    if not given.quick:
        report.save("manners", {"cases": many, "shares": shares})


if __name__ == "__main__":
    main()
