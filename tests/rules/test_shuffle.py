import json
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from doublenine import InvalidDeal, Round, Rules, Tile
from doublenine.rules.shuffle import below, shuffle, stream

VECTORS = json.loads(Path(__file__).with_name("shuffle_vectors.json").read_text("utf-8"))


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    return sum(n * n for n in counts.values()) / expected - sum(counts.values())


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["seed"][:8])
def test_a_seed_gives_the_same_deal_for_ever(vector):
    assert list(islice(stream(vector["seed"]), 4)) == vector["first_words"]
    rules = Rules.preset("block", players=4, set=vector["set"], first_lead="lot")
    round_ = Round.deal(rules, vector["seed"])
    order = [Tile.parse(word) for word in vector["shuffled"].split()]
    assert [set(hand) for hand in round_.hands] == [set(order[i : i + 5]) for i in (0, 5, 10, 15)]
    assert list(round_.boneyard) == order[20:]
    assert round_.leader == vector["lot_of_4"]


def test_a_number_as_a_seed_is_its_digits():
    assert Round.deal(Rules.preset(), 1) == Round.deal(Rules.preset(), "1")


@pytest.mark.parametrize("seed", [None, 1.5, object()])
def test_other_seeds_are_refused(seed):
    with pytest.raises(InvalidDeal, match="a seed is"):
        Round.deal(Rules.preset(), seed)


def test_words_that_would_favour_low_numbers_are_skipped():
    # 65,536 is 1,191 × 55 + 31, so the words from 65,505 on must go.
    assert below(iter([65_535, 65_505, 65_504]), 55) == 54


def test_every_tile_is_as_likely_in_every_place():
    counts = Counter()
    for seed in range(5500):
        deck = list(range(55))
        shuffle(stream(seed), deck)
        counts.update(enumerate(deck))
    # The statistic has mean 55 × 54 and deviation about 78 when the shuffle is uniform.
    assert abs(chi_squared(counts, 55 * 55) - 2970) < 4 * 78


def test_every_order_of_a_small_deck_is_as_likely():
    counts = Counter()
    for seed in range(12_000):
        deck = list(range(5))
        shuffle(stream(seed), deck)
        counts[tuple(deck)] += 1
    assert len(counts) == 120
    assert abs(chi_squared(counts, 120) - 119) < 4 * 15.5
