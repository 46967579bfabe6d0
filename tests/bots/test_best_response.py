import pytest

from benchmarks.best_response import TOY, exact_margin, on_the_toy_set
from doublenine import Rules, bots


def test_on_a_toy_set_the_estimate_is_openspiels_exact_best_response():
    rules = Rules.preset(TOY, hand_size=2, first_lead="highest")
    found = on_the_toy_set("heaviest", rules)
    assert found["estimate"] == pytest.approx(found["exact"], abs=0.002)
    heaviest = bots.make("heaviest").choose
    assert found["exact"] > exact_margin(rules, heaviest, heaviest) == 0
