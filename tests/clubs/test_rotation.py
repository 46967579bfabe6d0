import random
from collections import Counter
from itertools import pairwise, product

import pytest

from doublenine.clubs.draw import ClubError, Draw, seats_of
from doublenine.clubs.rotation import rotate, whole_night


def names(count):
    return [f"p{number}" for number in range(count)]


def partnerships(night):
    return Counter(frozenset(side) for draw in night for table in draw.tables for side in table)


def oppositions(night):
    return Counter(frozenset(two) for d in night for table in d.tables for two in product(*table))


def spread_of_sitting_out(night, players):
    sat = Counter(player for draw in night for (player,) in draw.out)
    return max(sat[p] for p in players) - min(sat[p] for p in players)


@pytest.mark.parametrize("count", [*range(4, 14), 16])
def test_no_partner_is_repeated_for_as_many_rounds_as_there_are_pairs_for(count):
    players = names(count)
    rounds = count * (count - 1) // 2 // (count // 4 * 2)
    night = whole_night(players, rounds, seed=count)
    assert set(partnerships(night).values()) == {1}
    for played in range(1, rounds + 1):
        assert sorted(night[played - 1].players) == sorted(players)
        assert len(night[played - 1].out) == count % 4
        assert spread_of_sitting_out(night[:played], players) <= 1


@pytest.mark.parametrize("count", [6, 8, 9, 12])
def test_nor_when_each_round_is_drawn_without_knowing_how_many_will_follow(count):
    night = []
    for seed in range(count - 1):
        night.append(rotate(names(count), night, seed))
    assert set(partnerships(night).values()) == {1}


def test_once_all_have_been_partners_they_go_round_again_evenly():
    assert set(partnerships(whole_night(names(8), 14, seed=0)).values()) == {2}


@pytest.mark.parametrize(("count", "rounds"), [(24, 5), (26, 6), (203, 6)])
def test_an_ordinary_night_repeats_no_opponent_either(count, rounds):
    night = whole_night(names(count), rounds, seed=1)
    assert set(partnerships(night).values()) == set(oppositions(night).values()) == {1}
    assert spread_of_sitting_out(night, names(count)) <= 1


@pytest.mark.parametrize("seed", range(4))
def test_people_come_and_go_between_rounds(seed):
    chance, everyone = random.Random(seed), names(30)
    stay, others, night, before = everyone[:14], everyone[14:], [], everyone
    for number in range(7):
        present = stay + chance.sample(others, chance.randint(0, 9))
        draw = rotate(present, night, seed + number)
        assert sorted(draw.players) == sorted(present)
        night.append(draw)
        assert spread_of_sitting_out(night, stay) <= 1
        if number == 1:
            assert {player for (player,) in draw.out} <= set(before)
        before = present
    assert set(partnerships(night).values()) == {1}


def test_a_latecomer_is_not_the_one_who_sits_out():
    night = whole_night(names(4), 2, seed=0)
    assert all(rotate(names(5), night, seed).out != (("p4",),) for seed in range(10))


def test_a_seed_decides_the_draw():
    draws = [whole_night(names(10), 3, seed) for seed in (1, 1, 2)]
    assert draws[0] == draws[1] != draws[2]


@pytest.mark.parametrize(("count", "said"), [(3, "at least 4"), (401, "at most 400")])
def test_too_few_and_too_many_are_refused(count, said):
    with pytest.raises(ClubError, match=said):
        rotate(names(count), [])


def test_partners_sit_opposite_and_any_two_can_change_places():
    draw = Draw(((("a", "b"), ("c", "d")),), (("e",),))
    assert seats_of(draw.tables[0]) == ["a", "c", "b", "d"]
    assert draw.swapped(("b",), ("e",)) == Draw(((("a", "e"), ("c", "d")),), (("b",),))
    assert draw.swapped(("c", "d"), ("x", "y")).tables == ((("a", "b"), ("x", "y")),)


def one_by_one(players, rounds):
    night = []
    for seed in range(rounds):
        night.append(rotate(players, night, seed))
    return night


@pytest.mark.parametrize("count", [5, 6, 7, 10, 11, 15])
def test_nobody_sits_out_twice_running(count):
    for night in (whole_night(names(count), 9, seed=1), one_by_one(names(count), 6)):
        assert not [one for one, other in pairwise(night) if {*one.out} & {*other.out}]


@pytest.mark.parametrize("count", [8, 9, 12, 13, 16, 17, 20, 21])
def test_over_all_their_rounds_any_two_are_partners_once_and_opponents_twice(count):
    rounds, twos = count - 1 + count % 2, count * (count - 1) // 2
    nights = [whole_night(names(count), rounds, seed=0)]
    nights += [one_by_one(names(count), rounds)] if count <= 17 else []
    for night in nights:
        assert list(partnerships(night).values()) == [1] * twos
        assert list(oppositions(night).values()) == [2] * twos
