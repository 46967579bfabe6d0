import math
import random
from collections import Counter

import pytest

from doublenine.clubs.draw import ClubError
from doublenine.clubs.fixed import knockout, round_robin, seeded, survivors, swiss


def sides(count):
    return [(f"p{number:03}",) for number in range(count)]


def meetings(night):
    return Counter(frozenset(table) for draw in night for table in draw.tables)


def to_the_end(present, night):
    with pytest.raises(ClubError, match="has met all"):  # noqa: PT012
        for _ in range(100):
            night.append(round_robin(present, night))
    return night


@pytest.mark.parametrize("count", [2, 3, 6, 9, 24])
def test_a_round_robin_takes_the_fewest_rounds(count):
    night = to_the_end(sides(count), [])
    assert len(night) == count - 1 + count % 2
    assert list(meetings(night).values()) == [1] * (count * (count - 1) // 2)


def test_a_latecomer_to_a_round_robin_meets_everyone_once():
    night = [round_robin(sides(6), [])]
    night.append(round_robin(sides(6), night))
    assert list(meetings(to_the_end(sides(7), night)).values()) == [1] * 21


@pytest.mark.parametrize("count", [8, 13, 201])
def test_swiss_pairs_equals_who_have_not_met_and_gives_nobody_two_byes(count):
    chance, field, wins, night = random.Random(count), sides(count), Counter(), []
    for _ in range(5):
        ranked = sorted(field, key=lambda side: -wins[side])
        night.append(draw := swiss(ranked, wins, night))
        assert sorted(draw.players) == [player for (player,) in field]
        if len(night) == 2:
            assert sum(wins[one] != wins[other] for one, other in draw.tables) <= 1
            assert not any(wins[side] for side in draw.out)
        wins.update([*draw.out, *map(chance.choice, draw.tables)])
    assert set(meetings(night).values()) == {1}
    assert len({side for draw in night for side in draw.out}) == 5 * (count % 2)


@pytest.mark.parametrize("count", [2, 5, 8, 13])
def test_in_a_knockout_the_best_have_the_byes_and_meet_last(count):
    field = sides(count)
    night = [knockout(seeded(field), field)]
    assert set(night[0].out) == set(field[: 2 ** (count - 1).bit_length() - count])
    while len(line_up := survivors(night[-1], [max(t) for t in night[-1].tables])) > 1:
        night.append(knockout(line_up, field))
    assert (night[-1].tables, line_up) == (((field[0], field[1]),), field[:1])
    assert len(meetings(night)) == count - 1
    with pytest.raises(ClubError, match="decided"):
        knockout(line_up, field)


def test_whoever_leaves_a_knockout_gives_the_other_a_bye():
    a, b, c, d = field = sides(4)
    draw = knockout(seeded(field), [a, b, c])
    assert (draw.tables, draw.out) == (((b, c),), (a,))
    assert d not in draw.bracket


@pytest.mark.parametrize(
    ("count", "played", "rounds"), [(8, 1, 7), (8, 3, 7), (8, 5, 7), (7, 1, 6), (10, 2, 9)]
)
def test_somebody_who_leaves_a_round_robin_makes_it_no_longer(count, played, rounds):
    for leaver in sides(count):
        night = []
        for _ in range(played):
            night.append(round_robin(sides(count), night))
        stay = [side for side in sides(count) if side != leaver]
        met = meetings(to_the_end(stay, night))
        assert len(night) <= rounds
        assert [times for two, times in met.items() if leaver not in two] == [1] * math.comb(
            count - 1, 2
        )


@pytest.mark.parametrize(("count", "rounds"), [(5, 5), (6, 5), (8, 7)])
def test_a_small_swiss_leaves_itself_a_next_round_without_a_rematch(count, rounds):
    for seed in range(25):
        chance, wins, night = random.Random(seed), Counter(), []
        for _ in range(rounds):
            ranked = sorted(chance.sample(sides(count), count), key=lambda side: -wins[side])
            night.append(draw := swiss(ranked, wins, night))
            wins.update([*draw.out, *map(chance.choice, draw.tables)])
        assert set(meetings(night).values()) == {1}
