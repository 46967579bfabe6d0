"""What a long match costs: in each frame, and in the server's memory."""

import pickle
from functools import cache

from doublenine import Match, Rules, records
from doublenine.service.errors import Refused, StorageFault
from tests.server.harness import BOT, HERE, Running, code_of


@cache
def long_record(rounds):
    """So many short rounds, and then one with a choice to make."""
    match = Match.new(Rules.preset("block", hand_size=3, target=10**5), ["Kari", "Ola"], seed=1)
    while len(match.rounds) <= rounds or not match.round.legal_moves()[0].tile:
        match = match.play(match.round.legal_moves()[0])
        match = match.next_round() if match.round.is_over else match
    return records.dumps(match)


def test_a_state_is_as_large_in_round_300_as_in_round_20_and_the_other_scores_can_be_fetched(site):
    sizes = []
    for rounds in (20, 300):
        kari = site.upload(long_record(rounds))
        brief = site.connect(kari.id, kari.token, brief=True)
        rows = kari.get("/scores").json()["rows"]
        assert (len(rows), kari.room["scores_from"]) == (rounds, rounds - 10)
        assert kari.room["scores"] == rows[-10:]
        assert kari.get().json()["room"] == brief.room == kari.room
        sizes.append(len(brief.traffic[0]))
    assert sizes[1] < sizes[0] + 100


def test_a_move_is_one_small_frame(site):
    (kari,) = site.table(HERE, BOT, options={"hand_size": 27})
    brief = site.connect(kari.id, brief=True)
    for _ in range(6):
        kari.until(lambda p: p.must_choose).move(kari.you["legal"][0]["move"])
    kari.until(lambda p: p.must_choose)
    assert brief.until(lambda p: p.step == kari.step).room == kari.room
    assert brief.traffic[-1].startswith('{"type":"change"')
    assert len(brief.traffic[-1]) < len(kari.get().text) / 2


def test_memory_is_bounded_by_what_rooms_hold_and_small_rooms_always_get_in(tmp_path):
    def in_memory():
        return site.http.get("/api/health").json()["rooms_in_memory"]

    def upload():
        return site.http.post("/api/records", content=long_record(20)).json()["room"]

    with Running(tmp_path / "db", moves_in_memory=1000, rooms_in_memory=10) as site:
        rooms = [upload() for _ in range(4)]
        assert all(site.http.get(f"/api/rooms/{room}").is_success for room in rooms)
        assert in_memory() == 2
        watchers = [site.connect(room) for room in rooms[:2]]
        assert code_of(site.http.get(f"/api/rooms/{rooms[2]}")) == (503, "server.full")
        assert site.connect(**site.create(HERE, BOT)).you["seats"] == [0]
        assert [len(watcher.get("/scores").json()["rows"]) for watcher in watchers] == [20, 20]


def test_a_refusal_comes_back_whole_from_the_process_that_reads_a_long_log():
    for error in (StorageFault("newer", "an event"), Refused("server.too_large", 413, limit=9)):
        again = pickle.loads(pickle.dumps(error))
        assert (type(again), vars(again), str(again)) == (type(error), vars(error), str(error))
