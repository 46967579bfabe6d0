from collections import Counter
from dataclasses import replace
from itertools import islice, permutations

import pytest

from doublenine import DominoError, Position, Round, Rules, Tile
from doublenine.engine import inference
from doublenine.engine.inference import decks
from doublenine.rules.deal import Deal, needs_redeal
from doublenine.rules.games import GAMES
from doublenine.rules.round import replayed
from tests.generators import GAME_NAMES, played, positions, random_rules


def toy(game, **options):
    small = GAMES[game].variant("toy", set=3, hand_size=2, players=2).allowing(set=(2, 3))
    return Rules.preset(small, **options)


TOYS = {
    "block": toy("block", players=3),
    "lowest lead": toy("block", hand_size=3, first_lead="lowest", no_double="redeal"),
    "redeal": toy("cuban", players=4, redeal_doubles=2),
    "draw": toy("draw"),
    "draw one": toy("draw", stuck="draw-one", reserve=1),
    "trains": toy("mexican-train", free_after_double=True),
    "sought double": toy("chicken-foot", arms=2),
    "matador": toy("matador", reserve=3),
    "kept matadors": toy("matador", reserve=2, keep_matadors=True),
    "next double": toy("chicken-foot", arms=2, no_double="next"),
}


def kind(round_):
    """What sets two deals apart: the hands as dealt, and the tiles drawn."""
    deal = round_.dealt
    return deal.masks, deal.stock[: len(deal.stock) - len(round_.boneyard)]


def kind_of_deck(view, deck):
    size, bits = view.rules.hand_size, [1 << tile for tile in deck]
    dealt = size * view.rules.players
    hands = tuple(sum(bits[at : at + size]) for at in range(0, dealt, size))
    return hands, tuple(bits[dealt : len(bits) - view.boneyard_size])


def every_deal_that_fits(round_, seat):
    """By brute force: deal the other tiles in every way, and replay the moves by the rules."""
    rules, view, deal = round_.rules, round_.view(seat), round_.dealt
    others = [tile.index for tile in rules.tiles if tile is not deal.centre]
    own = [tile.index for tile in deal.hands[seat]]
    others = [tile for tile in others if tile not in own]
    at, seen = seat * rules.hand_size, len(others) - view.boneyard_size
    kinds = {}
    for order in permutations(others, seen):
        deck = [*order[:at], *own, *order[at:], *(tile for tile in others if tile not in order)]
        kinds.setdefault(kind_of_deck(view, deck), deck)
    fitting = set()
    for (hands, drawn), deck in kinds.items():
        stock = tuple(1 << tile for tile in deck[rules.players * rules.hand_size :])
        holder = rules.policies.opening.leader(rules, deal.number, hands)
        if needs_redeal(rules, deal.number, hands) or holder not in (None, deal.leader):
            continue
        try:
            other = replayed(Deal(rules, hands, stock, *deal[3:]), round_.moves)
        except DominoError:
            continue
        if other.view(seat) == view:
            fitting.add((hands, drawn))
    return fitting


def assert_uniform(counts, expected):
    assert set(counts) == expected
    share, freedom = sum(counts.values()) / len(expected), len(expected) - 1
    chi_square = sum((count - share) ** 2 / share for count in counts.values())
    assert chi_square <= freedom + 5 * (2 * freedom) ** 0.5 + 5


@pytest.mark.parametrize("rules", TOYS.values(), ids=TOYS)
def test_both_samplers_give_exactly_the_deals_that_fit_and_each_as_often(rules, monkeypatch):
    for seed in range(3):
        start = Round.deal(rules, seed, number=seed % 2)
        for round_ in islice(positions(start, seed), seed, None, 3):
            seat = seed % rules.players
            view = round_.view(seat)
            hidden = len(rules.tiles) - rules.hand_size - view.boneyard_size
            if round_.is_over or (hidden > 5 and seed):
                continue
            expected = every_deal_that_fits(round_, seat)
            assert kind(round_) in expected
            for most_counts in (decks.MOST_COUNTS, 0):
                with monkeypatch.context() as patch:
                    patch.setattr(decks, "MOST_COUNTS", most_counts)
                    drawn = inference.sample_decks(view, 20 * len(expected), seed).tolist()
                assert_uniform(Counter(kind_of_deck(view, deck) for deck in drawn), expected)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_sampled_round_looks_the_same_to_the_seat_under_any_rules(game):
    for seed in range(4):
        rules = random_rules(seed, game)
        for ply, round_ in enumerate(positions(Round.deal(rules, seed), seed)):
            if round_.is_over or (ply > 1 and ply % 17):
                continue
            view = round_.view([round_.turn, None, 0][(ply + seed) % 3])
            [other] = inference.sample_rounds(view, 1, seed)
            assert other.view(view.seat) == view
            for lacks, hand in zip(inference.known_lacks(view), other.hands, strict=True):
                assert not lacks & set(hand)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_deals_are_sampled_for_a_round_taken_up_from_a_position(game):
    *going_on, _ = positions(Round.deal(Rules.preset(game), 1), 1)
    *going_on, _ = positions(Position.of(going_on[len(going_on) // 3]).round(), 1)
    for round_ in going_on[::7]:
        view = round_.view(0)
        [other] = inference.sample_rounds(view, 1, 0)
        assert other.view(0) == view
        for lacks, hand in zip(inference.known_lacks(view), round_.hands, strict=True):
            assert not lacks & set(hand)


def test_a_lack_covers_only_the_tiles_held_at_the_time():
    rules = Rules.preset("draw", hand_size=3, stuck="draw-one")
    round_ = Round.from_hands(rules, ["9-9 9-1 9-2", "5-5 4-3 3-0"], "6-0 9-7")
    round_ = played(round_, "9-9 draw pass 9-1")
    assert Tile(9, 7) in inference.known_lacks(round_.view(0))[1]
    waiting = played(round_, "draw").view(0)
    assert Tile(9, 7) not in inference.known_lacks(waiting)[1]
    # The new tile is one of the 48 that seat 0 has not seen, bar the four held before it.
    assert inference.odds(waiting, deals=20_000).tile(1, Tile(9, 7)) == pytest.approx(1 / 48, 0.2)


def test_nobody_holds_a_double_above_the_lead():
    round_ = Round.from_hands(Rules.preset("block", hand_size=2), ["7-7 1-0", "7-1 2-2"])
    assert inference.known_lacks(played(round_, "7-7").view(0))[1] == {Tile(9, 9), Tile(8, 8)}


def test_a_round_that_goes_on_shows_that_somebody_can_play():
    round_ = Round.from_hands(Rules.preset("block", hand_size=2), ["9-9 1-0", "9-1 2-2"])
    assert inference.odds(played(round_, "9-9").view(0)).answer(1, 9) == 1


@pytest.mark.parametrize("most_counts", [decks.MOST_COUNTS, 0])
def test_it_does_not_stall_when_only_two_deals_fit(most_counts, monkeypatch):
    monkeypatch.setattr(decks, "MOST_COUNTS", most_counts)
    ring = [1 << place | 1 << (place + 1) % 14 for place in range(14)]
    firsts = decks.draw_decks(ring, 1000, 1)[:, 0]
    assert {*firsts.tolist()} == {0, 1}
    assert 400 < firsts.sum() < 600
    assert 400 < (firsts[1:] != firsts[:-1]).sum() < 600


def test_a_view_that_no_deal_fits_is_refused():
    round_ = Round.from_hands(Rules.preset("block", hand_size=2), ["9-9 9-0", "8-1 2-2"])
    view = played(round_, "9-9 pass").view(0)
    lead, stuck = view.history
    history = lead, stuck._replace(lacked=view.fitting(tuple(range(10))))
    with pytest.raises(DominoError, match="No deal fits"):
        inference.sample_rounds(replace(view, history=history), 1, 0)
