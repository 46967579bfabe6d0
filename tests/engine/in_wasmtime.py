"""Run as a script: the engine with no Numba, as in the browser, printing what `work` gives."""

import json
import sys
from pathlib import Path

import wasmtime

from doublenine import Round, Rules, bots


def work():
    from doublenine.analysis.hints import hint
    from doublenine.engine.wasm.samples import samples

    results = list(samples())
    for game in ("block", "cuban", "fives", "mexican-train"):
        round_ = Round.deal(Rules.preset(game), seed=2)
        expert = bots.make("expert", seed=1, effort=0.02)
        for _ in range(6):
            round_ = round_.play(expert.choose(round_.view(round_.turn)))
        advice = hint(round_.view(round_.turn), "ABCD"[: round_.rules.players], effort=0.02).moves
        results += [list(map(str, round_.moves)), [(str(a.move), a.points) for a in advice]]
    return json.loads(json.dumps(results))


class Wasmtime:
    def __init__(self, binary, block_at):
        self.called, self._at = set(), block_at
        store = self._store = wasmtime.Store()
        self._memory = wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(4096, None)))
        stack = wasmtime.Global(store, wasmtime.GlobalType(wasmtime.ValType.i32(), True), block_at)
        module = wasmtime.Module(store.engine, binary)
        self._exports = wasmtime.Instance(store, module, [self._memory, stack]).exports(store)

    def run(self, entry, block):
        self.called.add(entry)
        self._memory.write(self._store, block, self._at)
        status = self._exports[entry](self._store, self._at)
        block[:] = self._memory.read(self._store, self._at, self._at + len(block))
        return status


if __name__ == "__main__":
    sys.modules["numba"] = sys.modules["llvmlite"] = None
    from doublenine.engine import jit
    from doublenine.engine.wasm.calling import BLOCK_AT, Kernel

    binary = Path(sys.argv[1]).read_bytes()
    machine = Wasmtime(binary, BLOCK_AT)
    jit.run_in(Kernel(binary, machine).call)
    print(json.dumps({"results": work(), "called": sorted(machine.called)}))
