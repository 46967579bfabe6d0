"""The instructions that compiled callers run in place of the functions in `intrinsics`."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from doublenine.engine.intrinsics import (
    WIDTH,
    copy_record,
    highest,
    lowest,
    nth_bit,
    nth_bit_by_halving,
    pick,
    popcount,
    scramble,
    worth,
)


def _compiled_as(function: Callable[..., int], emit: Callable[..., Any]) -> None:
    """Have compiled callers of `function` run the instructions that `emit` builds instead."""

    def typed(context: Any, words: Any) -> Any:
        def generate(target: Any, builder: Any, signature: Any, values: Any) -> Any:
            arguments = [
                target.cast(builder, builder.extract_value(values[0], place), kind, types.int64)
                for place, kind in enumerate(words)
            ]
            return emit(target, builder, *arguments)

        return types.int64(words), generate

    instructions: Any = intrinsic(typed)
    options: Any = {"forceinline": True}
    overload(function, jit_options=options)(lambda *words: lambda *words: instructions(words))


def _word(value: int) -> Any:
    return ir.IntType(64)(value)


def _emit_lowest(target: Any, builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, ir.IntType(1)(0))


def _emit_highest(target: Any, builder: Any, bits: Any) -> Any:
    return builder.sub(_word(63), builder.ctlz(bits, ir.IntType(1)(0)))


def _emit_nth_bit(target: Any, builder: Any, bits: Any, rank: Any) -> Any:
    triple, _, features = target.codegen().magic_tuple()
    if not (triple.startswith("x86_64") and "+bmi2" in features.split(",")):
        signature = types.int64(types.int64, types.int64)
        return target.compile_internal(builder, nth_bit_by_halving, signature, (bits, rank))
    shape = ir.FunctionType(bits.type, [bits.type, bits.type])
    deposit = builder.module.declare_intrinsic("llvm.x86.bmi.pdep.64", fnty=shape)
    return builder.call(deposit, [builder.shl(_word(1), rank), bits])


def _emit_scramble(target: Any, builder: Any, left: Any, right: Any) -> Any:
    wide = ir.IntType(128)
    product = builder.mul(builder.zext(left, wide), builder.zext(right, wide))
    return builder.trunc(builder.xor(product, builder.lshr(product, wide(64))), left.type)


def _emit_pick(target: Any, builder: Any, condition: Any, if_true: Any, if_false: Any) -> Any:
    choice = builder.select(builder.icmp_signed("!=", condition, _word(0)), if_true, if_false)
    choice.set_metadata("unpredictable", builder.module.add_metadata([]))
    return choice


def _emit_copy_record(target: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    copy: Any = cgutils.raw_memcpy
    copy(builder, *arguments, _word(signature.args[0].size), 1, align=8)
    return target.get_dummy_value()


def _emit_worth(target: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """`worth` in vector instructions, which Numba does not find for so short a loop."""
    vector = ir.VectorType(ir.FloatType(), WIDTH)
    weights = target.make_array(signature.args[0])(target, builder, arguments[0])
    rows = builder.bitcast(weights.data, vector.as_pointer())
    sums = zero = vector([0.0] * WIDTH)
    first = _word(0)
    for place in range(len(signature.args[1])):
        value, size = (builder.extract_value(row, place) for row in arguments[1:])
        last = builder.sub(size, _word(1))
        value = builder.select(builder.icmp_unsigned("<", value, last), value, last)
        row = builder.gep(rows, [builder.add(value, first)])
        sums, first = builder.fadd(sums, builder.load(row, align=4)), builder.add(first, size)
    sums = builder.select(builder.fcmp_ordered(">", sums, zero), sums, zero)
    sums = builder.fsub(*_halves(builder, sums))
    while sums.type.count > 1:
        sums = builder.fadd(*_halves(builder, sums))
    return builder.fpext(builder.extract_element(sums, ir.IntType(32)(0)), ir.DoubleType())


def _halves(builder: Any, vector: Any) -> list[Any]:
    half = vector.type.count // 2
    places = ir.VectorType(ir.IntType(32), half)
    return [
        builder.shuffle_vector(vector, vector, places(list(range(start, start + half))))
        for start in (0, half)
    ]


_copy_record: Any = intrinsic(
    lambda context, into, source: (types.none(into, source), _emit_copy_record)
)
_worth: Any = intrinsic(
    lambda context, weights, features, sizes: (types.float64(weights, features, sizes), _emit_worth)
)
_MERGED: Any = {"jit_options": {"forceinline": True, "_nrt": False}, "strict": False}
overload(copy_record, **_MERGED)(
    lambda into, source: lambda into, source: _copy_record(into, source)
)
overload(worth, **_MERGED)(
    lambda rows, picks, sizes: lambda rows, picks, sizes: _worth(rows, picks, sizes)
)
_compiled_as(popcount, lambda target, builder, bits: builder.ctpop(bits))
_compiled_as(lowest, _emit_lowest)
_compiled_as(highest, _emit_highest)
_compiled_as(nth_bit, _emit_nth_bit)
_compiled_as(scramble, _emit_scramble)
_compiled_as(pick, _emit_pick)
