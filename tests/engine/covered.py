"""Seeded rules and rounds of every kind that the kernel plays."""

import random
from itertools import count, islice

from doublenine import Round, engine
from tests.generators import random_rules

GAMES = ("block", "draw", "fives", "threes", "cuban", "latin")


def covered_rules(game, how_many, where=lambda rules: True, **fixed):
    every = (random_rules(seed, game, **fixed) for seed in count())
    return list(islice((r for r in every if engine.covers(r) and where(r)), how_many))


def somewhere_in_a_match(rules, seed):
    """A fresh round: the first of its match, or a later one with points on the sheet."""
    rng = random.Random(seed)
    if rules.round_limit == 1 or rng.random() < 0.5:
        return Round.deal(rules, seed)
    by_side = [rng.randrange(rules.target or 50) for _ in rules.sides]
    totals = [by_side[seat % len(by_side)] for seat in range(rules.players)]
    return Round.deal(rules, seed, number=1, totals=totals)
