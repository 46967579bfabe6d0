"""The processes in which bots think."""

import asyncio
import os

import psutil

from doublenine.server.pool import ProcessPool
from doublenine.service.rooms import room
from harness.servers import ServerProcess
from tests.server.harness import Site, eventually, record

# The bot has a choice, and its heaviest tile is not its first.
A_CHOICE = record("9-9 1-1 3-3", "9-0 9-8 2-2", moves="9-9", bots=["", "heaviest"])


def test_work_is_done_in_a_bounded_number_of_other_processes_and_a_dead_one_is_replaced():
    async def scenario():
        pool = ProcessPool(1)
        (worker,) = set(await asyncio.gather(*(pool.run(os.getpid) for _ in range(5))))
        assert worker != os.getpid()
        psutil.Process(worker).kill()
        assert await pool.run(os.getpid) != worker
        pool.close()

    asyncio.run(scenario())


def test_a_bot_that_fails_is_said_to_and_is_asked_again(site, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(room, "choose", divmod)
        kari = site.upload(A_CHOICE)
        assert len(kari.until(lambda p: p.room["stalled"]).log) == 1
    assert "could not go on" in caplog.text
    assert kari.until(lambda p: len(p.log) > 1).log[1] == "Ola played 9-8"


def test_no_worker_outlives_a_server_that_is_killed(tmp_path):
    with ServerProcess(str(tmp_path / "db")) as server, Site(server.url) as site:
        assert site.upload(A_CHOICE).until(lambda p: len(p.log) > 1).log[1] == "Ola played 9-8"
        workers = psutil.Process(server.process.pid).children()
        assert workers

    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(lambda: all(map(has_ended, workers)))
