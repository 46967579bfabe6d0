"""The job queue as a real server's clients meet it."""

import asyncio
import http.client
import json
import threading

import pytest

from doublenine.server import api
from doublenine.service.jobs import Jobs
from tests.server.harness import Running, eventually, record

A_CHOICE = record("9-9 9-8 9-0", "1-0 2-1 3-1", moves="9-9 pass", bots=["", "heaviest"])


@pytest.fixture
def held(tmp_path, monkeypatch):
    """A server whose pool notes each job, and does it only once `go` is set."""
    with Running(tmp_path / "db") as site:
        site.go, site.done = threading.Event(), []
        site.jobs = site.app.state.services.part(Jobs)

        async def run(function, *arguments):
            site.done.append(function.__name__)
            await asyncio.to_thread(site.go.wait)
            return function(*arguments)

        monkeypatch.setattr(site.app.state.services.pool, "run", run)
        site.go.set()
        site.players = [site.upload(A_CHOICE) for _ in range(3)]
        site.go.clear()
        site.done.clear()
        yield site
        site.go.set()


def ask_for_the_tracker(player):
    connection = http.client.HTTPConnection("127.0.0.1", player.site.network.port)
    connection.request("GET", f"/api/rooms/{player.id}/tracker?seat=0", headers=player.headers)
    return connection


def test_questions_are_merged_and_those_of_a_client_that_hung_up_are_dropped(held):
    first, leaver, last = held.players
    staying = [ask_for_the_tracker(first) for _ in range(5)]
    eventually(lambda: held.done)
    leaving = [ask_for_the_tracker(leaver) for _ in range(5)]
    staying.append(ask_for_the_tracker(last))
    eventually(lambda: held.jobs.asked == 3)
    for connection in leaving:
        connection.close()
    eventually(lambda: held.jobs.asked == 2)
    held.go.set()
    for connection in staying:
        assert json.load(connection.getresponse())["ends"] == [9]
        connection.close()
    assert held.done == ["tracker", "tracker"]


def test_a_long_download_is_compressed_once_and_only_for_those_who_can_read_that(site, monkeypatch):
    packed = []

    def counted(body, compressed=api._compressed):
        packed.append(body)
        return compressed(body)

    monkeypatch.setattr(api, "_compressed", counted)
    monkeypatch.setattr(api, "_LONG_FILE_BYTES", 10)
    kari = site.upload(record("9-9", "1-0", moves="9-9"))
    downloads = [kari.get("/record") for _ in range(3)]
    plain = site.http.get(downloads[0].url, headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in plain.headers
    assert {(each.headers["content-encoding"], each.text) for each in downloads} == {
        ("gzip", plain.text)
    }
    assert packed == [plain.text]
