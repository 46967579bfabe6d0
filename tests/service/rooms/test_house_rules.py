"""Bonuses during play, and rounds that start from a position, in a room."""

import pytest

from doublenine import Match, Position, Round, records
from doublenine.records.views import view_from_data
from tests.generators import GAME_NAMES, positions, random_rules
from tests.server.harness import BOT, HERE, deal, mover, play_round, record


def test_an_opening_bonus_is_shown_as_the_leaders_also_in_club_mode(site):
    hands = ("6-6 1-0", "2-1 3-1", "6-2 4-4", "5-5 3-0")
    kari = site.upload(record(*hands, game="latin", opening_bonus=25, moves="6-6 pass"))
    for club in (False, True):
        kari.do("configure", settings={"club": club})
        line = kari.room["round"]["log"][-1]
        assert (line["kind"], line["seat"], line["scorer"], line["points"]) == ("pass", 1, 0, 25)
        assert ("25" in line["text"], "6" in line["text"]) == (True, not club)
    assert kari.room["totals"] == [25, 0, 25, 0]


def test_a_seat_that_may_keep_its_matadors_is_asked_whether_to_draw(site):
    hands = ("8-8 9-0 7-7", "5-4 6-6 7-3")
    kari = site.upload(record(*hands, game="matador", keep_matadors=True, moves="8-8"))
    kari.do("look", seat=1)
    assert {move["kind"] for move in mover([kari]).you["legal"]} == {"play", "draw"}


def test_a_deal_keeps_its_proof_when_its_match_is_put_away(site):
    players = site.table(HERE, BOT, options={"rounds": 1, "hand_size": 3})
    play_round(players)
    proof = players[0].room["round"]["result"]["proof"]
    players[0].do("rematch", after=players[0].step)
    assert players[0].get("/rounds/0", match=0).json()["result"]["proof"] == proof


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_record_that_starts_from_a_position_is_played_on_stepped_through_and_downloaded(
    site, game
):
    rules = random_rules(1, game, set=9, hand_size=5)
    played = list(positions(Round.deal(rules, 1), 1))
    start = played[len(played) // 2]
    match = Match.from_position(Position.of(start), list("ABCDEFGHIJKL")[: rules.players])
    bots = [None if seat == start.turn else "heaviest" for seat in range(rules.players)]
    player = site.upload(records.dumps(match, bots))
    player.do("hello", token=player.token, brief=True, view=True)

    def check_the_view():
        view = view_from_data(player.you["view"])
        assert len(view.start.table.tiles) == len(start.table.tiles)
        assert list(map(str, view.legal_moves())) == [each["move"] for each in player.you["legal"]]

    play_round([player], before_each=check_the_view)
    steps = player.get("/rounds/0").json()["steps"]
    assert len(steps[0]["table"]["tiles"]) == len(start.table.tiles)
    assert steps[-1]["table"] == player.room["round"]["table"]
    saved = records.loads(player.get("/record").content).match
    assert list(saved.totals) == player.room["totals"]
    if player.phase == "round_over":
        player.do("next", after=player.step)
        deal([player])
        assert player.room["round"]["number"] == 1
