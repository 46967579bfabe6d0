import random
from collections import Counter
from itertools import combinations

import pytest

from doublenine.clubs.draw import ClubError
from doublenine.clubs.full_tables import grouped, mixed, sizes, whole_night


def names(count):
    return [f"p{number}" for number in range(count)]


def meetings(night):
    tables = (table for draw in night for table in draw.tables)
    return Counter(frozenset(two) for table in tables for two in combinations(table, 2))


@pytest.mark.parametrize("most", range(3, 9))
def test_the_fewest_tables_seat_everybody_as_evenly_as_can_be(most):
    for count in range(2, 60):
        seats = sizes(count, most)
        assert sum(seats) == count > most * (len(seats) - 1)
        assert 2 <= seats[-1] <= seats[0] <= min(most, seats[-1] + 1)


@pytest.mark.parametrize(
    ("count", "most", "rounds"),
    [(9, 3, 4), (16, 4, 5), (23, 5, 5), (25, 5, 6), (24, 4, 4), (64, 8, 9), (400, 8, 3)],
)
def test_nobody_meets_twice_where_there_are_tables_enough(count, most, rounds):
    night = whole_night(names(count), rounds, most, seed=count)
    assert set(meetings(night).values()) == {1}
    for draw in night:
        assert (sorted(draw.players), draw.out) == (sorted(names(count)), ())
        assert [len(table) for table in draw.tables] == sizes(count, most)


def test_three_tables_of_six_split_each_table_evenly():
    """Each new table must take two from each old one, so nine pairs at least meet again."""
    assert Counter(meetings(whole_night(names(18), 2, 6, seed=0)).values())[2] == 9


def test_the_small_table_goes_round():
    night = whole_night(names(7), 7, 4, seed=0)
    short = Counter(side for draw in night for side in draw.tables[-1])
    assert max(short.values()) - min(short.values()) <= 2


def test_people_come_and_go():
    chance, night = random.Random(1), []
    for seed in range(3):
        present = chance.sample(names(30), chance.randint(24, 30))
        night.append(mixed(present, night, 4, seed))
        assert sorted(night[-1].players) == sorted(present)
    assert set(meetings(night).values()) == {1}


def test_grouping_by_standing_seats_the_leaders_together():
    tables = grouped("abcdefg", 3).tables
    assert ["".join(player for (player,) in table) for table in tables] == ["abc", "de", "fg"]


@pytest.mark.parametrize(
    ("count", "most", "said"), [(9, 2, "3 to 8"), (9, 9, "3 to 8"), (1, 4, "2")]
)
def test_what_cannot_be_seated_is_refused(count, most, said):
    with pytest.raises(ClubError, match=said):
        mixed(names(count), [], most)
