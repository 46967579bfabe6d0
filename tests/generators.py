"""Seeded rules, rounds and matches, shared by every property test."""

import random

from doublenine import InvalidRules, Match, Round, Rules
from doublenine.rules.game import Game
from doublenine.rules.games import GAMES
from doublenine.rules.options import OPTIONS

GAME_NAMES = tuple(GAMES)

# Tables of two and of four are the commonest, and only four can be partners.
_MORE_OFTEN = {"players": (2, 4, 4)}


def values_of(option, game):
    """The values that the option's own declaration offers. It must offer more than one."""
    declared = option.choices or ((False, True) if option.kind == "flag" else option.examples)
    usual = game.defaults.get(option.name, option.default)
    if len({*declared, option.default}) < 2:
        raise AssertionError(f"{option.name} cannot be varied: give its declaration examples")
    values = game.choices.get(option.name) or (*declared, *[0] * (option.default == 0 != usual))
    if option.name == "rounds" and (most := game.opening.most_rounds(Rules.preset(game))):
        values += (most - 7, most)
    return (*values, *_MORE_OFTEN.get(option.name, ()))


def random_rules(seed, game=None, **fixed):
    """Rules that work, with about a third of the options changed at random.

    `game` is a name, or a `Game` that need not be registered.
    """
    rng = random.Random(f"rules {seed} {getattr(game, 'name', game)}")
    for _ in range(10_000):
        policies = game if isinstance(game, Game) else GAMES[game or rng.choice(GAME_NAMES)]
        options = {
            name: rng.choice(values_of(option, policies))
            for name, option in OPTIONS.items()
            if name in policies.accepts and rng.random() < (0.7 if name == "players" else 0.33)
        }
        try:
            return Rules.preset(policies, **options | fixed)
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
