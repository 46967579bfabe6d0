"""Chicken Foot and Cyprus."""

from doublenine import Rules, Tile
from tests.generators import played, random_match
from tests.rules.tables import legal, refusal, table


def test_the_rounds_double_is_drawn_for_in_turn_and_led_at_once():
    hands = ["1-0 2-0", "3-0 9-9", "5-0 6-0"]
    round_ = table("chicken-foot", hands, boneyard="8-1 8-2 8-8", place={"number": 1})
    assert (round_.turn, legal(round_)) == (1, ["draw"])
    round_ = played(round_, "draw draw draw")
    assert ([event.seat for event in round_.history], legal(round_)) == ([1, 2, 0], ["8-8"])
    assert round_.play("8-8").ends == (8, 8, 8, 8)


def test_a_foot_takes_the_next_three_tiles_and_makes_three_ends():
    hands = ["9-9 9-2 9-4 4-1 4-6 2-7", "9-1 9-3 4-4 4-5 0-0 1-7"]
    round_ = table("chicken-foot", hands, "9-9 9-1 9-2 9-3 9-4 4-4")
    assert (round_.ends, legal(round_)) == ((4, 4, 4), ["4-1", "4-6"])
    assert refusal(round_, "2-7") == "2-7 does not fit: the next tile must go on 4-4"
    round_ = played(round_, "4-1 4-5 4-6")
    assert round_.ends == (1, 1, 2, 3, 5, 6)
    assert played(round_, "1-7 2-7").result == ("out", (0,), (0, 0), (0, 50))


def test_a_foot_closes_when_no_tile_is_left_to_fill_it():
    hands = ["6-6 6-5 0-1 2-0 3-4 0-0 5-5", "6-0 5-0 1-2 0-3 4-0 3-3 2-2"]
    moves = "6-6 6-0 6-5 5-0 0-1@6-0 1-2 2-0 0-3@2-0 3-4"
    round_ = table("chicken-foot", hands, moves, set=6, arms=2, reserve=99)
    assert played(round_, "4-0 0-0").ends == (0,)
    hands = ["6-6 6-5 0-1 2-0 3-4 0-0 5-5", "6-0 5-0 1-2 0-3 4-1 3-3 4-0"]
    round_ = table("chicken-foot", hands, f"{moves} 4-1 0-0", set=6, arms=2, reserve=99)
    assert (round_.ends, round_.play("0-4").ends) == ((0, 0, 0), (1, 4))


def test_chicken_foot_has_a_round_for_each_double():
    match = random_match(Rules.preset("chicken-foot", players=4), seed=2)
    assert [r.table.tiles[0].tile for r in match.rounds] == [Tile(n, n) for n in range(9, -1, -1)]


def test_cyprus_opens_every_round_with_a_star_of_eight_on_the_top_double():
    hands = ["9-9 9-3 9-7 0-0", "9-0 9-4 1-1 2-2", "9-1 9-5 3-3 4-4", "9-2 9-6 5-5 6-6"]
    round_ = table("cyprus", hands, "9-9 9-0 9-1 9-2 9-3 9-4 9-5 9-6", place={"number": 3})
    assert legal(round_) == ["9-7"]
    round_ = round_.play("9-7")
    assert round_.ends == tuple(range(8))
    # 2-2 is left against 8, 12 and nothing: going out wins 4 + 8 + 12.
    assert played(round_, "1-1 3-3 5-5 0-0").result == ("out", (0,), (0, 4, 8, 12), (24, 0, 0, 0))


def test_the_reserve_is_drawn_while_the_double_is_sought():
    hands = ["1-0", "2-0", "3-0", "4-0"]
    round_ = table("cyprus", hands, " ".join(["draw"] * 51))
    assert (round_.boneyard, legal(round_)) == ((), ["9-9"])
