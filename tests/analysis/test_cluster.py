"""The arena on a real Dask cluster, which listens on loopback only."""

import socket
import sys

import pytest
from distributed import LocalCluster

from doublenine import DominoError, Rules
from doublenine.analysis import workers
from doublenine.analysis.arena import FailedBot, duel

CUBAN = Rules.preset("cuban")
OWN = "tests.analysis.own_bots"


def on_loopback(folder, **options):
    return LocalCluster(
        host="127.0.0.1",
        protocol="tcp",
        scheduler_port=0,
        dashboard_address=None,
        # Dask answers HTTP for its health checks even without a dashboard.
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        threads_per_worker=1,
        local_directory=str(folder),
        **options,
    )


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    with on_loopback(tmp_path_factory.mktemp("dask"), n_workers=2) as cluster:
        yield cluster.scheduler_address


def test_a_cluster_gives_the_local_result_although_a_worker_dies(scheduler, tmp_path):
    flag = tmp_path / "died"
    bot, work = f"{OWN}:CrashesOnce(flag={str(flag)!r})", {"deals": 60, "matches": 4}
    there = duel(bot, "random", CUBAN, scheduler=scheduler, **work)
    assert flag.exists()
    here = duel(bot, "random", CUBAN, **work)
    assert there.complete
    assert (there.margins, there.as_json()) == (here.margins, here.as_json())


def test_a_fault_on_a_cluster_comes_back_with_its_position(scheduler):
    with pytest.raises(FailedBot) as caught:
        duel(f"{OWN}:HatesSevens", "random", CUBAN, deals=5, scheduler=scheduler)
    assert 7 in caught.value.match.round.ends


def test_a_bot_that_the_cluster_lacks_is_named(scheduler):
    with pytest.raises(DominoError, match="Cannot load the bot 'absent:Bot'"):
        duel("absent:Bot", "random", CUBAN, deals=1, scheduler=scheduler)


def test_a_cluster_that_goes_away_is_reported(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 3)
    with on_loopback(tmp_path, n_workers=1, processes=False) as cluster:
        where = {"scheduler": cluster.scheduler_address, "progress": lambda _: cluster.close()}
        with pytest.raises(DominoError, match="was lost"):
            duel("random", "random", CUBAN, deals=10**6, **where)


def test_a_scheduler_that_does_not_answer_is_reported(monkeypatch):
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(DominoError, match="No Dask scheduler answers"):
            duel("random", "random", CUBAN, scheduler=address)


def test_without_dask_the_extra_is_named(monkeypatch, scheduler):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(DominoError, match=r"pip install '\.\[cluster\]'"):
        duel("random", "random", CUBAN, scheduler=scheduler)
