"""Seeded rules, rounds and matches, shared by every property test."""

import random

from doublenine import InvalidRules, Match, Round, Rules
from doublenine.rules.games import GAMES
from doublenine.rules.options import OPTIONS

GAME_NAMES = tuple(GAMES)

_NUMBERS = {
    "players": [2, 2, 3, 4, 4, 4, 5, 6, 7, 8, 9, 10, 11],
    "hand_size": [1, 2, 3, 5, 7, 9, 12],
    "target": [10, 30, 100],
    "rounds": [1, 2, 3],
    "arms": [0, 1, 2, 3, 4, 6, 9],
    "reserve": [0, 1, 2, 9],
    "redeal_doubles": [0, 4, 5],
    "capicu": [0, 25],
    "chuchazo": [0, 25],
    "double_blank": [0, 25, 50],
}


def random_rules(seed, game=None, **fixed):
    """Rules that work, with about a third of the game's options changed at random."""
    rng = random.Random(f"rules {seed} {game}")
    for _ in range(10_000):
        policies = GAMES[game or rng.choice(GAME_NAMES)]
        options = {
            name: rng.choice(
                policies.choices.get(name) or option.choices or _NUMBERS.get(name, [False, True])
            )
            for name, option in OPTIONS.items()
            if name in policies.accepts and rng.random() < (0.7 if name == "players" else 0.33)
        }
        try:
            return Rules.preset(policies.name, **options | fixed)
        except InvalidRules:
            continue
    raise AssertionError(f"no rules of {game} take {fixed}")


def positions(round_, seed=0):
    """The round, and each position after it under random play, to the end."""
    rng = random.Random(f"moves {seed}")
    yield round_
    while not round_.is_over:
        round_ = round_.play(rng.choice(round_.legal_moves()))
        yield round_


def random_round(rules, seed):
    """A round played at random to its end."""
    *_, last = positions(Round.deal(rules, seed), seed)
    return last


def random_match(rules, seed, most_rounds=1000):
    """A match played at random to its end, or to the end of its `most_rounds`th round."""
    rng = random.Random(f"match {seed}")
    match = Match.new(rules, [f"P{seat}" for seat in range(rules.players)], seed=seed)
    while True:
        while not match.round.is_over:
            match = match.play(rng.choice(match.round.legal_moves()))
        if match.is_over or len(match.rounds) == most_rounds:
            return match
        match = match.next_round()


def played(round_, moves):
    """The round after moves written with spaces between them."""
    for move in moves.split():
        round_ = round_.play(move)
    return round_


def twin(round_, seat, seed=0, tries=60):
    """The same moves from another deal that `seat` cannot tell apart, or None if none is found.

    Two hidden tiles change places, and the moves are replayed to see that they are still legal.
    """
    rng = random.Random(f"twin {seed}")
    held = [tile for other, hand in enumerate(round_.hands) if other != seat for tile in hand]
    hidden = held + list(round_.boneyard)
    if round_.is_over or not held or len(hidden) < 2:
        return None
    deal = round_.dealt
    for _ in range(tries):
        first, second = rng.choice(held), rng.choice(hidden)
        swap = {first: second, second: first}
        hands = [[swap.get(tile, tile) for tile in hand] for hand in deal.hands]
        boneyard = [swap.get(tile, tile) for tile in deal.boneyard]
        place = {"number": deal.number, "leader": deal.leader, "totals": deal.totals}
        try:
            other = Round.from_hands(round_.rules, hands, boneyard, **place)
            for event in round_.history:
                if other.turn != event.seat:
                    raise ValueError
                other = other.play(event.move)
        except ValueError:
            continue
        same_public = other.moves == round_.moves and other.turn == round_.turn
        if same_public and not other.is_over and other.hands != round_.hands:
            return other
    return None
