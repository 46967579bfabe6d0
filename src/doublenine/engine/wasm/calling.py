"""Calling an entry point of the compiled file as if it were the Python function.

The kernel has a memory of its own, so a call is one block that is copied in and out: room for the
result, a slot of eight bytes for each argument as Numba passes it, and then the arrays.
"""

import json
import struct
from collections.abc import Iterator
from typing import Any, Protocol, TypedDict

import numpy as np

SECTION = b"doublenine.entries"
"""The file ends with a custom section of this name, which describes its entry points in JSON."""

PAGE = 1 << 16
BLOCK_AT = 64 * PAGE
"""Where a call's block goes. The stack grows down from here, towards the constants."""

SLOT = 8
RESULT_SLOTS = 8
_ALIGNMENT = 64


class Entry(TypedDict):
    takes: list[tuple[str, int]]
    """The NumPy type and the dimensions of each number or array, with tuples spread out."""
    gives: list[str]
    """The NumPy type of each number in the result."""


class Machine(Protocol):
    def run(self, entry: str, block: bytearray) -> int:
        """Call with `block` at BLOCK_AT, read the block back, and return the status."""


class Kernel:
    def __init__(self, binary: bytes, machine: Machine) -> None:
        self.entries: dict[str, Entry] = json.loads(binary.rpartition(SECTION)[2])
        self._machine = machine

    def call(self, name: str, *arguments: Any) -> Any:
        entry, values = self.entries[name], list(spread(arguments))
        slot_count = RESULT_SLOTS + sum(5 + 2 * rank if rank else 1 for _, rank in entry["takes"])
        block = bytearray(SLOT * slot_count)
        slots = bytearray()
        placed: dict[int, tuple[Any, Any, int]] = {}
        for value, (kind, rank) in zip(values, entry["takes"], strict=True):
            if not rank:
                slots += struct.pack("<d" if kind[1] == "f" else "<q", _number(value, kind))
                continue
            if id(value) not in placed:
                placed[id(value)] = (value, *_place(block, value, kind, rank))
            _, array, at = placed[id(value)]
            # Numba's array: two owners, which stay empty here, and then what NumPy would say.
            header = (0, 0, array.size, array.itemsize, BLOCK_AT + at, *array.shape, *array.strides)
            slots += struct.pack(f"<{len(header)}q", *header)
        block[SLOT * RESULT_SLOTS : SLOT * slot_count] = slots
        if self._machine.run(name, block) > 0:
            raise RuntimeError(f"The kernel's {name} failed.")
        for value, array, at in placed.values():
            if value.flags.writeable:
                value[...] = np.frombuffer(block, array.dtype, array.size, at).reshape(array.shape)
        return _result(block, entry["gives"])


def spread(value: Any) -> Iterator[Any]:
    if isinstance(value, tuple):
        for part in value:
            yield from spread(part)
    else:
        yield value


def _number(value: Any, kind: str) -> float:
    return float(value) if kind[1] == "f" else int(value)


def _place(block: bytearray, value: Any, kind: str, rank: int) -> tuple[Any, int]:
    # NumPy's default integer has 32 bits in the browser, and 64 where the kernel was typed.
    array = np.ascontiguousarray(value, None if value.dtype.names else kind)
    if array.ndim != rank or array.dtype.str != kind:
        raise TypeError(f"The kernel takes {kind} in {rank} dimensions, not {value!r}.")
    block += bytes(-len(block) % _ALIGNMENT)
    at = len(block)
    block += array.tobytes()
    return array, at


def _result(block: bytearray, kinds: list[str]) -> Any:
    if not kinds:
        return None
    row = np.frombuffer(block, np.dtype([("", kind) for kind in kinds], align=True), 1)[0].item()
    return row if len(row) > 1 else row[0]
