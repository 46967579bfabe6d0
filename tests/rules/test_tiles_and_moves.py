import copy
import pickle

import pytest

from doublenine import AmbiguousMove, DominoError, Move, Rules, Tile, UnreadableMove
from doublenine.rules.text.notation import words
from tests.rules.tables import legal, refusal, table


@pytest.mark.parametrize(
    ("top", "tiles", "pips"),
    [(6, 28, 168), (9, 55, 495), (12, 91, 1092), (15, 136, 2040), (18, 190, 3420)],
)
def test_a_set_has_its_tiles_and_pips(top, tiles, pips):
    whole = Rules.preset("block", set=top).tiles
    assert (len(set(whole)), sum(tile.pips for tile in whole)) == (tiles, pips)


def test_a_tile_is_the_same_either_way_round():
    assert Tile(2, 7) == Tile(7, 2) == Tile.parse("2-7")
    assert (str(Tile(2, 7)), repr(Tile(2, 7))) == ("7-2", "Tile(7, 2)")


@pytest.mark.parametrize("halves", [("9", 3), (1.0, 3), (2, None)])
def test_a_tile_is_made_of_whole_numbers(halves):
    with pytest.raises(DominoError, match="two whole numbers"):
        Tile(*halves)


@pytest.mark.parametrize("halves", [(-1, 3), (19, 0)])
def test_no_set_has_such_a_tile(halves):
    with pytest.raises(DominoError, match="not in the set"):
        Tile(*halves)


@pytest.mark.parametrize("value", [Tile(9, 4), Move.parse("9-4@2-9"), Move.parse("pass")])
def test_tiles_and_moves_are_immutable_values(value):
    assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == eval(repr(value)) == value
    with pytest.raises(AttributeError):
        value.tile = None
    with pytest.raises(AttributeError):
        delattr(value, type(value).__slots__[-1])


@pytest.mark.parametrize(
    "typed", ["9-4", "9 4", "94", "9|4", "[9|4]", "9:4", "9/4", "9–4", "9—4", "9−4", " 9 - 4\n"]
)
def test_people_type_a_tile_in_many_ways(typed):
    assert str(Move.parse(typed)) == "9-4"


@pytest.mark.parametrize(
    "text", ["pass", "draw", "done", "partner", "9-4@2-9", "9-4@2", "9-4@m", "12-4@12-12#2"]
)
def test_notation_reads_back_in_any_letter_case(text):
    assert str(Move.parse(text.upper())) == text


@pytest.mark.parametrize("text", ["", "9", "9-", "9-4-2", "nine", "9-4@", "9-4@x", "9-40", "٩-٤"])
def test_anything_else_is_unreadable(text):
    with pytest.raises(UnreadableMove, match="is not a move"):
        Move.parse(text)


def test_two_digits_run_together_mean_nothing_on_a_larger_set():
    with pytest.raises(UnreadableMove):
        Move.parse("11", top=12)


def test_an_error_quotes_what_was_typed_briefly_and_without_escape_codes():
    with pytest.raises(UnreadableMove) as caught:
        Move.parse("\x1b[2J" + "x" * 5000)
    assert "\x1b" not in str(caught.value)
    assert len(str(caught.value)) < 150
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_list_splits_at_spaces_commas_and_line_breaks():
    assert words("9-9,9 - 4;\r\n[8|2][ 6 | 5 ]\tPASS") == ["9-9", "9-4", "[8|2]", "[6|5]", "PASS"]


HANDS = ["9-9 9-7 7-2 5-2", "9-2 7-7 1-0 3-0"]


def test_the_written_orientation_wins_when_it_is_legal():
    round_ = table("block", ["9-9 9-7 1-0 3-0", "9-2 7-2 5-2 7-7"], "9-9 9-2 9-7")
    assert round_.ends == (2, 7)
    assert round_.play("7-2").ends == (2, 2)
    assert round_.play("2-7").ends == (7, 7)


def test_otherwise_the_tile_is_turned():
    after = table("block", ["9-9 9-7 1-0 3-0", "9-2 7-2 5-2 7-7"], "9-9 9-2 9-7 5-2")
    assert (after.ends, str(after.moves[-1])) == ((5, 7), "2-5")


def test_a_lead_or_a_tile_for_two_equal_ends_asks_no_question():
    assert legal(table("block", HANDS)) == ["9-9"]
    assert legal(table("block", HANDS, "9-9")) == ["9-2"]


def test_without_a_name_the_oldest_of_equal_ends_is_taken():
    round_ = table("block", ["9-9 9-4 4-1 0-0", "9-5 5-4 3-1 2-1"], "9-9 9-5 9-4 5-4")
    assert round_.play("4-1").table.tiles[-1].end.tile == Tile(9, 4)
    named = round_.play("4-1@45")
    assert (named.table.tiles[-1].end.tile, str(named.moves[-1])) == (Tile(5, 4), "4-1@5-4")
    assert refusal(round_, "4-1@9-9") == "4-1@9-9 names no end that is open to that tile"


def test_a_dragged_tile_can_name_either_end_of_a_double():
    round_ = table("block", HANDS, "9-9")
    moves = [str(move) for move, _ in round_.view(1).placements()]
    assert moves == ["9-2@9-9", "9-2@9-9#2"]
    assert [round_.play(move).table.tiles[-1].end.arm for move in moves] == [1, 2]


def test_ends_that_differ_in_effect_must_be_named():
    hands = ["9-9 5-4 0-0 1-0", "9-5 4-9 9-1 2-1"]
    round_ = table("block", hands, "9-9 9-5 5-4 4-9 pass", doubles="spinner")
    assert legal(round_) == ["9-1@4-9", "9-1@9-9"]
    expected = "9-1 fits ends that differ: say 9-1@9-9 or 9-1@4-9"
    assert refusal(round_, "9-1", AmbiguousMove) == expected
