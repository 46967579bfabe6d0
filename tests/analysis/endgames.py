"""Exact values by brute force, with no help from the coach's sampling."""

from itertools import combinations, permutations

from doublenine import DominoError, Round
from doublenine.bots.search.monte_carlo import policy_move
from tests.generators import positions


def fitting_deals(round_):
    """Every deal that gives the seat on turn its view, in a game where nobody draws."""
    seat, view = round_.turn, round_.view(round_.turn)
    laid = [[t.tile for t in view.table.tiles if t.seat == s] for s in range(len(view.counts))]
    for hidden in _shared_out(view.unseen, [n * (s != seat) for s, n in enumerate(view.counts)]):
        hands = [[*laid[s], *(view.hand if s == seat else held)] for s, held in enumerate(hidden)]
        try:
            other = Round.from_hands(view.rules, hands, leader=view.leader)
            for event in view.history:
                other = other.play(event.move)
        except DominoError:
            continue
        if other.view(seat) == view:
            yield other


def _shared_out(tiles, sizes):
    if not sizes:
        yield ()
        return
    for hand in combinations(tiles, sizes[0]):
        for rest in _shared_out([tile for tile in tiles if tile not in hand], sizes[1:]):
            yield (hand, *rest)


def drawing_orders(round_):
    """Every deal and boneyard order, for a two-player position in which nobody has drawn yet."""
    for other in fitting_deals(round_):
        for order in permutations(other.boneyard):
            again = Round.from_hands(other.rules, other.dealt.hands, order, leader=other.leader)
            for move in other.moves:
                again = again.play(move)
            yield again


def exact_values(worlds):
    """Each move's mean margin over the worlds, with every seat playing on by the coach's policy."""
    worlds = list(worlds)
    seat, rules = worlds[0].turn, worlds[0].rules
    values = dict.fromkeys(worlds[0].legal_moves(), 0.0)
    for world in worlds:
        for move in values:
            round_ = world.play(move)
            while not round_.is_over:
                round_ = round_.play(policy_move(round_.view(round_.turn)))
            points = round_.result.points
            others = [p for s, p in enumerate(points) if s not in rules.side_of(seat)]
            margin = points[seat] - sum(others) / len(others)
            values[move] += (-margin if rules.lowest_wins else margin) / len(worlds)
    return values


def endgames(rules, hidden, count):
    """The first real choices, in rounds played at random, with at most `hidden` tiles elsewhere."""
    found = []
    for seed in range(1000):
        for round_ in positions(Round.deal(rules, seed), seed):
            elsewhere = sum(round_.counts) - round_.counts[round_.turn]
            if len(round_.legal_moves()) > 1 and elsewhere <= hidden:
                found.append(round_)
                break
        if len(found) == count:
            return found
    raise AssertionError("too few endgames")
