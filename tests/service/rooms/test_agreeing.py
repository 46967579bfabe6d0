"""Pairs and rematches that wait for people, and never for programs."""

import pytest

from doublenine.records.views import view_from_data
from tests.server.harness import BOT, FRIEND, HERE, code_of, deal, mover, play_match

ONE_ROUND = {"rounds": 1, "hand_size": 3}
KEY = "5f" * 16


def seated(site, *seats, guests, **plan):
    host = site.connect(**site.create(*seats, **plan))
    players = [host, *(site.connect(**site.join(host.id, **guest)) for guest in guests)]
    return refreshed(players)


def refreshed(players):
    for player in players:
        player.do("hello", token=player.token)
    return players


def ready(player):
    return [seat["ready"] for seat in player.room["seats"]]


def agree(player, **fields):
    return player.ask(
        "rematch", **{"after": player.step, "seating": player.room["seating"]} | fields
    )


def finished(site, guest):
    players = seated(site, HERE, FRIEND, guests=[guest], options=ONE_ROUND)
    deal(players)
    play_match(players)
    return players


def test_pairs_wait_for_each_person_and_are_asked_about_again_when_they_change(site):
    guests = [{"confirms": True, "name": "Ola"}, {"confirms": True}, {"name": "Program"}]
    kari, ola, per, _ = players = seated(
        site, HERE, FRIEND, FRIEND, FRIEND, guests=guests, game="cuban"
    )
    assert (kari.phase, kari.room["must_agree"]) == ("lobby", True)
    agree(kari)
    assert ready(kari) == [True, False, False, True]
    ola.do("swap", seats=[1, 2], seating=ola.room["seating"])
    assert agree(per) == "rooms.seats_changed"
    assert ola.ask("swap", seats=[0, 1]) == "server.host_only"
    assert ready(ola) == [False, False, False, True]
    for player in refreshed(players)[:3]:
        assert player.phase == "lobby"
        assert agree(player) is None
    assert per.phase == "dealing"
    assert per.room["seats"][2]["name"] == "Ola"


@pytest.mark.parametrize(("game", "waits"), [("cuban", True), ("block", False)])
def test_a_table_starts_when_it_fills_unless_it_has_pairs_to_confirm(site, game, waits):
    guests = [{"confirms": True}]
    kari, _ = seated(site, HERE, FRIEND, BOT, BOT, guests=guests, game=game)
    assert (kari.phase == "lobby") == waits


def test_a_guest_picks_a_free_seat_and_a_doubled_tap_does_not_undo_it(site):
    _, ola = seated(site, HERE, FRIEND, FRIEND, guests=[{}])
    swap = {"seats": [1, 2], "seating": ola.room["seating"]}
    assert [ola.ask("swap", **swap) for _ in range(2)] == [None, "rooms.seats_changed"]
    assert ola.you["seats"] == [2]


def test_a_rematch_waits_for_the_others_and_leaves_the_result_up(site):
    kari, ola = finished(site, {"confirms": True})
    result = ola.room["round"]["result"]
    agree(kari)
    agree(kari)
    ola.until(lambda p: ready(p) == [True, False])
    assert (ola.phase, ola.room["round"]["result"]) == ("match_over", result)
    agree(ola)
    assert (ola.phase, ola.room["match"]) == ("dealing", 1)


def test_other_rules_for_a_rematch_are_put_to_the_others(site):
    kari, ola = finished(site, {"confirms": True})
    rules = {"name": "", "game": "block", "options": {"rounds": 1, "hand_size": 6}}
    assert agree(ola, rules=rules) == "server.host_only"
    agree(kari, rules=rules)
    assert ola.until(lambda p: p.room["proposed"]).room["proposed"] == rules
    agree(ola)
    assert ola.room["game"]["values"]["hand_size"] == 6


@pytest.mark.parametrize("how", ["without waiting", "covered"])
def test_a_rematch_does_not_depend_on_someone_who_has_gone(site, how):
    kari, ola = finished(site, {"confirms": True})
    ola.leave()
    agree(kari.until(lambda p: not p.room["seats"][1]["present"]))
    if how == "covered":
        kari.do("hand_over", seat=1, bot="heaviest")
    else:
        agree(kari, wait=False)
    assert kari.phase == "dealing"


@pytest.mark.parametrize("program", [{}, {"bot": True, "confirms": True}])
def test_a_programs_seat_counts_as_agreeing(site, program):
    kari, _ = finished(site, program)
    assert ready(kari) == [False, True]
    agree(kari)
    assert kari.phase == "dealing"


def test_the_result_stays_readable_after_a_seat_is_freed_and_its_holder_is_told(site):
    kari, ola = finished(site, {"name": "Ola"})
    before = kari.room
    kari.do("leave", seat=1)
    ola.until(lambda p: p.phase == "lobby")
    assert (ola.you["unseated"], kari.you["unseated"], ola.room["abandoned"]) == (
        True,
        False,
        False,
    )
    last = ola.room["last"]
    assert (last["totals"], last["winners"]) == (before["totals"], before["winners"])
    assert (last["names"][1], last["ending"][0]) == ("Ola", before["round"]["result"]["headline"])
    kari.do("leave", seat=0)
    assert not kari.you["unseated"]


def test_a_join_that_is_sent_again_takes_no_second_seat(site):
    host = site.create(HERE, FRIEND, FRIEND, FRIEND)
    first, again = (site.join(host["room"], key=KEY) for _ in range(2))
    assert first == again
    path, headers = f"/api/rooms/{host['room']}/join", {"Authorization": f"Bearer {host['token']}"}
    for _ in range(2):
        one_more = site.http.post(path, json={"key": KEY[::-1]}, headers=headers).json()
        assert one_more["seats"] == [0, 2]
    assert code_of(site.http.post(path, json={"key": "abc"})) == (422, "server.malformed")


def test_seats_planned_from_an_older_table_are_refused_and_no_timer_is_kept(site):
    kari = site.connect(**site.create(HERE, FRIEND, FRIEND, timer=30))
    seen, keep = kari.room["seating"], [{"kind": "keep", "seat": seat} for seat in range(3)]
    site.join(kari.id)
    assert kari.ask("configure", seats=[keep[0], BOT], seating=seen) == "rooms.seats_changed"
    kari.do("configure", seats=[keep[0], keep[1] | {"exempt": True}, keep[2]])
    kari.do("configure", seats=keep)
    assert [seat["exempt"] for seat in kari.room["seats"]] == [False, True, False]


def test_a_remote_bot_is_shown_as_a_bot_and_gets_its_view(site):
    kari = site.connect(**site.create(HERE, FRIEND, options={"hand_size": 27}))
    bot = site.connect(**site.join(kari.id, name="Mine", bot=True), view=True)
    deal([kari, bot])
    seat = kari.room["seats"][1]
    assert (seat["kind"], seat["remote"], seat["bot"], seat["present"]) == ("bot", True, None, True)
    while mover([kari, bot]) is kari:
        assert (kari.you["view"], bot.you["view"]) == (None, None)
        kari.move(kari.you["legal"][0]["move"])
    view = view_from_data(bot.you["view"])
    assert (view.seat, list(map(str, view.hand))) == (1, bot.you["hand"])
    assert bot.move(str(view.legal_moves()[-1])) is None


def test_only_the_host_starts_without_the_others_word(site):
    guests = [{"confirms": True}] * 3
    kari, ola, *_ = seated(site, HERE, FRIEND, FRIEND, FRIEND, guests=guests, game="cuban")
    ola.do("swap", seats=[1, 2])
    assert agree(ola, wait=False) == "server.host_only"
    assert agree(refreshed([kari])[0], wait=False) is None
    assert kari.phase == "dealing"


def test_a_join_needs_a_key_and_a_change_of_seats_the_seating_that_was_seen(site):
    kari = site.connect(**site.create(HERE, FRIEND, FRIEND))
    refused = site.http.post(f"/api/rooms/{kari.id}/join", json={})
    assert "key" in refused.json()["message"]
    for command in ({"type": "swap", "seats": [0, 1]}, {"type": "configure", "seats": [HERE, BOT]}):
        path = f"/api/rooms/{kari.id}/commands"
        refused = site.http.post(path, json=command, headers=kari.headers)
        assert "seating" in refused.json()["message"]


@pytest.mark.parametrize("name", ["\u200f", "\u200b \u2060", "\u3164", "\u0301", "\x1b"])
def test_a_name_that_cannot_be_seen_is_refused(site, name):
    kari = site.connect(**site.create(HERE, FRIEND))
    refused = site.http.post(f"/api/rooms/{kari.id}/join", json={"name": name, "key": KEY})
    assert code_of(refused) == (422, "rooms.name_invisible")
    assert kari.ask("rename", seat=0, name=name) == "rooms.name_invisible"
    kari.do("rename", seat=0, name="\u200f\u05d3\u05df")


def test_a_numbered_name_stays_with_its_person(site):
    def names():
        return [player.room["seats"][player.you["seats"][0]]["name"] for player in refreshed(anas)]

    host = site.create(FRIEND, HERE | {"name": "Ana"}, HERE | {"name": "Ana"}, FRIEND)
    anas = [site.connect(**host), site.connect(**site.join(host["room"], name="ana"))]
    assert [seat["name"] for seat in anas[1].room["seats"][:3]] == ["ana 1", "Ana", "Ana 3"]
    anas[0].do("swap", seats=[1, 2])
    assert names() == ["Ana 3", "ana 1"]
    anas[0].do("swap", seats=[0, 3])
    assert names() == ["Ana 3", "ana 1"]
