"""In endgames small enough to enumerate, the coach's values are the exact ones."""

import pytest

from doublenine import Round, Rules
from doublenine.analysis.hints import hint
from doublenine.analysis.tracker import track
from tests.analysis.endgames import drawing_orders, endgames, exact_values, fitting_deals
from tests.generators import played

NAMES = ["Kari", "Ola", "Per", "Liv"]

ENDGAMES = {
    "block": (Rules.preset("block"), 1),
    "block for three": (Rules.preset("block", players=3, set=6, hand_size=8), 2),
    "latin": (Rules.preset("latin"), 6),
    "cuban": (Rules.preset("cuban", set=6, hand_size=7, capicu=25), 6),
    "fives": (Rules.preset("fives", set=6, hand_size=12, stuck="pass", target=1000), 3),
    "matador": (Rules.preset("matador", set=6, hand_size=12, stuck="pass"), 3),
    "bergen": (Rules.preset("bergen", hand_size=12, stuck="pass", target=1000), 3),
    "chicken-foot": (Rules.preset("chicken-foot", set=6, players=4, hand_size=7), 6),
}


def assert_agree(round_, exact, effort):
    found = hint(round_.view(round_.turn), NAMES, weighted=False, effort=effort)
    for advice in found.moves:
        # Twice the 95% interval: many values are compared, and none may fail by chance.
        assert advice.points == pytest.approx(exact[advice.move], abs=2 * advice.interval + 1e-6)
        assert advice.interval < 4
        if advice.verdict == "worse":
            assert exact[advice.move] < exact[found.best.move]


@pytest.mark.parametrize("game", ENDGAMES)
def test_a_hint_agrees_with_the_mean_over_every_fitting_deal(game):
    for round_ in endgames(*ENDGAMES[game], count=3):
        assert_agree(round_, exact_values(fitting_deals(round_)), effort=0.5)


def test_a_hint_agrees_with_the_mean_over_every_order_of_drawing():
    rules = Rules.preset("draw", set=6, hand_size=12)
    rounds = [r for r in endgames(rules, 1, count=12) if len(r.boneyard) == rules.undealt]
    assert rounds
    for round_ in rounds[:2]:
        assert_agree(round_, exact_values(drawing_orders(round_)), effort=0.5)


def test_a_value_worked_by_hand():
    """Ends 9 and 9 are Kari's to choose on; she holds 9-8 and 9-0, and Ola has passed on nines.

    Nothing after her move is a choice, so the value depends on nobody's policy.
    """
    rules = Rules.preset("block", hand_size=3, doubles="line")
    round_ = played(Round.from_hands(rules, ["9-9 9-8 9-0", "1-0 2-1 3-1"]), "9-9 pass")
    # She goes out next turn, so she wins what Ola has left: all but one tile with her number.
    others = [tile for tile in rules.tiles if tile.high < 9]
    mean_hand = 3 * sum(tile.pips for tile in others) / len(others)
    answers = 1 - (36 * 35 * 34) / (45 * 44 * 43)
    assert (mean_hand, round(answers, 3)) == (24, 0.497)
    values = {str(a.move): a for a in hint(round_.view(0), NAMES, weighted=False).moves}
    # One tile with an 8 has 12 pips on average, one with a 0 has 4; given a choice, Ola's own
    # varies them by less than 0.3 a deal.
    for move, shed in (("9-8", 12), ("9-0", 4)):
        expected = mean_hand - answers * shed
        assert values[move].points == pytest.approx(expected, abs=0.3 + values[move].interval)
    assert values["9-8"].verdict == "worse"


@pytest.mark.parametrize("game", ["block", "latin", "matador"])
def test_the_tracker_agrees_with_a_count_of_every_fitting_deal(game):
    for round_ in endgames(*ENDGAMES[game], count=4):
        view, worlds = round_.view(round_.turn), list(fitting_deals(round_))
        tracker = track(view)
        for hand in tracker.hands:
            held = [sum(tile.bit for tile in world.hands[hand.seat]) for world in worlds]
            for end, chance in zip(tracker.ends, hand.answers, strict=True):
                share = sum(bool(mask & view.fitting((end,))) for mask in held) / len(held)
                assert chance == pytest.approx(share, abs=0.035)
            lacked = view.fitting(hand.lacks) | sum(tile.bit for tile in hand.lacks_tiles)
            assert not any(mask & lacked for mask in held)
