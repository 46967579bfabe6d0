"""`doublenine connect`: a bot of the arena's kind at a seat of a real server."""

import json
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from doublenine import bots, records
from doublenine.client import http_client
from doublenine.client.http_client import RoomAddress, Unreachable
from doublenine.client.remote_seat import RemoteSeat
from doublenine.records.views import view_from_data
from doublenine.rules.round import positions
from doublenine.server.network import Network
from harness.servers import DOUBLENINE
from tests.server.commands import failure
from tests.server.harness import (
    BOT,
    FRIEND,
    HERE,
    PATIENCE,
    Running,
    deal,
    eventually,
    mover,
    play_match,
)

OWN = str(Path(__file__).parents[1] / "analysis" / "own_bots.py")
SHORT = {"rounds": 2, "set": 6, "hand_size": 4}


class Remembers:
    def __init__(self):
        self.views = []

    def choose(self, view):
        self.views.append(view)
        return view.legal_moves()[-1]


@contextmanager
def seated(url, code, matches=1):
    """A remote seat on a thread. `made` has its bots, and `said` the codes of what it told."""
    address = RoomAddress.find(url, code)

    def new_bot():
        seat.made.append(Remembers())
        return seat.made[-1]

    seat = RemoteSeat(address, address.join("Mine", None), new_bot, lambda m: said.append(m.code))
    said = seat.said = []
    seat.made = []
    threads = ThreadPoolExecutor()
    playing = threads.submit(seat.play, matches)
    eventually(lambda: said or playing.done())
    yield seat
    playing.result(PATIENCE)
    threads.shutdown()


@contextmanager
def command(*arguments, cwd):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*DOUBLENINE, "connect", *arguments], cwd=cwd, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.mark.parametrize("game", ["draw", "mexican-train"])
def test_the_bot_gets_the_arenas_views_is_shown_as_a_bot_and_stays_for_a_rematch(site, game):
    host = site.connect(**site.create(HERE, FRIEND, game=game, options=SHORT))
    with seated(site.url, host.room["code"], matches=2) as seat:
        deal([host])
        shown = host.room["seats"][1]
        assert (shown["name"], shown["kind"], shown["remote"]) == ("Mine", "bot", True)
        play_match([host])
        match = records.loads(host.get("/record").content).match
        eventually(lambda: len(seat.said) == 2)
        host.do("rematch", after=host.step)
        deal([host])
        play_match([host])
    true = [each.view(1) for round_ in match.rounds for each in positions(round_)[:-1]]
    true = [view for view in true if view.turn == 1]
    first, second = seat.made
    assert second.views
    assert [view for view in first.views if view not in true] == []
    assert len(set(first.views)) == len(first.views)
    for view in true:
        if len(view.legal_moves()) > 1:
            assert first.views[first.views.index(view)].legal_moves() == view.legal_moves()


def test_it_comes_back_after_a_restart_and_takes_its_seat_back(tmp_path):
    with ExitStack() as stack:
        with Running(tmp_path / "db") as site:
            # In Block the round might end before the host has had a move.
            host = site.connect(**site.create(HERE, FRIEND, game="draw", options={"rounds": 1}))
            seat = stack.enter_context(seated(site.url, host.room["code"]))
            deal([host])
            mover([host])
        with Running(tmp_path / "db") as elsewhere:
            elsewhere.connect(host.id, host.token).do("hand_over", seat=1)
        with Running(tmp_path / "db", Network(port=site.network.port)) as site:
            host = site.connect(host.id, host.token)
            host.until(lambda p: p.room["seats"][1]["bot"] is None)
            play_match([host])
            stack.close()
    assert seat.said[:3] == ["connect.seated", "connect.lost", "connect.back"]
    assert len(seat.made) == 1


def test_it_ends_when_the_host_frees_its_seat(site):
    host = site.connect(**site.create(HERE, FRIEND, FRIEND))
    with seated(f"{site.url}/r/{host.id}", None) as seat:
        host.do("leave", seat=1)
    assert seat.said == ["connect.seated", "connect.unseated"]


def test_a_join_whose_answer_is_lost_takes_one_seat(site, monkeypatch):
    host = site.connect(**site.create(HERE, FRIEND, FRIEND))
    address, answers = RoomAddress(site.url, host.id), []

    def losing_the_first(*arguments, call=http_client._call):
        answers.append(call(*arguments))
        if len(answers) == 1:
            raise Unreachable("connect.not_ours", url="")
        return answers[-1]

    monkeypatch.setattr(http_client, "_call", losing_the_first)
    assert address.join("Mine", None) == answers[0][0]["token"]
    assert [seat["kind"] for seat in host.get().json()["room"]["seats"]][1:] == ["bot", "open"]


def test_a_faulty_bot_leaves_its_view_and_a_stand_in_and_the_mended_one_goes_on(site, tmp_path):
    host = site.connect(**site.create(HERE, FRIEND, options={"rounds": 1, "hand_size": 20}))
    where = (f" {site.url.removeprefix('http://')}/ ", host.room["code"].lower())
    with command(f"{OWN}:AlwaysPasses", *where, cwd=tmp_path) as faulty:
        deal([host])
        while faulty.poll() is None and mover([host]) and not host.room["seats"][1]["bot"]:
            host.move(host.you["legal"][0]["move"])
        _, said = faulty.communicate(timeout=PATIENCE)
    assert (faulty.returncode, host.room["seats"][1]["name"]) == (1, "AlwaysPasses")
    assert "bot-fault-1.json" in said
    view = view_from_data(json.loads((tmp_path / "bot-fault-1.json").read_text()))
    with pytest.raises(bots.BotFault):
        bots.ask(bots.load(f"{OWN}:AlwaysPasses"), view)

    token = next(word for word in said.split() if word.startswith("--token="))
    with command(f"{OWN}:Weighs(sign=-1)", *where, token, "--matches=1", cwd=tmp_path) as mended:
        host.until(lambda p: p.room["seats"][1]["bot"] is None)
        play_match([host])
        printed, _ = mended.communicate(timeout=PATIENCE)
    assert mended.returncode == 0
    room = host.get().json()["room"]
    assert (room["phase"], bool(room["seats"][1]["bot"])) == ("match_over", True)
    assert printed.endswith(f"AlwaysPasses {host.room['totals'][1]}\n")


def test_stopped_in_the_lobby_it_frees_its_seat(site, tmp_path):
    host = site.connect(**site.create(HERE, FRIEND, FRIEND))
    with command("heaviest", site.url, host.room["code"], "--seat=2", cwd=tmp_path) as process:
        assert "heaviest has a seat" in process.stdout.readline()
        host.until(lambda p: p.room["seats"][2]["present"] and p.room["seats"][2]["remote"])
        process.terminate()
        assert (process.wait(PATIENCE), process.stderr.read()) == (130, "")
    host.until(lambda p: p.room["seats"][2]["kind"] == "open")


def test_what_keeps_a_bot_from_its_seat_is_named(site, capsys):
    code = site.connect(**site.create(HERE, FRIEND)).room["code"]
    full = site.connect(**site.create(HERE, BOT)).room["code"]
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        for arguments, cause in (
            (["nobody", site.url, code], "nobody"),
            (["random", site.url, "AAAAAA"], "no table has that code"),
            (["random", site.url], "give the room's code"),
            (["random", site.url, full], "every seat is taken"),
            (["random", site.url, code, "--token=made-up"], "no seat in this room"),
            (["random", f"127.0.0.1:{deaf.getsockname()[1]}", code], "nothing answers"),
            (["random", "ftp://127.0.0.1", code], "no address of a server"),
            (["random", "127.0.0.1:port", code], "no address of a server"),
        ):
            assert cause in failure(capsys, "connect", *arguments)
