import subprocess
import sys
from collections import Counter

import pytest

from doublenine import Round, Rules, bots
from doublenine.bots.tactics import longest_train
from doublenine.rules.deal import read_tiles
from doublenine.rules.tile import mask_of
from tests.generators import played


def choice(name, round_, seed=1):
    return str(bots.make(name, seed=seed).choose(round_.view(round_.turn)))


def position(game, hands, moves="", **options):
    rules = Rules.preset(game, hand_size=len(hands[0].split()), **options)
    return played(Round.from_hands(rules, hands), moves)


def test_heaviest_plays_the_heaviest_tile_that_fits():
    round_ = position("block", ["9-9 1-0 2-0", "9-1 9-6 8-7"], "9-9")
    assert choice("heaviest", round_) == choice("greedy", round_) == "9-6"


def test_random_makes_each_move_about_as_often():
    round_ = position("block", ["9-9 1-0 2-0", "9-1 9-6 9-7"], "9-9")
    counts = Counter(choice("random", round_, seed) for seed in range(900))
    assert set(counts) == {"9-1", "9-6", "9-7"}
    assert min(counts.values()) > 250


def test_greedy_takes_the_points_in_fives():
    round_ = position("fives", ["5-5 1-0 2-0", "5-0 5-9 8-7"], "5-5")
    assert (choice("greedy", round_), choice("heaviest", round_)) == ("5-0", "5-9")


def test_greedy_makes_the_ends_equal_in_bergen():
    round_ = position("bergen", ["0-0 1-0 0-6", "0-2 6-5 2-6"], "0-0 0-2 0-6")
    assert (choice("greedy", round_), choice("heaviest", round_)) == ("2-6", "6-5")


def test_greedy_starts_its_longest_train_rather_than_shed_a_heavy_tile():
    round_ = position("mexican-train", ["9-8 9-1 1-2 2-3", "0-0 4-4 5-5 6-6"])
    assert choice("greedy", round_) == "9-1@0"


def test_the_longest_train_takes_in_doubles_and_loops():
    answers = Round.deal(Rules.preset("mexican-train"), 1).view(0).front.answers
    hand = mask_of(read_tiles("9-1 1-1 1-2 2-3 3-1 1-8 9-7 5-4", 9))
    train = longest_train(answers, 9, hand)
    assert len(train) == 6
    assert [move.joins for move in train] == [9, *(move.shows for move in train[:-1])]


@pytest.mark.parametrize("name", bots.NAMES)
def test_a_bot_that_is_asked_out_of_turn_says_so(name):
    round_ = Round.deal(Rules.preset("block"), 1)
    with pytest.raises(bots.BotError, match="not this seat's turn"):
        bots.make(name, seed=1).choose(round_.view(1 - round_.turn))


def test_the_bots_that_do_not_search_load_no_compiled_code():
    script = """
import sys
from doublenine import Round, Rules, bots
round_ = Round.deal(Rules.preset("cuban"), 1)
for name in bots.NAMES:
    bot = bots.make(name, seed=1)
    if name not in ("hard", "expert"):
        bot.choose(round_.view(round_.turn))
print(sorted({"numpy", "numba"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
