from doublenine import AmbiguousMove
from tests.generators import played
from tests.rules.tables import legal, refusal, table


def test_touching_halves_add_up_to_ten():
    round_ = table("matador", ["9-9 6-2", "1-4 9-8", "5-0 2-1"], "9-9")
    assert legal(round_) == ["1-4"]
    assert refusal(round_, "9-8").startswith("9-8 does not fit")
    # Kari goes out against 17 and 5.
    assert played(round_, "1-4 1-2 6-2").result == ("out", (0,), (0, 17, 5), (22, 0, 0))


def test_a_matador_goes_on_any_end_with_either_half_showing():
    round_ = table("matador", ["2-1 8-8", "7-3 6-6"], "2-1", first_lead="lot")
    assert legal(round_) == ["3-7@1-2", "3-7@2-1", "7-3@1-2", "7-3@2-1"]
    assert (round_.play("3-7@2-1").ends, round_.play("7-3@1-2").ends) == ((2, 7), (1, 3))
    assert "fits ends that differ" in refusal(round_, "3-7", AmbiguousMove)


def test_only_a_matador_goes_on_a_blank():
    round_ = table("matador", ["0-0 8-8", "9-0 5-5"], "0-0", first_lead="lot")
    assert legal(round_) == ["5-5"]


def test_on_a_double_six_set_the_sum_is_seven():
    assert legal(table("matador", ["6-6 2-2", "1-5 4-3"], "6-6", set=6)) == ["1-5", "3-4", "4-3"]
