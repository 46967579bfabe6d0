"""A view comes through JSON as it was."""

import json
from dataclasses import fields

import pytest

from doublenine import Round, Rules
from doublenine.records.views import view_from_data, view_to_data
from tests.generators import GAME_NAMES, positions, random_rules, twin

BONUSES = {"opening_bonus": 20, "opening_bonus_mixed": 10, "pass_bonus": 25}


def assert_comes_through(view):
    again = view_from_data(json.loads(json.dumps(view_to_data(view))))
    assert again.front.spots == view.front.spots
    assert again.front.reach.fits == view.front.reach.fits
    for name in {field.name for field in fields(view)} - {"front"}:
        assert getattr(again, name) == getattr(view, name), name
    assert again.placements() == view.placements()


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_field_of_a_view_comes_through(game):
    for seed in range(6):
        for round_ in list(positions(Round.deal(random_rules(seed, game), seed), seed))[::3]:
            assert_comes_through(round_.view(round_.turn))


def test_bonuses_come_through():
    rules, awards = Rules.preset("latin", **BONUSES), 0
    for seed in range(40):
        *_, last = positions(Round.deal(rules, seed), seed)
        assert_comes_through(last.view(0))
        awards += sum(len(event.bonuses) for event in last.history)
    assert awards


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_data_is_the_same_whatever_the_others_hold(game):
    for seed in range(50):
        played = list(positions(Round.deal(random_rules(seed, game), seed), seed))
        round_ = played[len(played) // 2]
        if other := twin(round_, round_.turn, seed):
            break
    assert other.hands != round_.hands
    assert view_to_data(other.view(round_.turn)) == view_to_data(round_.view(round_.turn))
