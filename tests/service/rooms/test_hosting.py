"""No room depends on one host, one browser or room in its log."""

import pytest

from doublenine.service.errors import Refused, StorageFault
from doublenine.service.jobs import Jobs
from doublenine.service.rooms import presence
from tests.server.harness import BOT, FRIEND, HERE, Running, code_of, deal, mover, record

LONG = {"options": {"hand_size": 27}}
KEY = "5f" * 16


@pytest.fixture
def short_grace(monkeypatch):
    monkeypatch.setattr(presence, "HOST_GRACE_SECONDS", 0.05)


def claimant(site, room, seat, key=KEY):
    response = site.http.post(f"/api/rooms/{room}/claim", json={"seat": seat, "key": key})
    return site.connect(**response.json())


def claim_of(player):
    return player.until(lambda p: p.room["claims"]).room["claims"][0]["id"]


@pytest.mark.usefixtures("short_grace")
@pytest.mark.parametrize("first", [HERE, FRIEND], ids=["seated", "not seated"])
def test_a_person_takes_over_from_a_host_who_has_gone_until_they_return(site, first):
    host = site.connect(**site.create(first, FRIEND, FRIEND, FRIEND))
    program = site.connect(**site.join(host.id, seat=1))
    ola = site.connect(**site.join(host.id, seat=2, confirms=True))
    host.leave()
    assert ola.until(lambda p: p.you["host"]).room["deputy"] == 2
    assert program.ask("leave", seat=0) == "server.host_only"
    ola.do("leave", seat=0)
    ola.do("hand_over", seat=0, bot="heaviest")
    ola.do("hand_over", seat=3, bot="heaviest")
    assert ola.phase == "dealing"
    assert site.connect(host.id, host.token).you["host"]
    assert ola.ask("abandon", after=ola.step) == "server.host_only"


def test_a_host_who_only_reloads_is_not_replaced(site, monkeypatch):
    monkeypatch.setattr(presence, "HOST_GRACE_SECONDS", 1000)
    kari, ola = site.table(HERE, FRIEND, **LONG)
    kari.leave()
    ola.until(lambda p: not p.room["seats"][0]["present"])
    assert ola.ask("abandon", after=ola.step) == "server.host_only"


def test_a_match_is_ended_though_moves_crossed_the_request_but_never_the_next_match(site):
    players = kari, _ = site.table(HERE, FRIEND, **LONG)
    seen = kari.step
    (on_turn := mover(players)).move(on_turn.you["legal"][0]["move"])
    assert kari.ask("abandon", after=seen + 1000) == "server.stale"
    kari.do("abandon", after=seen)
    assert kari.phase == "lobby"
    last = kari.step
    kari.do("rematch", after=last)
    deal(players)
    assert [kari.ask("abandon", after=old) for old in (seen, last)] == ["server.stale"] * 2


def test_a_request_to_end_a_match_that_was_won_meanwhile_leaves_its_result_up(site):
    bots = ["", "heaviest"]
    kari = site.upload(record("9-9 9-4", "9-2 8-8", moves="9-9 9-2", bots=bots, target=1))
    seen = kari.step
    assert kari.move("9-4") is None
    assert (kari.ask("abandon", after=seen), kari.phase) == ("server.stale", "match_over")


def test_everyone_is_told_that_the_host_ended_the_match(site):
    kari, ola = site.table(HERE, FRIEND, **LONG)
    kari.do("abandon", after=kari.step)
    assert ola.until(lambda p: p.phase == "lobby").room["abandoned"]
    ola.do("rematch", after=ola.step)
    assert not ola.room["abandoned"]


def test_the_host_gives_a_covered_seat_to_its_player_on_another_browser(site):
    kari, ola = site.table(HERE, {"kind": "friend", "name": "Ola"}, pace="slow", **LONG)
    again = claimant(site, kari.id, 1)
    assert (again.you["claimed"], again.you["hand"]) == (1, [])
    assert again.ask("admit", claim=claim_of(again)) == "server.only_watching"
    assert kari.ask("admit", claim=claim_of(kari)) == "server.still_here"
    ola.leave()
    kari.until(lambda p: not p.room["seats"][1]["present"]).do("hand_over", seat=1, bot="heaviest")
    kari.do("admit", claim=claim_of(kari))
    assert again.until(lambda p: p.you["seats"]).you["hand"] == ola.you["hand"]
    assert (again.room["seats"][1]["bot"], again.room["claims"]) == (None, [])
    assert again.log[-1] == "Ola now plays from another device"
    old = site.connect(ola.id, ola.token)
    assert (old.you["hand"], old.you["unseated"]) == ([], True)


def test_an_answer_is_to_one_claim_and_a_declined_one_gets_nothing(site):
    kari, ola = site.table(HERE, FRIEND, **LONG)
    ola.leave()
    kari.until(lambda p: not p.room["seats"][1]["present"])
    claimant(site, kari.id, 1)
    seen = claim_of(kari)
    stranger = claimant(site, kari.id, 1, KEY[::-1])
    assert kari.ask("admit", claim=seen) == "server.stale"
    kari.do("admit", claim=claim_of(kari), allow=False)
    assert stranger.until(lambda p: p.you["claimed"] is None).you["seats"] == []


@pytest.mark.usefixtures("short_grace")
def test_a_host_on_another_browser_is_let_in_by_the_deputy_and_is_host_again(site):
    kari, ola = site.table(HERE, FRIEND, **LONG)
    kari.leave()
    again = claimant(site, kari.id, 0)
    ola.until(lambda p: p.you["host"]).do("admit", claim=claim_of(ola))
    assert again.until(lambda p: p.you["seats"]).you["host"]
    assert not ola.you["host"]


def test_claims_cannot_fill_a_log_or_take_a_bots_seat(site):
    room = site.create(HERE, FRIEND, BOT)["room"]

    def claim(seat, number):
        body = {"seat": seat, "key": f"{number:032x}"}
        return site.http.post(f"/api/rooms/{room}/claim", json=body)

    assert code_of(claim(2, 0)) == (409, "server.seat_taken")
    assert all(claim(0, number).is_success for number in range(50))
    assert code_of(claim(0, 50)) == (429, "rooms.too_many_claims")


def test_a_log_that_fills_on_a_bots_turn_says_so_and_the_match_can_be_ended(tmp_path):
    with Running(tmp_path / "db", events_per_room=7) as site:
        kari = site.upload(record("9-9 9-4 3-1", "9-2 8-8 4-3", bots=["", "heaviest"]))
        assert (kari.room["stalled"], kari.move("9-9")) == (None, None)
        assert (kari.room["round"]["turn"], kari.room["stalled"]["code"]) == (1, "server.log_full")
        assert kari.ask("undo", after=kari.step) == "server.log_full"
        kari.do("abandon", after=kari.step)
        assert (kari.phase, kari.room["stalled"]["code"]) == ("lobby", "server.log_full")


def test_a_database_that_refuses_a_bots_move_is_named_until_the_move_goes_through(
    site, monkeypatch
):
    kari = site.upload(record("9-9 9-4 3-1", "9-2 8-8 4-3", bots=["", "heaviest"]))
    journal = site.app.state.services.journal
    append = journal.append

    async def full_for_bots(log, seq, events):
        if events[0].get("by") == "bot":
            raise StorageFault("full")
        await append(log, seq, events)

    with monkeypatch.context() as patch:
        patch.setattr(journal, "append", full_for_bots)
        kari.move("9-9")
        assert (
            kari.until(lambda p: p.room["stalled"]).room["stalled"]["code"]
            == "server.database.full"
        )
    assert kari.until(lambda p: p.must_choose).room["stalled"] is None


def test_a_bot_that_cannot_move_is_waited_for_and_nothing_moves_in_its_name(site, monkeypatch):
    async def compiling(*_, **__):
        raise Refused("server.busy", 503)

    kari = site.upload(record("9-9 9-4 3-1", "9-2 9-8 4-3", bots=["", "heaviest"]))
    with monkeypatch.context() as patch:
        patch.setattr(site.app.state.services.part(Jobs), "move", compiling)
        kari.move("9-9")
        assert kari.until(lambda p: p.room["stalled"]).log == ["Kari leads 9-9"]
    assert "9-8" in kari.until(lambda p: p.must_choose).log[1]
