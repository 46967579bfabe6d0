"""Seeded rules and rounds of every kind that the kernels play."""

import random
from itertools import count, islice

from doublenine import Round, Rules, engine
from doublenine.engine.coverage import back_end
from tests.generators import random_rules

COMPACT_GAMES = ("block", "draw", "fives", "threes", "cuban", "latin")


def covered_rules(game, how_many, where=lambda rules: True, **fixed):
    every = (random_rules(seed, game, **fixed) for seed in count())
    return list(islice((r for r in every if engine.covers(r) and where(r)), how_many))


def compact_rules(game, how_many, where=lambda rules: True):
    return covered_rules(game, how_many, lambda r: back_end(r) == "compact" and where(r))


def somewhere_in_a_match(rules, seed):
    """A fresh round: the first of its match, or a later one with points on the sheet."""
    rng = random.Random(seed)
    if rules.round_limit == 1 or rng.random() < 0.5:
        return Round.deal(rules, seed)
    by_side = [rng.randrange(rules.target or 50) for _ in rules.sides]
    totals = [by_side[seat % len(by_side)] for seat in range(rules.players)]
    return Round.deal(rules, seed, number=rng.randrange(1, rules.round_limit or 5), totals=totals)


def bonus_rules(seed, **bonuses):
    """Latin with small hands, with the house rules that bonuses meet."""
    rng = random.Random(seed)
    choices = {
        "hand_size": (2, 3, 4),
        "stuck": ("pass", "pass", "draw-one"),
        "reserve": (0, 11),
        "first_lead": ("lot", "highest"),
        "blocked": ("blocker", "lightest-side"),
        "bonus_can_win": (True, False),
        "capicu_doubles": (True, False),
        "round_bonuses": ("", "100 75"),
    }
    return Rules.preset("latin", **{n: rng.choice(v) for n, v in choices.items()}, **bonuses)
