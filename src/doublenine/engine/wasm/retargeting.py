"""From Numba's compiled entry points to one WebAssembly file, with LLVM's own back end.

The IR must be unoptimised, because optimising fixes offsets for the 64-bit pointers of the machine
that Numba compiled for. All entry points go into one object file. That is a valid module as it
stands, with its constants at address 0, so no linker is needed.
"""

import json
from collections.abc import Iterator, Mapping
from typing import Any

import llvmlite.binding as llvm  # type: ignore[import-untyped]
from numba import types
from numba.np.numpy_support import as_dtype

from doublenine.engine.wasm.calling import RESULT_SLOTS, SECTION, SLOT, Entry

# Safari has had these since 16.4, and Pyodide itself needs a later one.
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"

# LLVM calls this for a product of 128 bits, and expects a linker to supply it.
_MULTIPLY = """
define i128 @__multi3(i128 %a, i128 %b) {
  %a.0 = trunc i128 %a to i64
  %b.0 = trunc i128 %b to i64
  %a.top = lshr i128 %a, 64
  %b.top = lshr i128 %b, 64
  %a.1 = trunc i128 %a.top to i64
  %b.1 = trunc i128 %b.top to i64
  %a.l = and i64 %a.0, 4294967295
  %b.l = and i64 %b.0, 4294967295
  %a.h = lshr i64 %a.0, 32
  %b.h = lshr i64 %b.0, 32
  %ll = mul i64 %a.l, %b.l
  %lh = mul i64 %a.l, %b.h
  %hl = mul i64 %a.h, %b.l
  %hh = mul i64 %a.h, %b.h
  %ll.h = lshr i64 %ll, 32
  %t = add i64 %hl, %ll.h
  %t.l = and i64 %t, 4294967295
  %t.h = lshr i64 %t, 32
  %u = add i64 %lh, %t.l
  %u.h = lshr i64 %u, 32
  %cross.a = mul i64 %a.1, %b.0
  %cross.b = mul i64 %a.0, %b.1
  %high.1 = add i64 %hh, %t.h
  %high.2 = add i64 %high.1, %u.h
  %high.3 = add i64 %high.2, %cross.a
  %high = add i64 %high.3, %cross.b
  %low = mul i64 %a.0, %b.0
  %low.wide = zext i64 %low to i128
  %high.wide = zext i64 %high to i128
  %high.placed = shl i128 %high.wide, 64
  %product = or i128 %high.placed, %low.wide
  ret i128 %product
}
"""


def retarget(compiled: Mapping[str, Any]) -> bytes:
    """The file for these Numba dispatchers, each of which has exactly one signature."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-unknown")
    machine = target.create_target_machine(features=_FEATURES, opt=3, codemodel="default")

    def parsed(text: str) -> Any:
        module = llvm.parse_assembly(text)
        module.triple, module.data_layout = machine.triple, str(machine.target_data)
        return module

    whole, entries = parsed(""), {}
    for name, dispatcher in compiled.items():
        ((signature, result),) = dispatcher.overloads.items()
        module = parsed(dispatcher.inspect_llvm(signature))
        module.link_in(parsed(_exported(name, module.get_function(result.fndesc.mangled_name))))
        for symbol in (*module.functions, *module.global_variables):
            if not symbol.is_declaration and symbol.name != name:
                symbol.linkage = "internal"
        passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(3))
        passes.getModulePassManager().run(module, passes)
        _check_self_contained(name, module)
        whole.link_in(module)
        entries[name] = _described(result.signature)
    # Only now, or the optimiser might recognise the product and have it call itself.
    whole.link_in(parsed(_MULTIPLY))
    binary: bytes = machine.emit_object(whole)
    return binary + _custom_section(json.dumps(entries).encode())


def _exported(name: str, function: Any) -> str:
    """A function of one address, which calls Numba's with the slots of the block there."""
    _result, _error, *kinds = (str(argument.type) for argument in function.arguments)
    loads = "".join(
        f"%at.{n} = getelementptr i8, ptr %block, i32 {SLOT * (RESULT_SLOTS + n)}\n"
        f"%slot.{n} = load {kind}, ptr %at.{n}\n"
        for n, kind in enumerate(kinds)
    )
    passed = "".join(f", {kind} %slot.{n}" for n, kind in enumerate(kinds))
    return f"""
        declare i32 @"{function.name}"({", ".join(["ptr", "ptr", *kinds])})
        define i32 @"{name}"(ptr %block) "wasm-export-name"="{name}" {{
          %error = alloca ptr
          {loads}
          %status = call i32 @"{function.name}"(ptr %block, ptr %error{passed})
          ret i32 %status
        }}"""


def _check_self_contained(name: str, module: Any) -> None:
    for function in module.functions:
        if function.is_declaration and not function.name.startswith("llvm."):
            raise TypeError(f"The kernel {name} calls {function.name}, which the browser lacks.")


def _described(signature: Any) -> Entry:
    takes = [
        (as_dtype(kind.dtype).str, kind.ndim)
        if isinstance(kind, types.Array)
        else (as_dtype(kind).str, 0)
        for argument in signature.args
        for kind in _spread(argument)
    ]
    gives = [as_dtype(kind).str for kind in _spread(signature.return_type) if kind != types.none]
    return Entry(takes=takes, gives=gives)


def _spread(kind: Any) -> Iterator[Any]:
    if isinstance(kind, types.BaseTuple):
        for part in kind.types:  # type: ignore[attr-defined]
            yield from _spread(part)
    else:
        yield kind


def _custom_section(payload: bytes) -> bytes:
    body = bytes([len(SECTION)]) + SECTION + payload
    # The size in LEB128, padded to five bytes as the format allows.
    size = bytes(len(body) >> 7 * place & 0x7F | 0x80 * (place < 4) for place in range(5))
    return b"\0" + size + body
