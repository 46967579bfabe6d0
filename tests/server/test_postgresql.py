"""Several servers on one PostgreSQL database."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from benchmarks.crash import stored_moves
from doublenine import records
from harness.servers import ServerProcess
from tests.server.harness import (
    BOT,
    FRIEND,
    HERE,
    Running,
    Site,
    catch_up,
    code_of,
    deal,
    eventually,
    mover,
    play_match,
    play_round,
    record,
)


@pytest.fixture(scope="module")
def pair(postgres):
    """Two processes, started together on an empty database, so both try to migrate it."""
    database = postgres.new_database()
    with ExitStack() as stack, ThreadPoolExecutor() as threads:
        servers = list(threads.map(stack.enter_context, [ServerProcess(database) for _ in "ab"]))
        yield [(server, stack.enter_context(Site(server.url))) for server in servers]


def apart(pair, *bots, **plan):
    """The host on the first process, and a friend on the second."""
    (_, first), (_, second) = pair
    kari = first.connect(**first.create(HERE, FRIEND, *bots, **plan))
    players = [kari, second.connect(**second.join(kari.id))]
    if kari.until(lambda p: "open" not in p.kinds).phase == "lobby":
        kari.do("rematch", after=kari.step)
    deal(players)
    return players


def test_players_on_different_processes_play_one_match_and_its_bots_move_once(pair):
    kari, ola = players = apart(pair, BOT, BOT, game="latin", options={"rounds": 2})
    for player in players:
        player.until(lambda p: all(seat["present"] for seat in p.room["seats"]))
    play_match(players)
    assert kari.room == ola.room
    # A record is checked move by move, so a bot's move made twice would be refused here.
    assert list(records.loads(ola.get("/record").content).match.totals) == kari.room["totals"]
    ola.leave()
    kari.until(lambda p: not p.room["seats"][1]["present"])


def test_a_timer_that_runs_in_two_processes_moves_once(pair):
    (_, first), (_, second) = pair
    # A second timed move would be Ola's, and legal.
    kari = first.upload(record("9-9 1-1", "9-4 2-2"))
    tab = second.connect(kari.id, kari.token)
    kari.do("exempt", seat=1, exempt=True)
    kari.do("configure", settings={"timer": 1})
    step = kari.step
    kari.do("look", seat=0)
    catch_up([kari, tab], step + 1)
    tab.do("rename", seat=1, name="Later")
    assert tab.log == kari.log == ["Time ran out: Kari leads 9-9"]
    assert tab.move("9-4", seat=1) is None


def test_one_move_sent_to_two_processes_at_once_is_made_once(pair):
    (_, first), (_, second) = pair
    kari = first.upload(record("9-9 1-1", "3-3 2-2", moves="9-9", boneyard="5-4 6-4", game="draw"))
    tabs, after = [kari, second.connect(kari.id, kari.token)], kari.step
    with ThreadPoolExecutor() as threads:
        answers = set(threads.map(lambda tab: tab.move("draw", seat=1, after=after), tabs))
    assert answers == {None, "server.stale"}
    assert kari.get().json()["room"]["round"]["counts"] == [1, 3]


def test_play_goes_on_after_the_database_restarts(pair, postgres):
    players = apart(pair, BOT, game="draw")
    player = mover(players)
    move = player.you["legal"][0]["move"]
    postgres.stop()
    try:
        assert player.move(move) == "server.database.unreachable"
        assert code_of(player.site.http.get("/api/health")) == (503, "server.database.unreachable")
    finally:
        postgres.start()
    assert player.move(move) is None
    play_round(players)
    assert players[0].room["round"]["result"] == players[1].room["round"]["result"]


def test_a_pass_that_fell_due_with_the_database_away_is_made_on_its_return(postgres, caplog):
    with Running(postgres.new_database()) as site:
        kari = site.upload(record("9-9 9-4 4-1", "8-8 4-3 2-2"))
        kari.do("configure", settings={"pace": "slow"})
        kari.move("9-9", seat=0)
        postgres.stop()
        try:
            eventually(lambda: "Could not save" in caplog.text)
        finally:
            postgres.start()
        assert kari.until(lambda p: len(p.log) == 2).log[1] == "Ola passed on 9"


def test_a_move_sent_to_a_process_that_is_killed_is_made_once_through_the_other(pair):
    (victim, _), (_, second) = pair
    kari, ola = players = apart(pair, options={"hand_size": 27})
    while mover(players) is ola:
        ola.move(ola.you["legal"][0]["move"])
    move = {"seat": 0, "move": kari.you["legal"][0]["move"], "after": kari.step}
    kari.socket.send(json.dumps({"type": "move", **move}))
    victim.kill()
    try:
        back = second.connect(kari.id, kari.token)
        assert back.ask("move", **move) in (None, "server.stale")
        assert stored_moves(victim.database, kari.id)[move["after"]] == move["move"]
        assert len(back.you["hand"]) == len(kari.you["hand"]) - 1
        play_round([back, ola])
    finally:
        victim.start()
