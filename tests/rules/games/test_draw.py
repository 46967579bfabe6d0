from doublenine import Tile
from tests.generators import played
from tests.rules.tables import legal, refusal, table

HANDS = ["9-9 8-8", "1-0 2-0"]


def test_a_stuck_player_draws_until_a_tile_fits_and_then_must_play_it():
    round_ = table("draw", HANDS, "9-9", boneyard="3-0 4-0 9-8")
    assert refusal(round_, "pass") == "nothing fits, so you must draw"
    round_ = played(round_, "draw draw draw")
    assert (round_.counts, legal(round_)) == ((1, 5), ["9-8"])
    assert refusal(round_, "draw") == "you must play when you can: 9-8"
    assert played(round_, "9-8 8-8").result == ("out", (0,), (0, 1 + 2 + 3 + 4), (10, 0))


def test_with_draw_one_a_tile_that_does_not_fit_ends_the_turn():
    round_ = table("draw", HANDS, "9-9 draw", boneyard="3-0 9-8", stuck="draw-one")
    assert refusal(round_, "draw") == "you may draw only one tile, so you must pass"
    assert legal(played(round_, "pass draw")) == ["9-8"]


def test_after_the_last_tile_to_draw_the_turn_moves_on():
    round_ = table("draw", ["9-8 8-8", "4-1 0-0"], "9-8 draw", "3-2", reserve=50, first_lead="lot")
    assert (round_.ends, Tile(3, 2) in round_.hands[1], legal(round_)) == ((8, 9), True, ["pass"])
    assert refusal(round_, "draw") == "nothing is left to draw, so you must pass"
    assert round_.play("pass").turn == 0


def test_a_round_blocks_only_when_nothing_more_may_be_drawn():
    round_ = table("draw", HANDS, "9-9 draw", boneyard="3-0 4-0 9-8", reserve=49)
    assert not round_.is_over
    assert round_.play("draw").result == ("blocked", (1,), (16, 10), (0, 6))
