import subprocess
import sys

import pytest

from tests.generators import GAME_NAMES
from tests.server.harness import BOT, FRIEND, HERE, code_of, mover, play_round, record

KARI, BOTS = "9-9 9-8 9-0", ["", "heaviest"]


def post(player, path, lang="en", **body):
    url = f"/api/rooms/{player.id}/{path}?lang={lang}"
    return player.site.http.post(url, json=body, headers=player.headers)


def reviewed(player, number=0, **params):
    judged = []
    while not judged or judged[-1]["review"] is None:
        response = player.get(f"/review/{number}", **params)
        assert response.is_success, response.text
        judged.append(response.json())
    return judged[-1]["review"]


def at_the_choice(site, ola="1-0 2-1 3-1"):
    return site.upload(record(KARI, ola, moves="9-9 pass", bots=BOTS, doubles="line"))


def after_a_mistake(site):
    moves = "9-9 pass 9-8 pass 9-0"
    return site.upload(record(KARI, "1-0 2-1 3-1", moves=moves, bots=BOTS, doubles="line"))


def test_alone_against_bots_a_hint_needs_no_leave_and_speaks_the_askers_language(site):
    kari = at_the_choice(site)
    best, other = post(kari, "hint", seat=0).json()["moves"]
    assert (best["move"], other["move"], other["verdict"]) == ("9-0", "9-8", "worse")
    assert post(kari, "hint", "nb", seat=0).json()["moves"][1]["reason"] != other["reason"]


def test_deals_that_differ_only_in_hidden_tiles_get_the_same_hint_and_tracker(site):
    one, other = at_the_choice(site), at_the_choice(site, "8-8 8-7 0-0")
    assert post(one, "hint", seat=0).json() == post(other, "hint", seat=0).json()
    tracker = one.get("/tracker", seat=0).json()
    assert tracker == other.get("/tracker", seat=0).json()
    assert tracker["hands"] == [
        {"seat": 1, "lacks": [9], "lacks_tiles": [], "answers": [0], "answers_any": 0, "closed": []}
    ]


def test_among_people_a_hint_needs_the_hosts_leave_and_all_are_told(site):
    host, friend = players = site.table(HERE, FRIEND)
    asker = mover(players)
    other, seat = friend if asker is host else host, asker.you["seat"]
    assert code_of(post(asker, "hint", seat=seat)) == (403, "server.no_hints")
    host.do("configure", settings={"hints": True, "pace": "instant"})
    assert post(asker, "hint", seat=seat).is_success
    other.until(lambda player: player.log and player.log[-1].endswith("asked for a hint"))
    assert post(other, "hint", seat=1 - seat).status_code == 409


def test_nobody_is_helped_with_a_seat_that_is_not_theirs(site):
    kari = at_the_choice(site)
    for asker, seat in ((kari, 1), (site.connect(kari.id), 0), (kari, 7)):
        assert code_of(post(asker, "hint", seat=seat)) == (403, "server.not_your_seat")
        assert code_of(asker.get("/tracker", seat=seat)) == (403, "server.not_your_seat")


def test_club_mode_has_no_tracker_and_no_hints(site):
    kari = at_the_choice(site)
    kari.do("configure", settings={"club": True})
    assert code_of(kari.get("/tracker", seat=0)) == (403, "server.no_tracker")
    assert code_of(post(kari, "hint", seat=0)) == (403, "server.no_hints")


def test_a_round_in_play_can_be_neither_reviewed_nor_retried(site):
    kari = after_a_mistake(site)
    kari.do("next", after=kari.step, wait=False)
    kari.until(lambda player: player.phase != "round_over")
    assert kari.get("/review").json()["rounds"] == 1
    fresh = at_the_choice(site)
    for refused in (fresh.get("/review"), fresh.get("/review/0"), kari.get("/review/-1")):
        assert code_of(refused) == (404, "server.nothing_finished")
    assert post(fresh, "retry", round=0, after=0, seat=1).status_code == 404
    assert code_of(post(kari, "retry", round=1, after=0, seat=1)) == (422, "coach.no_round")


def test_a_review_has_the_better_tile_and_the_split(site):
    kari = after_a_mistake(site)
    outline = kari.get("/review").json()
    assert (outline["names"], outline["seat"], outline["match"]) == (["Kari", "Ola"], 0, 0)
    review = reviewed(kari)
    [choice] = review["choices"]
    assert (choice["after"], choice["better"]["tile"]) == (2, "9-0")
    assert choice["moves"][choice["played"]]["verdict"] == "worse"
    assert choice["has_reason"]
    assert "9-0 " in choice["contrast"] != reviewed(kari, lang="nb")["choices"][0]["contrast"]
    assert review["splits"][0]["result"] == 8
    assert review["splits"][0]["skill"] == -review["given_away"][0] < 0
    assert reviewed(kari, deep=True)["given_away_intervals"][0] < review["given_away_intervals"][0]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_game_is_reviewed(site, game):
    options = {"set": 6, "hand_size": 2} | (
        {"arms": 2} if game in ("cyprus", "chicken-foot") else {}
    )
    [kari] = site.table(HERE, BOT, BOT, BOT, game=game, options=options, seed=2)
    play_round([kari])
    review, steps = reviewed(kari, lang="es"), kari.get("/rounds/0").json()["steps"]
    assert len(review["splits"]) == 4
    for choice in review["choices"]:
        assert (
            choice["moves"][choice["played"]]["tile"] == steps[choice["after"] + 1]["line"]["tile"]
        )


def test_a_retry_is_a_new_room_at_that_position(site):
    kari = after_a_mistake(site)
    again = site.connect(**post(kari, "retry", round=0, after=2, seat=0).json())
    assert again.id != kari.id
    assert (again.you["hand"], again.room["round"]["turn"]) == (["9-8", "9-0"], 0)
    assert again.room["seats"][1]["bot"] == "heaviest"
    as_ola = site.connect(**post(kari, "retry", round=0, after=0, seat=1).json())
    assert (as_ola.you["seats"], as_ola.room["seats"][0]["bot"]) == ([1], "expert")
    assert code_of(post(kari, "retry", round=0, after=5, seat=0)) == (422, "coach.no_move")
    assert code_of(post(kari, "retry", round=0, after=0, seat=2)) == (422, "server.no_such_seat")


def test_the_servers_own_process_does_without_the_kernel():
    code = "import sys, doublenine.server.app; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
