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


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    # Dask answers HTTP for its health checks even without a dashboard.
    no_dashboard = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs=no_dashboard,
        n_workers=2,
        threads_per_worker=1,
        local_directory=str(tmp_path_factory.mktemp("dask")),
    ) as cluster:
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


def test_a_scheduler_that_does_not_answer_is_reported(monkeypatch):
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        with pytest.raises(DominoError, match="No Dask scheduler answers"):
            duel("random", "random", CUBAN, scheduler=address)


def test_without_dask_the_extra_is_named(monkeypatch, scheduler):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(DominoError, match=r"doublenine\[cluster\]"):
        duel("random", "random", CUBAN, scheduler=scheduler)
