import pytest

from doublenine import Rules
from doublenine.clubs.ratings import PROVISIONAL_GAMES, START, ratings
from doublenine.clubs.regulations import Regulations
from doublenine.clubs.results import Career, Record
from doublenine.clubs.standings import Standings

BLOCK, TRAIN = Rules.preset("block"), Rules.preset("mexican-train", players=4)
USUAL = Regulations()


def game(first, second, *totals, regulations=USUAL, **more):
    return regulations.game(BLOCK, (tuple(first), tuple(second)), totals, **more)


def train(absent=(), **totals):
    return USUAL.game(TRAIN, tuple((name,) for name in totals), [*totals.values()], absent=absent)


def rows(games, ranking=USUAL.ranking, attendance=0, **options):
    standings = Standings(**options)
    for each in games:
        standings.count(each)
    return {"".join(row.side): row for row in standings.rows(ranking, attendance)}


def places(*arguments, **options):
    return {name: row.place for name, row in rows(*arguments, **options).items()}


def test_wins_come_before_points_and_equals_share_a_place():
    games = [game("ab", "cd", 100, 99), game("ac", "bd", 100, 0), game("bc", "ad", 0, 0)]
    assert list(places(games).items()) == [("a", 1), ("c", 2), ("b", 3), ("d", 4)]
    assert rows(games)["a"].record == Record(3, 2, 1, 0, 200, 99, beaten=2.5)
    assert places(games[:1], entrants=[("e",)]) == {"a": 1, "b": 1, "e": 3, "c": 4, "d": 4}
    assert places(games[:1], by_player=False) == {"ab": 1, "cd": 2}


@pytest.mark.parametrize(
    ("tie_break", "values"),
    [("points_for", (190, 200)), ("head_to_head", (1, -1)), ("opponents", (3, 1))],
)
def test_the_last_criterion_parts_those_who_are_level(tie_break, values):
    games = [game("a", "b", 100, 90), game("a", "c", 90, 100), game("b", "d", 110, 100)]
    found = rows([*games, game("c", "d", 9, 0)], ("wins", "difference", tie_break))
    assert (found["a"].figures[-1], found["b"].figures[-1]) == values
    assert (found["a"].place, found["b"].place) == ((2, 3) if values[0] > values[1] else (3, 2))


def test_head_to_head_may_come_before_the_difference():
    games = [game("a", "b", 100, 99), game("c", "a", 100, 0), game("b", "d", 100, 0)]
    games.append(game("c", "d", 100, 0))
    assert "".join(places(games, ("wins", "difference", "head_to_head"))) == "cbad"
    assert "".join(places(games, ("wins", "head_to_head", "difference"))) == "cabd"


def test_a_capped_winner_scores_the_target():
    won, lost = game("a", "b", 137, 60, regulations=Regulations(capped=True))
    assert (won.points_for, lost.points_against, lost.points_for) == (100, 100, 60)


def test_a_bye_is_a_win_with_the_points_that_the_club_gives():
    assert rows([USUAL.bye_for(BLOCK, ("a",))])["a"].record == Record(wins=1, byes=1, beaten=1)
    [part] = Regulations(bye=(100, 50)).bye_for(BLOCK, ("a",))
    assert (part.points_for, part.points_against) == (100, 50)


@pytest.mark.parametrize(
    ("rule", "parts"),
    [("loss", [("loss", 20, 40)] * 2), ("tie", [("tie", 0, 0)] * 2), ("void", [])],
)
def test_when_both_sides_are_absent(rule, parts):
    regulations = Regulations(all_absent=rule, walkover=(40, 20))
    found = game("a", "b", 0, 0, absent=(0, 1), regulations=regulations)
    assert [(part.outcome, part.points_for, part.points_against) for part in found] == parts


def test_at_equal_tables_the_average_place_is_the_plain_one():
    games = [train(a=10, b=20, c=20, d=90), train(a=50, b=5, c=70, d=60)]
    found = {name: row.figures for name, row in rows(games, ["average_place"]).items()}
    assert found == {"a": (1.5,), "b": (1.75,), "c": (3.25,), "d": (3.5,)}


def test_neither_a_small_table_nor_one_that_scored_less_is_an_advantage():
    games = [train(a=10, b=20, c=30), train(d=185, e=200, f=200, g=200, h=215)]
    by_place, by_score = places(games, ["average_place"]), places(games, ["average_score"])
    assert (by_place["a"], by_place["b"], by_place["c"]) == tuple(map(by_place.get, "deh"))
    assert (by_score["d"], by_score["a"], by_score["b"]) == (1, 2, by_score["e"])


def test_one_lucky_game_does_not_top_those_who_came_every_time():
    games = [train(x=1, a=2, b=3), *[train(a=1, b=2, c=3)] * 3]
    assert "".join(places(games, ["average_place"])) == "xabc"
    found = rows(games, ["average_place"], attendance=50)
    assert ("".join(found), found["x"].too_few, found["c"].too_few) == ("abcx", True, False)


def test_somebody_who_leaves_a_full_table_comes_last_and_changes_nothing_for_the_rest():
    *stayed, left = train(a=30, b=50, c=70, d=0, absent=[3])
    assert tuple(stayed) == train(a=30, b=50, c=70)
    assert (left.place, left.beaten, left.points_against, left.played_out) == (4, 0, 70, False)


def career(player, games):
    found = Career(player)
    for each in games:
        found.count(each)
    return found


def test_a_career_has_partners_and_head_to_head():
    found = career("a", [game("ab", "cd", 100, 40), game("bd", "ac", 100, 70)])
    assert found.record == Record(2, 1, 0, 1, 170, 140, beaten=1)
    assert {name: r.wins for name, r in found.partners.items()} == {"b": 1, "c": 0}
    against = {name: (r.wins, r.losses) for name, r in found.opponents.items()}
    assert against == {"b": (0, 1), "c": (1, 0), "d": (1, 1)}


def test_at_a_full_table_each_opponent_is_met_alone():
    against = career("b", [train(a=10, b=40, c=45)]).opponents
    assert {name: (r.wins, r.difference) for name, r in against.items()} == {
        "a": (0, -30),
        "c": (1, 5),
    }


def test_a_win_beside_a_strong_partner_is_worth_less_than_one_beside_a_weak():
    before = [game("s", "w", 100, 0)] * 10
    rated = ratings([*before, game("as", "cd", 100, 0), game("bw", "ef", 100, 0)])
    assert START < rated["a"].value < rated["b"].value


def test_ratings_follow_the_places_at_a_full_table():
    rated = ratings([train(a=10, b=20, c=30, d=40, e=0, absent=[4])])
    assert sorted(rated, key=lambda name: -rated[name].value) == ["a", "b", "c", "d"]


def test_a_rating_is_provisional_at_first_and_ignores_walkovers():
    games = [game("a", "b", 100, 0)] * (PROVISIONAL_GAMES - 1)
    assert ratings([*games, game("a", "b", 40, 20, winner=0, absent=[1])]) == ratings(games)
    assert ratings(games)["a"].is_provisional
    assert not ratings([*games, games[0]])["a"].is_provisional
