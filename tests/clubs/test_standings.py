import pytest

from doublenine.clubs.ratings import PROVISIONAL_GAMES, START, ratings
from doublenine.clubs.results import Game, Record, career
from doublenine.clubs.standings import standings


def game(first, second, *points, walkover=False):
    winner = None if points[0] == points[1] and not walkover else int(points[1] > points[0])
    return Game((tuple(first), tuple(second)), points, winner, walkover)


def places(*arguments, **options):
    return [(row.place, "".join(row.side)) for row in standings(*arguments, **options)]


def test_wins_come_before_points_and_equals_share_a_place():
    games = [game("ab", "cd", 100, 99), game("ac", "bd", 100, 0), game("bc", "ad", 0, 0)]
    assert places(games) == [(1, "a"), (2, "c"), (3, "b"), (4, "d")]
    assert standings(games)[0].record == Record(3, 2, 1, 0, 200, 99)
    assert places(games[:1], entrants=[("e",)]) == [
        (1, "a"),
        (1, "b"),
        (3, "e"),
        (4, "c"),
        (4, "d"),
    ]
    assert places(games[:1], by_player=False) == [(1, "ab"), (2, "cd")]


@pytest.mark.parametrize(
    ("tie_break", "values"),
    [("points_for", (190, 200)), ("head_to_head", (1, -1)), ("opponents", (3, 1))],
)
def test_the_chosen_tie_break_parts_those_who_are_level(tie_break, values):
    games = [game("a", "b", 100, 90), game("a", "c", 90, 100), game("b", "d", 110, 100)]
    rows = {row.side[0]: row for row in standings([*games, game("c", "d", 9, 0)], tie_break)}
    assert (rows["a"].tie_break, rows["b"].tie_break) == values
    assert (rows["a"].place, rows["b"].place) == ((2, 3) if values[0] > values[1] else (3, 2))


def test_a_bye_is_a_win_without_points():
    assert standings([], byes=[("a",)])[0].record == Record(wins=1)


def test_a_career_has_partners_and_head_to_head():
    found = career("a", [game("ab", "cd", 100, 40), game("bd", "ac", 100, 70)])
    assert found.record == Record(2, 1, 0, 1, 170, 140)
    assert {name: r.wins for name, r in found.partners.items()} == {"b": 1, "c": 0}
    against = {name: (r.wins, r.losses) for name, r in found.opponents.items()}
    assert against == {"b": (0, 1), "c": (1, 0), "d": (1, 1)}


def test_a_win_beside_a_strong_partner_is_worth_less_than_one_beside_a_weak():
    before = [game("s", "w", 100, 0)] * 10
    rated = ratings([*before, game("as", "cd", 100, 0), game("bw", "ef", 100, 0)])
    assert START < rated["a"].value < rated["b"].value


def test_a_rating_is_provisional_at_first_and_ignores_walkovers():
    games = [game("a", "b", 100, 0)] * (PROVISIONAL_GAMES - 1)
    assert ratings([*games, game("a", "b", 0, 0, walkover=True)]) == ratings(games)
    assert ratings(games)["a"].is_provisional
    assert not ratings([*games, games[0]])["a"].is_provisional
