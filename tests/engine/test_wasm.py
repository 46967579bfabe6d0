"""The kernel as WebAssembly."""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from doublenine import engine
from doublenine.engine.wasm.building import built
from doublenine.engine.wasm.calling import SECTION, Kernel
from tests.engine import in_wasmtime


@pytest.mark.timeout(900)
def test_the_search_gives_the_native_results_with_no_numba_there():
    command = [sys.executable, "-m", in_wasmtime.__name__, built()]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    there = json.loads(done.stdout)
    assert there["results"] == in_wasmtime.work()
    marked = [
        name
        for part in ("inference", "search")
        for source in Path(engine.__file__).with_name(part).rglob("*.py")
        for name in re.findall(r"^@kernel\ndef (\w+)", source.read_text("utf-8"), re.MULTILINE)
    ]
    assert sorted(name.rpartition(".")[2] for name in there["called"]) == sorted(marked)


class Negating:
    """Stands in for a kernel that negates the last two words of its block."""

    def run(self, entry, block):
        np.frombuffer(block, np.int64)[-2:] *= -1
        return 0


def test_the_browsers_narrow_integers_are_widened_and_other_shapes_refused():
    described = {"negate": {"takes": [["<i8", 1]], "gives": []}}
    kernel = Kernel(SECTION + json.dumps(described).encode(), Negating())
    narrow = np.array([3, -4], np.int32)
    kernel.call("negate", narrow)
    assert narrow.tolist() == [-3, 4]
    with pytest.raises(TypeError, match="1 dimensions"):
        kernel.call("negate", np.zeros((2, 2), np.int64))
