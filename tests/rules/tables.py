"""Small tables, set up by hand."""

import pytest

from doublenine import IllegalMove, Round, Rules
from tests.generators import played


def table(game, hands, moves="", boneyard="", place=None, **options):
    """A round with these hands, after these moves. The hands decide the players and hand size."""
    rules = Rules.preset(game, players=len(hands), hand_size=len(hands[0].split()), **options)
    return played(Round.from_hands(rules, hands, boneyard, **place or {}), moves)


def legal(round_):
    return sorted(map(str, round_.legal_moves()))


def refusal(round_, move, error=IllegalMove):
    with pytest.raises(error) as caught:
        round_.play(move)
    return str(caught.value)


def scored(round_):
    """What each tile scored as it was laid."""
    return [event.points for event in round_.history if event.move.tile]
