"""A simulated season, to see whether ratings find the levels' order; and the time of a draw."""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from statistics import mean

from benchmarks.report import save
from doublenine import Match, Rules, bots
from doublenine.analysis.estimate import estimate
from doublenine.clubs.draw import Draw, Table, seats_of
from doublenine.clubs.fixed import swiss
from doublenine.clubs.ratings import ratings
from doublenine.clubs.regulations import Regulations
from doublenine.clubs.results import Game
from doublenine.clubs.rotation import rotate, whole_night

ROUNDS_A_NIGHT, EACH_LEVEL = 5, 4
EFFORTS = {"expert": 0.05}


def level_of(player: str) -> str:
    return player.split()[0]


def played(table: Table, seed: int) -> Game:
    names = seats_of(table)
    seated = [
        bots.make(level_of(name), seed=4 * seed + seat, effort=EFFORTS.get(level_of(name), 1))
        for seat, name in enumerate(names)
    ]
    match = Match.new(Rules.preset("cuban"), names, seed=seed)
    while not match.is_over:
        if match.round.is_over:
            match = match.next_round()
        turn = match.round.turn
        assert turn is not None
        match = match.play(seated[turn].choose(match.round.view(turn)))
    return Regulations().game(match.rules, table, match.totals[:2])


def season(levels: Sequence[str], nights: int, seed: int = 0) -> list[Game]:
    """Four players of each level, with rotating partners, in games of Cuban to 100."""
    players = [f"{level} {number}" for level in levels for number in range(EACH_LEVEL)]
    games: list[Game] = []
    for night in range(nights):
        for draw in whole_night(players, ROUNDS_A_NIGHT, seed + night):
            for table in draw.tables:
                games.append(played(table, seed * 10**6 + len(games)))
    return games


def in_order(levels: Sequence[str], games: list[Game]) -> float:
    """Of all the pairs of players at different levels, the share whose ratings agree."""
    rated = sorted((r.value, levels.index(level_of(p))) for p, r in ratings(games).items())
    return mean(low < high for (_, low), (_, high) in combinations(rated, 2) if low != high)


def slowest_draw(draw: Callable[[list[Draw]], Draw], rounds: int = 10) -> float:
    """In seconds of processor time. The first includes importing NetworkX, if nothing has."""
    past: list[Draw] = []
    times = []
    for _ in range(rounds):
        began = time.process_time()
        past.append(draw(past))
        times.append(time.process_time() - began)
    return max(times)


def draws(count: int) -> dict[str, float]:
    players = [f"{number:03}" for number in range(count)]

    def by_wins(past: list[Draw]) -> Draw:
        wins = Counter(min(table) for draw in past for table in draw.tables)
        return swiss(sorted(((p,) for p in players), key=lambda side: -wins[side]), wins, past)

    rotating = slowest_draw(lambda past: rotate(players, past, len(past)))
    return {"rotating": rotating, "swiss": slowest_draw(by_wins)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--quick", action="store_true", help="a short run, not stored")
    given = parser.parse_args()

    seconds = draws(200)
    print("Slowest of 10 draws for 200:", *(f"{k} {v:.2f} s" for k, v in seconds.items()))
    games = season(bots.LEVELS, 1 if given.quick else given.nights, given.seed)
    rated = ratings(games)
    levels = {
        level: estimate([r.value for player, r in rated.items() if level_of(player) == level])
        for level in bots.LEVELS
    }
    for level, rating in levels.items():
        print(f"{level:8} {rating}")
    # The season is cut into stretches of each length, and each is rated from scratch.
    tables, order = len(bots.LEVELS), {}
    for each in sorted({5, 10, 20, 50, 100, len(games) // tables}):
        starts = range(0, len(games) - each * tables + 1, each * tables)
        if shares := [in_order(bots.LEVELS, games[at : at + each * tables]) for at in starts]:
            order[each] = mean(shares)
            print(f"{each:4} games each: {order[each]:.0%} in order ({len(shares)} stretches)")
    if not given.quick:
        save("clubs", {"draws": seconds, "games": len(games), "levels": levels, "in_order": order})


if __name__ == "__main__":
    main()
