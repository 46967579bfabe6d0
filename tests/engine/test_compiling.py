"""The cache of compiled code, and the warm-up."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from doublenine import Round, Rules, engine
from doublenine.engine import cache
from doublenine.engine.simulation.compact import play
from doublenine.engine.solver.alphabeta import best

HELPER = """
from doublenine.engine.jit import inline

@inline
def answer():
    return {}
"""
ENTRY = """
from doublenine.engine.jit import kernel
from helper import answer

@kernel
def ask():
    return answer()

print(ask(), "cached" if ask.stats.cache_hits else "compiled")
"""


def run(folder, code, **environment):
    entry = folder / "entry.py"
    # Older Numbas take a file that was written again to have changed.
    if not entry.exists() or entry.read_text() != code:
        entry.write_text(code)
    command = [sys.executable, "-B", "-c", "import entry"]
    done = subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_code_is_cached_outside_the_install_until_a_helper_in_another_file_changes(tmp_path):
    install, kept = tmp_path / "install", str(tmp_path / "cache")
    install.mkdir()
    (install / "helper.py").write_text(HELPER.format(1))
    assert run(install, ENTRY, NUMBA_CACHE_DIR=kept) == "1 compiled"
    assert run(install, ENTRY, NUMBA_CACHE_DIR=kept) == "1 cached"
    (install / "helper.py").write_text(HELPER.format(2))
    assert run(install, ENTRY, NUMBA_CACHE_DIR=kept) == "2 compiled"
    assert sorted(path.name for path in install.iterdir()) == ["entry.py", "helper.py"]


@pytest.mark.parametrize(("files", "left"), [("*.nbi", 0), ("*.nbi", 40), ("*.nbc", 100)])
def test_code_whose_cache_was_cut_short_is_compiled_and_cached_again(tmp_path, files, left):
    (tmp_path / "helper.py").write_text(HELPER.format(1))
    folder = tmp_path / "cache"
    run(tmp_path, ENTRY, NUMBA_CACHE_DIR=str(folder))
    (damaged,) = folder.rglob(files)
    os.truncate(damaged, left)
    assert run(tmp_path, ENTRY, NUMBA_CACHE_DIR=str(folder)) == "1 compiled"
    assert run(tmp_path, ENTRY, NUMBA_CACHE_DIR=str(folder)) == "1 cached"


def test_the_digest_follows_imports_from_one_subpackage_to_another(monkeypatch):
    source, read = Path(best.py_func.__code__.co_filename), Path.read_bytes
    before = cache.source_digest(source)
    for name, matters in [("tiles.py", True), ("instructions.py", True), ("features.py", False)]:
        monkeypatch.setattr(Path, "read_bytes", lambda p, n=name: read(p) + b"#" * (p.name == n))
        assert (cache.source_digest(source) != before) == matters


def test_with_nowhere_to_write_and_a_plain_processor_the_kernel_still_runs(tmp_path):
    (tmp_path / "a file").touch()
    (tmp_path / "helper.py").write_text(
        HELPER.format("nth_bit(0b101100, 2)") + "from doublenine.engine.intrinsics import nth_bit"
    )
    nowhere = str(tmp_path / "a file" / "cache")
    assert run(tmp_path, ENTRY, NUMBA_CACHE_DIR=nowhere, NUMBA_CPU_NAME="generic") == "32 compiled"


def test_asking_what_is_covered_loads_no_compiler(tmp_path):
    code = (
        "import sys, doublenine\n"
        "print(doublenine.engine.covers(doublenine.Rules.preset()), 'numba' in sys.modules)"
    )
    assert run(tmp_path, code) == "True False"


def test_after_the_warm_up_nothing_is_left_to_compile():

    engine.warm_up().join()
    assert engine.is_warm()
    engine.simulate(Rules.preset("fives", players=5), 10)
    engine.solve(Round.deal(Rules.preset("latin", capicu=25), seed=1, number=1))
    assert len(play.signatures) == len(best.signatures) == 1
