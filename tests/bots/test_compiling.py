"""Whoever needs the search while it compiles waits, and is told why."""

import os
import subprocess
import sys
import threading

import pytest

from doublenine import DominoError, Round, Rules, bots
from doublenine.bots.search import best_move, compiling
from doublenine.engine import compiler
from doublenine.engine.warm import Code
from doublenine.service.rooms.automatic_moves import choose
from tests.terminal.conftest import run

__all__ = ["run"]

VIEW = Round.from_hands(Rules.preset("block", hand_size=3), ["9-9 1-1 3-3", "9-0 9-8 2-2"])
VIEW = VIEW.play("9-9").view(1)
PROGRAM = """
import multiprocessing, os
from doublenine.engine.jit import kernel
from doublenine.engine.warm import Code

@kernel
def ask():
    return 1

def work(together):
    together.wait()
    Code(ask).wait(lambda: os.write(1, b"said "))
    os.write(1, b"cached " if ask.stats.cache_hits else b"compiled ")

if __name__ == "__main__":
    together = multiprocessing.Barrier(3)
    workers = [multiprocessing.Process(target=work, args=[together]) for _ in range(3)]
    [worker.start() for worker in workers]
    [worker.join() for worker in workers]
"""


@pytest.fixture
def compiled(monkeypatch):
    """The search counts as not cached, and its compilation lasts until this event is set."""
    done = threading.Event()
    compiling.wait_until_ready(VIEW.rules)
    code = Code(lambda: (compiler._missed(), done.wait(30)))
    monkeypatch.setitem(compiling.CODE, "compact", code)
    compiling._log_once.cache_clear()
    yield done
    done.set()
    code.start().join()


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_bot_without_a_seed_waits_and_searches_and_the_library_says_so_once(
    level, compiled, caplog, monkeypatch
):
    searched, search = [], best_move.search_of
    monkeypatch.setattr(best_move, "search_of", lambda *a: searched.append(1) or search(*a))
    bots.warm_up(VIEW.rules)
    threading.Timer(0.05, compiled.set).start()
    for _ in range(2):
        searched.clear()
        bots.make(level).choose(VIEW)
        assert searched
    assert caplog.messages == [str(compiling.COMPILING)]


def test_a_table_is_told_to_wait_and_its_other_bots_play_on(compiled):
    for _ in range(2):
        with pytest.raises(DominoError, match="getting ready"):
            choose("expert", VIEW)
    assert str(choose("heaviest", VIEW)) == "9-8"
    compiled.set()
    compiling.CODE["compact"].start().join()
    assert choose("expert", VIEW) in VIEW.legal_moves()


def test_the_terminal_says_it_once(compiled, run, caplog, monkeypatch):
    monkeypatch.setattr("doublenine.terminal.table.transcript.Transcript.wait", _then(compiled.set))
    done = run("play", "--seats", "bot:hard,bot:hard", "--seed", 1, "--target", 10)
    assert done.out.count("getting ready") == 1
    assert not caplog.messages


def _then(action):
    return lambda self, view, notice: (self.display.write(notice), action())


def test_a_failed_start_is_said_and_no_move_is_made(monkeypatch):
    monkeypatch.setitem(compiling.CODE, "compact", Code(lambda: __import__("no_such_compiler")))
    bots.warm_up(VIEW.rules)
    for move in (bots.make("expert").choose, lambda view: choose("hard", view)):
        with pytest.raises(DominoError, match=r"could not start: .*no_such_compiler"):
            move(VIEW)


def test_of_several_workers_one_compiles_and_says_so(tmp_path):
    (tmp_path / "program.py").write_text(PROGRAM)
    said = subprocess.check_output(
        [sys.executable, "program.py"],
        cwd=tmp_path,
        env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")},
        text=True,
    )
    assert sorted(said.split()) == ["cached", "cached", "compiled", "said"]
