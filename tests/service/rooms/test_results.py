"""What Progress is told of a room's matches."""

import time

from tests.server.harness import record

HANDS, TABLE = ("9-9 9-4", "9-2 8-8"), {"bots": ["", "heaviest"], "target": 5}


def outcomes(player):
    return [match["outcome"] for match in player.get("/results").json()["matches"]]


def test_a_match_that_was_played_to_its_end_here_counts(site):
    before = time.time()
    player = site.upload(record(*HANDS, moves="9-9 9-2", **TABLE))
    assert outcomes(player) == []
    player.do("move", seat=0, move="9-4", after=player.step)
    assert outcomes(player) == ["won"]
    assert before <= player.get("/results").json()["began"] <= time.time()


def test_a_record_that_came_finished_is_no_win(site):
    assert outcomes(site.upload(record(*HANDS, moves="9-9 9-2 9-4", **TABLE))) == ["opened"]
