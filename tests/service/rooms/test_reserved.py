"""Rooms that an organiser sets up."""

import asyncio
import secrets

import pytest

from doublenine.service.protocol.setup import HouseRules
from doublenine.service.rooms import presence
from doublenine.service.rooms.protocol.setup import Settings
from doublenine.service.rooms.registry import Rooms
from doublenine.service.rooms.reserved import Reservation, call_time, reserve, standing
from tests.server.harness import PATIENCE, code_of, deal, play_round

NAMES = ["Ana", "Luis", "Marta", "Nils"]


def call(site, function, *arguments):
    """As other code of the service would, on the server's own loop."""
    rooms = site.app.state.services.part(Rooms)
    work = function(rooms, *arguments)
    return asyncio.run_coroutine_threadsafe(work, rooms._sweeper.get_loop()).result(PATIENCE)


@pytest.fixture
def table(site):
    site.http.get("/api/rooms/none")
    table = Reservation(secrets.token_hex())
    rules = HouseRules(game="cuban", options={"target": 1000})
    for _ in range(2):
        call(site, reserve, table, rules, NAMES, Settings(pace="instant"))
    return table


def sit_down(site, table):
    return [site.connect(**table.ticket(seat).model_dump()) for seat in range(4)]


def test_each_ticket_has_its_named_seat_and_only_the_organiser_changes_the_table(
    site, table, monkeypatch
):
    monkeypatch.setattr(presence, "HOST_GRACE_SECONDS", 0)
    ana, *_ = players = sit_down(site, table)
    assert [player.room["seats"][player.you["seat"]]["name"] for player in players] == NAMES
    joining = site.http.post(f"/api/rooms/{table.room}/join", json={"key": "5f" * 16})
    assert code_of(joining) == (409, "server.no_free_seat")
    assert ana.ask("rename", seat=0, name="Winner") == "rooms.reserved"
    assert ana.ask("leave", seat=0) == "rooms.reserved"
    assert ana.ask("swap", seats=[0, 1]) == "rooms.reserved"
    assert ana.ask("rematch", after=0, wait=False) == "rooms.reserved"
    players[1].leave()
    ana.until(lambda p: not p.room["seats"][1]["present"])
    assert ana.ask("hand_over", seat=1) == "rooms.reserved"
    site.connect(**table.ticket(None).model_dump()).do("swap", seats=[0, 1])


@pytest.mark.parametrize("between_rounds", [False, True])
def test_it_starts_when_all_are_ready_and_ends_with_the_round_in_which_time_is_called(
    site, table, between_rounds
):
    players = sit_down(site, table)
    for player in players:
        assert call(site, standing, table.room).phase == "lobby"
        player.do("rematch", after=0)
    deal(players)
    if between_rounds:
        play_round(players)
    assert call(site, standing, table.room).winners == ()
    call(site, call_time, table.room)
    play_round(players)
    ana = players[0].until(lambda p: p.phase == "match_over")
    result = call(site, standing, table.room)
    assert (result.rounds, list(result.totals)) == (1, ana.room["totals"])
    assert {result.totals[seat] for seat in result.winners} == {max(result.totals)}
    assert ana.ask("rematch", after=ana.step) == "rooms.reserved"


def test_during_play_only_the_organiser_hands_a_seat_to_the_computer(site, table):
    ana, ben, *_ = players = sit_down(site, table)
    for player in players:
        player.do("rematch", after=0)
    deal(players)
    ben.leave()
    ana.until(lambda p: not p.room["seats"][1]["present"])
    assert ana.ask("hand_over", seat=0, bot="expert") == "rooms.reserved"
    assert ana.ask("hand_over", seat=1, bot="random") == "rooms.reserved"
    site.connect(**table.ticket(None).model_dump()).do("hand_over", seat=1, bot="heaviest")


def test_a_table_of_six_singles_knows_its_club(site, table):
    six = Reservation(secrets.token_hex())
    call(site, reserve, six, HouseRules(game="mexican-train"), "ABCDEF", None, "the club")
    room = site.connect(**six.ticket(5).model_dump()).room
    assert (room["club"], len(call(site, standing, six.room).totals)) == ("the club", 6)
