import pytest

from doublenine import AmbiguousMove, InvalidDeal, Rules, Tile
from tests.generators import played, random_match
from tests.rules.tables import legal, refusal, table


def train(hands, moves="", boneyard="", **options):
    return table("mexican-train", hands, moves, boneyard, **options)


def test_the_double_lies_in_the_centre_one_lower_each_round_and_the_lead_rotates():
    match = random_match(Rules.preset("mexican-train", players=3), seed=1)
    assert [r.table.tiles[0].tile for r in match.rounds] == [Tile(n, n) for n in range(9, -1, -1)]
    assert [r.leader for r in match.rounds] == [(match.rounds[0].leader + n) % 3 for n in range(10)]
    with pytest.raises(InvalidDeal, match="9-9 lies in the centre"):
        train(["9-9 1-0", "2-0 3-0"])


def test_you_play_on_your_own_train_or_the_mexican_one():
    round_ = train(["9-4 4-1", "9-2 4-3"])
    assert legal(round_) == ["9-4@0", "9-4@m"]
    assert "say 9-4@0 or 9-4@m" in refusal(round_, "9-4", AmbiguousMove)
    assert "names no end" in refusal(round_, "9-4@1")
    assert legal(round_.play("9-4@0")) == ["9-2@1", "9-2@m"]
    assert legal(round_.play("9-4@m")) == ["4-3", "9-2"]


def test_a_pass_marks_your_train_until_you_next_play_on_it():
    round_ = train(["5-4 1-0 2-0", "9-5 9-7 7-1"], "draw pass", "3-0")
    assert round_.table.marked == {0}
    round_ = round_.play("9-5@0")
    assert round_.table.marked == {0}
    assert round_.play("5-4").table.marked == set()


def test_after_a_double_you_move_again_and_may_draw_afresh():
    round_ = train(["9-4 1-0 2-0", "9-2 4-3 2-1"], "9-4@0 9-2@1 draw 4-4", "4-4 3-0")
    assert (round_.turn, legal(round_)) == (0, ["draw"])
    round_ = played(round_, "draw pass")
    assert (round_.turn, legal(round_), round_.table.marked) == (1, ["4-3"], {0})
    assert refusal(round_, "2-1") == "2-1 does not fit: the next tile must go on 4-4"


def test_whoever_cannot_cover_a_double_is_marked_too():
    hands = ["9-4 4-4 2-0", "9-2 5-3 2-1"]
    round_ = train(hands, "9-4@0 9-2@1 4-4 draw pass draw pass", "3-0 5-0")
    assert round_.table.marked == {0, 1}


def test_going_out_ends_the_round_even_on_a_double():
    last = train(["9-4 4-4", "9-2 0-0"], "9-4@0 9-2@1 4-4", double_blank=50)
    assert last.result == ("out", (0,), (0, 0), (0, 50))


def test_a_double_whose_every_match_is_down_binds_nobody():
    moves = "6-5@m 5-0 0-1 1-2 2-0 0-3 3-4 4-0"
    hands = ["6-5 0-1 2-0 3-4 6-0 0-0 6-1", "5-0 1-2 0-3 4-0 6-2 5-5 6-3"]
    round_ = train(hands, f"{moves} 6-0@0 6-2@1 0-0@0", set=6)
    assert (round_.turn, round_.ends, legal(round_)) == (0, (0, 0, 2), ["draw"])


def test_a_round_is_not_blocked_while_a_marker_could_free_a_tile():
    round_ = train(["9-4 2-1 0-0", "9-2 7-7 8-8"], "9-4@0 9-2@1", reserve=99)
    assert (round_.is_over, legal(round_)) == (False, ["pass"])
    last = played(round_, "pass pass 2-1")
    assert last.result == ("blocked", (0,), (0, 30), (0, 30))


def test_an_opening_chain_runs_on_your_own_train_until_you_are_done():
    hands = ["9-4 4-4 4-1 1-2 9-8 0-0", "9-2 2-3 7-7 8-8 6-6 5-5"]
    round_ = train(hands, "9-4@0", opening_chain=True)
    assert legal(round_) == ["4-1", "4-4", "done"]
    assert legal(round_.play("4-4")) == ["4-1"]
    assert legal(played(round_, "4-4 4-1 1-2")) == ["done"]
    assert played(round_, "done 9-2@m 4-1").turn == 1


def test_free_after_a_double_leaves_doubles_to_be_covered_oldest_first():
    hands = ["9-4 4-4 2-2 9-7 0-0", "9-2 2-3 4-3 8-8 6-6"]
    round_ = train(hands, "9-4@0 9-2@m 4-4", free_after_double=True)
    assert legal(round_) == ["2-2"]
    round_ = played(train(hands, "9-4@0 9-2@m 4-4 2-2", "5-0", free_after_double=True), "draw pass")
    assert legal(round_) == ["4-3"]
    assert round_.play("4-3").ends == (2,)
