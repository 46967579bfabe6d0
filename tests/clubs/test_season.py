"""`python -m benchmarks.clubs` plays a longer season, with the levels that search."""

from benchmarks.clubs import in_order, season

LEVELS = ("random", "medium")


def test_ratings_find_the_stronger_bots_through_rotating_partners():
    games = season(LEVELS, nights=4)
    assert in_order(LEVELS, games) >= 0.85
