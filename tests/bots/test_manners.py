"""The levels treat a partner as people expect, and the search reads a partner who does."""

import numpy as np
import pytest

from benchmarks.conventional import Conventional
from benchmarks.manners import covers_the_lead, opens_a_lack, share
from doublenine import Round, Rules, bots
from doublenine.bots.manners import breaches
from doublenine.bots.tactics import steps
from doublenine.engine.inference import sample_decks
from doublenine.engine.search.bridge import bridge_for
from doublenine.engine.search.styles import CONVENTIONAL, PARTNER, SKILLED
from tests.generators import played

CUBAN = Rules.preset("cuban")
SHORT = Rules.preset("cuban", hand_size=4)
HANDS = ["7-7 7-1 7-2 8-8", "7-9 0-0 1-1 2-2", "7-5 9-3 3-3 4-4", "6-6 5-5 6-5 3-6"]


def costs(round_):
    view = round_.view(round_.turn)
    return {str(move): cost for move, cost in breaches(view, steps(view)).items() if cost}


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_a_partner_keeps_the_seven_that_was_led(level):
    round_ = played(Round.deal(CUBAN, 1049, leader=0), "7-7 7-9")
    assert "7-5" in map(str, round_.legal_moves())
    assert bots.make(level, seed=1).choose(round_.view(2)).joins == 9


def test_what_is_held_against_a_move():
    dealt = Round.from_hands(SHORT, HANDS)
    assert costs(dealt).keys() == {"8-8"}
    assert costs(played(dealt, "7-7 7-9")).keys() == {"7-5"}
    assert costs(played(dealt, "7-7")) == {}
    hands = ["9-9 0-0 1-1 2-2", "9-8 0-1 0-2 0-3", "8-7 9-7 7-5 4-4", "7-4 6-6 6-5 3-3"]
    round_ = played(Round.from_hands(SHORT, hands), "9-9 9-8 9-7 7-4 pass pass")
    assert round_.view(2).passed_on(0) == [4, 8]
    assert costs(round_) == {}
    hands[2] = "9-7 4-8 4-5 8-2"
    round_ = played(Round.from_hands(SHORT, hands), "9-9 9-8 9-7 7-4 pass pass")
    assert costs(round_).keys() == {"4-8", "8-4"}


def test_where_one_of_two_led_numbers_must_be_covered_the_lower_is_kept():
    hands = ["7-5 5-1 5-2 8-8", "0-0 1-1 2-2 9-9", "7-9 5-3 5-4 5-0", "6-6 3-3 6-4 3-6"]
    assert costs(played(Round.from_hands(SHORT, hands), "7-5 pass")).keys() == {"5-3", "5-4", "5-0"}
    hands[2] = "7-9 5-3 5-4 5-5"
    assert costs(played(Round.from_hands(SHORT, hands), "7-5 pass")).keys() == {"7-9", "5-3", "5-4"}


@pytest.mark.parametrize(("level", "effort"), [("medium", 1), ("hard", 1), ("expert", 0.02)])
def test_the_levels_seldom_break_a_convention(level, effort):
    assert share(level, "cuban", covers_the_lead, 60, effort, "test").mean <= 0.12
    assert share(level, "cuban", opens_a_lack, 60, effort, "test").mean <= 0.3


def test_a_conventional_partner_is_recognised_and_its_hand_is_read():
    """The deals that explain its play best share more tiles with the true one than others do."""
    styles, gains = [], []
    for seed in range(40):
        round_ = Round.deal(CUBAN, seed, leader=0)
        while not round_.is_over and len(round_.history) < 18:
            round_ = round_.play(Conventional().choose(round_.view(round_.turn)))
        if round_.is_over:
            continue
        view = round_.view(round_.turn)
        decks, seat = sample_decks(view, 500, seed), view.partner
        found = bridge_for(view).likelihoods(decks)[:, PARTNER]
        styles.append(found[:, CONVENTIONAL].sum() > found[:, SKILLED].sum())
        true = [tile.index for tile in round_.hands[seat]]
        right = np.isin(decks[:, 10 * seat : 10 * seat + 10], true).sum(axis=1)
        gains.append(np.average(right, weights=found[:, CONVENTIONAL]) - right.mean())
    assert np.mean(styles) > 0.6
    assert np.mean(gains) > 2 * np.std(gains) / len(gains) ** 0.5
