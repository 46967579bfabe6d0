import copy
import pickle

import pytest

from doublenine import InvalidDeal, Round, Rules
from tests.generators import GAME_NAMES, random_round, random_rules
from tests.rules.tables import table


def test_a_margin_is_a_sides_points_less_the_mean_of_the_other_sides():
    result = table("block", ["9-9", "1-2", "3-4"], "9-9").result
    assert [result.margin(seat) for seat in range(3)] == [10, -5, -5]
    result = table("cuban", ["9-9", "1-2", "3-4", "0-1"], "9-9").result
    assert [result.margin(seat) for seat in range(4)] == [4, -4, 4, -4]


def test_where_the_lowest_total_wins_fewer_points_are_the_better_margin():
    result = table("mexican-train", ["9-1", "3-4"], "9-1@0").result
    assert (result.points, result.margin(0), result.margin(1)) == ((0, 7), 7, -7)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_margins_cancel_out_and_survive_copying(game):
    for seed in range(5):
        rules = random_rules(seed, game)
        result, seats = random_round(rules, seed).result, range(rules.players)
        assert sum(map(result.margin, seats)) == pytest.approx(0)
        for again in (pickle.loads(pickle.dumps(result)), copy.copy(result), result._replace()):
            assert (again, again.margin(0)) == (result, result.margin(0))
            assert repr(again).startswith("Result(ending=")


def test_a_margin_needs_a_seat_at_the_table():
    with pytest.raises(InvalidDeal, match="seat"):
        Round.deal(Rules.preset("block"), 1).result.margin(2)


def test_a_view_knows_its_partner():
    pairs, singles = (Round.deal(Rules.preset(game, players=4), 1) for game in ("cuban", "block"))
    assert [pairs.view(seat).partner for seat in (0, 1, 2, 3, None)] == [2, 3, 0, 1, None]
    assert singles.view(0).partner is None
