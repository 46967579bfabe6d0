"""The browser's own WebAssembly engine as the kernel's machine, under Pyodide."""

from importlib import import_module
from typing import Any

from doublenine.engine import jit
from doublenine.engine.wasm.calling import BLOCK_AT, PAGE, Kernel


async def load(binary: bytes) -> None:
    """From now on, every `@kernel` runs in this compiled file."""
    js, ffi = import_module("js"), import_module("pyodide.ffi")

    def plain(value: Any) -> Any:
        return ffi.to_js(value, dict_converter=js.Object.fromEntries)

    wasm = js.WebAssembly
    memory = wasm.Memory.new(plain({"initial": BLOCK_AT // PAGE}))
    stack = wasm.Global.new(plain({"value": "i32", "mutable": True}), BLOCK_AT)
    imports = plain({"env": {"__linear_memory": memory, "__stack_pointer": stack}})
    loaded = await wasm.instantiate(ffi.to_js(binary), imports)
    jit.run_in(Kernel(binary, _Browser(js, memory, loaded.instance.exports)).call)


class _Browser:
    def __init__(self, js: Any, memory: Any, exports: Any) -> None:
        self._js, self._memory, self._exports = js, memory, exports

    def run(self, entry: str, block: bytearray) -> int:
        if (lacking := BLOCK_AT + len(block) - self._memory.buffer.byteLength) > 0:
            self._memory.grow(-(-lacking // PAGE))
        there = self._js.Uint8Array.new(self._memory.buffer, BLOCK_AT, len(block))
        there.assign(block)
        status: int = getattr(self._exports, entry)(BLOCK_AT)
        there.assign_to(block)
        return status
