"""Joining, leaving and coming back; the host's powers; timers; fair deals."""

import hashlib
import subprocess
import sys
from pathlib import Path

import pytest

from doublenine import Round, Rules
from doublenine.rules.shuffle import shuffle, stream
from doublenine.server import websocket_protocol
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms import events as ev
from doublenine.service.rooms.automatic_moves import next_duty
from doublenine.service.rooms.decisions import look
from doublenine.service.rooms.fairness import redeals
from doublenine.service.rooms.protocol.setup import Settings
from doublenine.service.rooms.reducer import after
from doublenine.service.rooms.seating import set_table
from doublenine.service.rooms.state import RoomState
from tests.server.harness import (
    BOT,
    FRIEND,
    HERE,
    PATIENCE,
    catch_up,
    code_of,
    deal,
    mover,
    play_match,
    play_round,
    record,
)

# With the whole set dealt, no round ends before both have had a choice.
LONG = {"game": "block", "options": {"hand_size": 27}}


def names(player):
    return [seat["name"] for seat in player.room["seats"]]


def test_the_match_starts_when_a_friend_with_the_code_takes_the_last_seat(site):
    host = site.connect(**site.create({"kind": "here", "name": "Kari"}, FRIEND))
    assert host.phase == "lobby"
    code = host.room["code"]
    found = site.http.get(f"/api/codes/{code[:3].lower()} - {code[3:]}").json()
    assert site.join(found["room"], name="  Åse\n\x1b ")["seats"] == [1]
    assert names(host.until(lambda p: p.phase != "lobby")) == ["Kari", "Åse"]


def test_two_people_of_one_name_can_be_told_apart(site):
    host = site.connect(**site.create({"kind": "here", "name": "Pip"}, FRIEND, BOT))
    site.join(host.id, name="pip")
    assert names(host.until(lambda p: p.phase != "lobby")) == ["Pip", "pip 2", "Dot"]


def test_a_newcomer_under_a_dropped_players_name_gets_neither_seat_nor_tiles(site):
    kari, ola = site.table(HERE, {"kind": "friend", "name": "Ola"}, **LONG)
    hand = ola.you["hand"]
    ola.leave()
    kari.until(lambda p: not p.room["seats"][1]["present"])
    refused = site.http.post(f"/api/rooms/{kari.id}/join", json={"name": "Ola", "key": "5f" * 16})
    assert code_of(refused) == (409, "server.no_free_seat")
    assert site.connect(kari.id, "a guess").you["hand"] == []
    assert site.connect(kari.id, ola.token).you["hand"] == hand


def test_a_player_who_returns_finds_what_was_played_meanwhile(site):
    players = site.table(HERE, FRIEND, **LONG)
    first = mover(players)
    first.move(first.you["legal"][0]["move"])
    second = mover(players)
    (other,) = set(players) - {second}
    other.leave()
    played = second.you["legal"][0]
    second.move(played["move"])
    back = site.connect(other.id, other.token)
    assert played["tile"] in [tile["tile"] for tile in back.room["round"]["table"]["tiles"]]


def test_a_second_tab_follows_the_first(site):
    players = site.table(HERE, FRIEND, **LONG)
    first = mover(players)
    tab = site.connect(first.id, first.token)
    first.move(first.you["legal"][0]["move"])
    catch_up([first, tab])
    assert tab.you == first.you


def test_nobody_moves_or_looks_for_another_seat(site):
    players = site.table(HERE, FRIEND, **LONG)
    turn = mover(players)
    (other,) = set(players) - {turn}
    seat, move = turn.you["seat"], turn.you["legal"][0]["move"]
    stranger = site.connect(turn.id, site.create(HERE, BOT)["token"])
    assert other.move(move, seat=seat) == "server.not_your_seat"
    assert other.move(move) == "server.not_your_turn"
    assert other.ask("look", seat=seat) == "server.not_your_seat"
    assert code_of(other.get(seat=seat)) == (403, "server.not_your_seat")
    assert stranger.move(move, seat=seat) == "server.only_watching"
    assert turn.until(lambda p: p.room["watchers"] == 1).move(move) is None


@pytest.mark.parametrize(
    "command",
    [
        {"kind": "configure", "settings": {"hints": True}},
        {"kind": "swap", "seats": [0, 1]},
        {"kind": "exempt", "seat": 1, "exempt": True},
        {"kind": "rename", "seat": 0, "name": "Loser"},
        {"kind": "leave", "seat": 0},
        {"kind": "hand_over", "seat": 0},
        {"kind": "abandon", "after": 0},
    ],
    ids=lambda command: command["kind"],
)
def test_a_guest_cannot_do_the_hosts_part(site, command):
    host = site.connect(**site.create(HERE, FRIEND, FRIEND))
    assert site.connect(**site.join(host.id)).ask(**command) == "server.host_only"


def test_the_host_hands_an_absent_players_seat_to_a_bot_and_they_take_it_back(site):
    kari, ola = site.table(HERE, {"kind": "friend", "name": "Ola"}, **LONG)
    assert kari.ask("hand_over", seat=1) == "server.still_here"
    ola.leave()
    kari.until(lambda p: not p.room["seats"][1]["present"])
    kari.do("hand_over", seat=1, bot="heaviest")
    while kari.room["round"]["counts"][1] == 27:
        kari.move(mover([kari]).you["legal"][0]["move"])
        mover([kari])
    ola = site.connect(ola.id, ola.token)
    ola.do("take_back", seat=1)
    assert ola.room["seats"][1]["bot"] is None
    assert "The computer now plays for Ola" in ola.log
    assert ola.log[-1] == "Ola is playing again"


def test_a_guest_may_hand_over_the_seat_of_a_host_who_has_gone(site):
    kari, ola = site.table(HERE, FRIEND, **LONG)
    kari.leave()
    ola.until(lambda p: not p.room["seats"][0]["present"])
    assert ola.ask("hand_over", seat=0, bot="heaviest") is None


@pytest.mark.parametrize("bot", ["os:system", "this", "expert(effort=99)", "../bot.py:Bot"])
def test_only_built_in_bots_are_seated(site, bot):
    plan = {"seats": [HERE, {"kind": "bot", "bot": bot}]}
    assert code_of(site.http.post("/api/rooms", json=plan)) == (422, "server.unknown_bot")
    kari = site.upload(record("9-9 1-1", "9-4 2-2", bots=["", bot]))
    assert kari.room["seats"][1]["bot"] == "medium"
    assert kari.ask("hand_over", seat=0, bot=bot) == "server.unknown_bot"


def test_the_next_round_waits_until_everyone_has_seen_the_score(site):
    kari, ola = players = site.table(HERE, FRIEND, options={"target": 1000})
    play_round(players)
    kari.do("next", after=kari.step)
    assert kari.phase == "round_over"
    assert [seat["ready"] for seat in kari.room["seats"]] == [True, False]
    ola.do("next", after=ola.step)
    assert ola.phase == "dealing"


def test_seats_are_swapped_between_matches_and_the_link_goes_on(site):
    seats = ({"kind": "here", "name": "Kari"}, {"kind": "friend", "name": "Ola"})
    kari, ola = players = site.table(*seats, options={"rounds": 1, "hand_size": 27})
    assert kari.ask("swap", seats=[0, 1]) == "server.between_matches"
    play_match(players)
    kari.do("swap", seats=[0, 1])
    ola.do("rematch", after=ola.step)
    assert kari.ask("rematch", after=kari.step) == "server.stale"
    deal(players)
    assert (names(ola), ola.you["seat"], kari.you["seat"]) == (["Ola", "Kari"], 0, 1)
    assert kari.get("/rounds/0", match=0).json()["names"] == ["Kari", "Ola"]


def test_the_host_can_give_up_last_weeks_match_and_set_a_new_table(site):
    kari, ola = players = site.table(HERE, FRIEND, **LONG)
    mover(players)
    kari.do("abandon", after=kari.step)
    keep = [{"kind": "keep", "seat": seat} for seat in (0, 1)]
    refused = kari.ask("configure", rules={"game": "cuban"}, seats=[*keep, BOT])
    assert refused == "rules.partners_need_four"
    kari.do("configure", rules={"game": "cuban"}, seats=[keep[0], BOT, keep[1], FRIEND])
    assert kari.ask("rematch", after=kari.step) == "server.seats_open"
    kari.do("hand_over", seat=3, bot="heaviest")
    kari.do("rematch", after=kari.step)
    ola.until(lambda p: p.room["game"]["id"] == "cuban" and p.phase == "dealing")
    assert ola.you["seats"] == [2]
    assert [seat["side"] for seat in ola.room["seats"]] == [0, 1, 0, 1]


def test_when_time_runs_out_a_move_is_made_for_the_player(site):
    kari = site.upload(record("9-9 1-1", "9-4 2-2"))
    kari.do("exempt", seat=1, exempt=True)
    kari.do("configure", settings={"timer": 1})
    kari.do("look", seat=0)
    assert kari.until(lambda p: p.state["seconds_left"] is not None).state["seconds_left"] <= 1
    assert kari.until(lambda p: p.log).log == ["Time ran out: Kari leads 9-9"]
    assert kari.state["seconds_left"] is None


def state_of(settings, *seats):
    table = set_table(HouseRules(options={"hand_size": 2}), seats)
    events = [ev.SettingsChosen.of(settings), table]
    return after(RoomState(), [*events, ev.Imported(record=record("9-9 1-1", "9-4 2-2"))], at=100)


def test_the_timer_runs_only_while_a_player_is_there_and_starts_afresh_when_one_comes():
    state = state_of(Settings(timer=30), ev.Occupant(member="a"), ev.Occupant(member="b"))
    assert next_duty(state, attended_since=None) is None
    assert next_duty(state, attended_since=50).due == 130
    assert next_duty(state, attended_since=5000).due == 5030


def test_at_a_shared_device_the_timer_starts_when_the_hand_is_shown():
    state = state_of(Settings(timer=30), ev.Occupant(member="a"), ev.Occupant(member="a"))
    assert next_duty(state, 50) is None
    assert look(state, "a", 1) == look(state, "b", 0) == []
    state = after(state, look(state, "a", 0), at=500)
    assert (next_duty(state, 50).due, look(state, "a", 0)) == (530, [])
    state = after(state, [ev.Moved(seat=0, move="9-9", by="person")], at=510)
    assert next_duty(state, 50) is None


def test_a_deal_waits_longer_for_a_guest_who_has_just_sat_down_or_is_there():
    guest = ev.Occupant(member="b", joined="key", confirms=True)
    events = [set_table(HouseRules(), (ev.Occupant(member="a"), ev.Occupant()))]
    events += [ev.Seated(seat=1, occupant=guest), ev.Committed(secret="s")]
    state = after(RoomState(), [*events, ev.Contributed(member="a", value="1")], at=100)
    assert next_duty(state, None).due == 110
    assert next_duty(after(state, [ev.Contributed(member="b", value="2")], 104), None).due == 100
    later = after(state, [ev.Dealt(), ev.Committed(secret="t")], at=200)
    assert [next_duty(later, None, present=here).due for here in ("a", "ab")] == [202, 210]


def test_a_bot_waits_long_enough_to_be_followed():
    seats = (ev.Occupant(bot="easy"), ev.Occupant(member="b"))
    paces = ("instant", "fast", "normal", "slow")
    waits = [next_duty(state_of(Settings(pace=pace), *seats), None).due - 100 for pace in paces]
    assert waits == pytest.approx([0, 0.5, 1.2, 2.2])


def test_a_deal_waits_two_seconds_for_a_programs_randomness():
    seats = (ev.Occupant(member="a"), ev.Occupant(member="b"))
    state = after(RoomState(), [set_table(HouseRules(), seats), ev.Committed(secret="s")], at=100)
    state = after(state, [ev.Contributed(member="a", value="1")], at=101)
    assert next_duty(state, None).due == 102
    assert next_duty(state, None, loaded_at=500).due == 502
    assert next_duty(after(state, [ev.Contributed(member="b", value="2")], at=101), None).due == 100


def hands_from(proof):
    """The steps in docs/api.md."""
    top, size = proof["set"], proof["hand_size"]
    words = stream(":".join([proof["secret"], *proof["randomness"]]))
    for _ in range(proof["redeals"] + 1):
        deck = [f"{high}-{low}" for high in range(top + 1) for low in range(high + 1)]
        deck = [tile for tile in deck if tile != proof["aside"]]
        shuffle(words, deck)
    return [set(deck[seat * size : (seat + 1) * size]) for seat in range(len(proof["hands"]))]


@pytest.mark.parametrize("game", ["latin", "mexican-train"])
def test_each_player_can_check_the_deal_afterwards(site, game):
    players = site.table(HERE, FRIEND, FRIEND, FRIEND, game=game)
    commitment, dealt = players[0].room["commitment"], [set(p.you["hand"]) for p in players]
    assert players[0].ask("randomness", commitment=commitment, value="f" * 16) == "server.stale"
    play_round(players)
    proof = players[0].room["round"]["result"]["proof"]
    assert hashlib.sha256(proof["secret"].encode()).hexdigest() == commitment
    assert proof["randomness"] == [player.value for player in players]
    assert hands_from(proof) == dealt


def test_a_proof_counts_the_shuffles_that_the_rules_threw_away():
    rules = Rules.preset("block", hand_size=1, no_double="redeal")
    counts = []
    for seed in map(str, range(10)):
        dealt = Round.deal(rules, seed).dealt
        counts.append(redeals(seed, dealt))
        proof = {"set": 9, "hand_size": 1, "aside": None, "hands": dealt.hands}
        proof |= {"secret": seed, "randomness": [], "redeals": counts[-1]}
        assert hands_from(proof) == [set(map(str, hand)) for hand in dealt.hands]
    assert max(counts) > 1


def test_the_example_program_plays_a_seat_to_the_end_of_a_match(site):
    host = site.connect(**site.create(HERE, FRIEND, game="draw", options={"rounds": 2}))
    example = Path(__file__).parents[2] / "examples" / "remote_player.py"
    command = [sys.executable, str(example), site.url, host.room["code"]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as program:
        try:
            deal([host])
            play_match([host])
            printed, _ = program.communicate(timeout=PATIENCE)
        finally:
            program.kill()
    assert printed.splitlines()[-1] == f"Program {host.room['totals'][1]}"


def test_a_player_whose_network_dies_in_silence_is_away_and_a_quiet_one_is_not(site, monkeypatch):
    assert websocket_protocol.QUIET_SECONDS + websocket_protocol.ANSWER_SECONDS + 0.5 < 10
    monkeypatch.setattr(websocket_protocol, "QUIET_SECONDS", 0.5)
    monkeypatch.setattr(websocket_protocol, "ANSWER_SECONDS", 2)
    kari, ola = site.table(HERE, FRIEND, **LONG)
    # Her socket stays open, and she answers nothing more.
    monkeypatch.setattr(ola.socket.protocol, "data_to_send", list)
    kari.until(lambda p: not p.room["seats"][1]["present"])
    kari.do("hello", token=kari.token)
    assert [seat["present"] for seat in kari.room["seats"]] == [True, False]
