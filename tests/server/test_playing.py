"""A match in a room: turns, bots, passes, undo, several people at one device, and the end."""

import pytest

from doublenine import Round, records
from doublenine.service.present.moves import legal_moves
from tests.generators import GAME_NAMES, positions, random_rules
from tests.server.harness import (
    BOT,
    FRIEND,
    HERE,
    code_of,
    deal,
    mover,
    play_match,
    play_round,
    record,
)

KARI_AND_A_BOT = record("9-9 9-4 3-1 2-0", "9-2 8-8 4-3 2-2", bots=["", "heaviest"])


def test_an_empty_request_starts_block_against_the_computer(site):
    player = site.connect(**site.http.post("/api/rooms", json={}).json())
    deal([player])
    assert (player.room["game"]["name"], player.room["game"]["goal"]) == ("Block", "First to 100")
    assert [seat["kind"] for seat in player.room["seats"]] == ["person", "bot"]
    assert len(player.you["hand"]) == 7


def test_a_whole_match_scores_as_its_downloaded_record_does(site):
    (player,) = site.table(HERE, BOT)
    play_match([player])
    match = records.loads(player.get("/record").content).match
    assert player.phase == "match_over"
    assert player.room["totals"] == list(match.totals)
    assert max(match.totals) >= 100
    assert player.room["winners"] == list(match.winners)
    assert [row["points"] for row in player.get("/scores").json()["rows"]] == [
        list(round_.result.points) for round_ in match.rounds
    ]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_end_is_offered_under_the_one_move_that_it_stands_for(game):
    for seed in range(3):
        rules = random_rules(seed, game, **({"set": 9} if seed else {}))
        for round_ in positions(Round.deal(rules, seed), seed):
            view = round_.view(round_.turn)
            offered = legal_moves(view, "ABCDEFGHIJK", "nb")
            named = [place.move for move in offered for place in move.placements if place.end]
            assert sorted(named) == sorted(str(move) for move, _ in view.placements())
            for move in offered:
                ends = {round_.play(place.move).ends for place in move.placements}
                assert ends <= {round_.play(move.move).ends}


def test_a_tile_that_fits_two_equal_ends_is_one_move_with_two_places_to_drop_it(site):
    kari = site.upload(record("9-9 1-1", "9-4 2-2", moves="9-9"))
    kari.do("look", seat=1)
    (move,) = kari.you["legal"]
    ends = [end["id"] for end in kari.room["round"]["table"]["ends"]]
    assert [place["end"] for place in move["placements"]] == ends
    assert move["label"] == "9-4 on the 9 of 9-9"


def test_a_forced_pass_happens_by_itself_and_is_remembered(site):
    kari = site.upload(record("9-9 9-4 4-1", "8-8 4-3 2-2", moves="9-9"))
    kari.until(lambda p: p.room["round"]["turn"] == 0)
    assert kari.log == ["Kari leads 9-9", "Ola passed on 9"]
    assert kari.room["round"]["lacks"] == [[], [9]]


def test_club_mode_hides_who_passed_on_what_and_the_older_moves(site):
    kari = site.upload(record("9-9 9-4 9-1 1-1", "8-8 7-7 2-2 3-3", moves="9-9 pass 9-4"))
    kari.do("configure", settings={"club": True, "pace": "instant"})
    kari.do("look", seat=0)
    kari.until(lambda p: p.must_choose)
    assert kari.log == ["Kari played 9-4", "Ola passed"]
    assert kari.room["round"]["lacks"] == [[], []]
    assert not kari.you["can_track"]
    assert not kari.you["can_hint"]


def test_an_illegal_move_is_explained_in_the_players_language(site):
    kari = site.upload(record("9-9 1-1", "9-4 2-2", moves="9-9"))
    assert kari.move("2-2", seat=1) == "move.no_fit"
    assert kari.problem["message"] == "2-2 does not fit: the open ends are 9 and 9"
    kari.do("hello", token=kari.token, lang="nb")
    assert kari.move("1-1", seat=0) == "server.not_your_turn"
    assert kari.problem["message"] == "det er ikke din tur"
    assert kari.room["game"]["goal"] == "Først til 100"


def test_a_draw_request_that_arrives_twice_draws_one_tile(site):
    kari = site.upload(record("9-9 1-1", "3-3 2-2", moves="9-9", boneyard="5-4 6-4", game="draw"))
    kari.do("look", seat=1)
    after = kari.step
    assert kari.move("draw", after=after) is None
    assert kari.move("draw", after=after) == "server.stale"
    assert (kari.room["round"]["counts"], kari.you["drawn"]) == ([1, 3], "5-4")


def test_after_drawing_one_tile_that_does_not_fit_the_turn_moves_on(site):
    hands = ("9-9 9-7 8-8", "9-8 1-4 0-0")
    kari = site.upload(record(*hands, moves="9-9 9-8 8-8", boneyard="2-3", stuck="draw-one"))
    kari.do("look", seat=1)
    assert kari.move("draw") is None
    kari.until(lambda p: p.room["round"]["turn"] == 0)
    assert sorted(kari.you["hand"]) == ["0-0", "3-2", "4-1"]


def test_the_last_tile_leaves_an_empty_hand_the_winner_and_the_arithmetic(site):
    kari = site.upload(record("9-9 9-4", "9-2 8-8", moves="9-9 9-2", bots=["", "heaviest"]))
    kari.move("9-4")
    result = kari.room["round"]["result"]
    assert (kari.you["hand"], result["hands"]) == ([], [[], ["8-8"]])
    assert (result["headline"], result["points"]) == ("Kari went out", [16, 0])
    assert kari.room["round"]["table"]["tiles"][-1]["tile"] == "9-4"


def test_a_round_whose_fitting_tiles_are_undealt_blocks_scores_once_and_play_goes_on(site):
    hands = ("9-9 1-0", "2-2 3-3", "4-4 5-5", "6-6 7-7")
    kari = site.upload(record(*hands, bots=["", "heaviest", "heaviest", "heaviest"]))
    kari.move("9-9")
    assert kari.room["round"]["result"]["headline"] == "Blocked: nobody can play on 9"
    after = kari.step
    kari.do("next", after=after)
    assert kari.ask("next", after=after) == "server.stale"
    deal([kari])
    assert kari.room["scores"][0]["totals"] == [10 + 18 + 26 - 1, 0, 0, 0]
    assert kari.room["round"]["number"] == 1


def test_undo_takes_back_your_move_and_the_answer_to_it(site):
    kari = site.upload(KARI_AND_A_BOT)
    assert kari.ask("undo", after=kari.step) == "server.nothing_to_undo"
    kari.move("9-9")
    before = mover([kari]).state
    kari.move("9-4")
    after = mover([kari]).step
    kari.do("undo", after=after)
    assert kari.ask("undo", after=after) == "server.stale"
    assert kari.you == before["you"]
    assert kari.room["round"]["table"] == before["room"]["round"]["table"]
    assert kari.log[-1] == "Kari took a move back"


def test_undo_holds_though_the_answer_crossed_it_but_not_past_a_later_move_of_yours(site):
    kari = site.upload(KARI_AND_A_BOT)
    first, hand = kari.step, kari.you["hand"]
    kari.move("9-9")
    mover([kari])
    assert kari.ask("undo", after=first) == "server.stale"
    before_the_answer = kari.step - 1
    kari.do("undo", after=before_the_answer)
    assert (kari.you["hand"], kari.room["round"]["table"]["tiles"]) == (hand, [])


def test_undo_is_refused_when_others_play_and_once_the_hands_are_shown(site):
    kari, _ = players = site.table(HERE, FRIEND, game="draw")
    mover(players)
    assert kari.ask("undo", after=kari.step) in ("server.undo_alone", "server.stale")
    alone = site.upload(record("9-9 9-4", "9-2 8-8", moves="9-9 9-2", bots=["", "heaviest"]))
    alone.move("9-4")
    assert alone.ask("undo", after=alone.step) == "server.nothing_to_undo"


def test_at_one_device_a_socket_gets_only_the_hand_that_it_looks_at(site):
    device = site.upload(record("9-9 1-1", "9-4 2-2"))
    assert (device.you["seats"], device.you["seat"], device.you["hand"]) == ([0, 1], None, [])
    device.do("look", seat=1)
    assert sorted(device.you["hand"]) == ["2-2", "9-4"]
    assert "1-1" not in "".join(device.traffic)
    device.do("look", seat=None)
    assert device.you["hand"] == []


def test_a_finished_round_can_be_stepped_through_and_an_open_one_cannot(site):
    kari = site.upload(record("9-9 9-4", "9-2 8-8", moves="9-9 9-2", bots=["", "heaviest"]))
    assert code_of(kari.get("/rounds/0")) == (404, "server.nothing_finished")
    assert code_of(kari.get("/record")) == (404, "server.nothing_finished")
    kari.move("9-4")
    steps = kari.get("/rounds/0").json()["steps"]
    assert [len(step["table"]["tiles"]) for step in steps] == [0, 1, 2, 3]
    assert [step["turn"] for step in steps] == [0, 1, 0, None]
    assert steps[2]["hands"] == [["9-4"], ["8-8"]]
    assert steps[2]["line"]["text"] == "Ola played 9-2"
    assert kari.get("/rounds/-1").status_code == kari.get("/rounds/1").status_code == 404


def test_after_blocked_rounds_the_rematch_offers_bigger_hands(site):
    hands = ("9-9 1-0 2-0 3-0 4-0 5-0 6-0", "2-2 3-3 4-4 5-5 6-6 7-7 8-8")
    kari = site.upload(record(*hands, moves="9-9", bots=["", "heaviest"], target=10))
    assert (kari.phase, kari.room["bigger_hands"]) == ("match_over", 14)
    kari.do("rematch", after=kari.step, rules={"options": {"hand_size": 14}})
    deal([kari])
    assert (len(kari.you["hand"]), kari.room["match"], kari.room["scores"]) == (14, 1, [])
    assert kari.get("/rounds/0", match=0).json()["result"]["ending"] == "blocked"


def test_a_seed_fixes_the_first_deal_but_never_for_friends(site):
    first, second = (site.connect(**site.create(HERE, HERE, seed=7)) for _ in range(2))
    assert first.get(seat=0).json()["you"]["hand"] == second.get(seat=0).json()["you"]["hand"]
    plan = {"seats": [HERE, FRIEND], "seed": 7}
    assert code_of(site.http.post("/api/rooms", json=plan)) == (422, "server.seed_alone")


def test_a_program_can_play_by_http_alone(site):
    ticket = site.http.post("/api/records", content=record("9-9 9-4", "9-2 8-8")).json()
    url = f"/api/rooms/{ticket['room']}"
    headers = {"Authorization": f"Bearer {ticket['token']}"}
    state = site.http.get(url, headers=headers).json()
    for seat, move in ((0, "9-9"), (1, "[2|9]"), (0, "94")):
        command = {"type": "move", "seat": seat, "move": move, "after": state["room"]["step"]}
        state = site.http.post(f"{url}/commands", json=command, headers=headers).json()
    assert state["room"]["totals"] == [16, 0]


def test_trains_come_with_their_owners_and_markers(site):
    players = site.table(HERE, FRIEND, game="mexican-train", options={"hand_size": 3, "set": 12})
    marked = set()

    def note_markers():
        round_ = players[0].room["round"]
        assert [lane["train"] for lane in round_["table"]["lanes"]] == [0, 1, None]
        marked.update(lane["train"] for lane in round_["table"]["lanes"] if lane["marked"])

    for seed in range(13):
        play_round(players, seed, note_markers)
        if marked:
            break
        players[0].do("next", after=players[0].step, wait=False)
        deal(players)
    assert marked
    assert marked <= {0, 1}
