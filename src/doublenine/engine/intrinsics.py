"""Sets as the bits of a signed 64-bit integer.

Each operation is written in Python, and compiles to the processor's own instruction.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, overload

from doublenine.engine.jit import inline

_WORD = (1 << 64) - 1


def popcount(bits: int) -> int:
    """How many members a set has."""
    return int(bits).bit_count()


def lowest(bits: int) -> int:
    """The lowest member of a set that is not empty."""
    return int(bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    """The highest member of a set that is not empty."""
    return int(bits).bit_length() - 1


def nth_bit(bits: int, rank: int) -> int:
    """The set that holds only the member of that rank, counting from 0 at the lowest."""
    return nth_bit_by_halving(bits, rank)


def scramble(left: int, right: int) -> int:
    """Both halves of a 128-bit product, folded into one word: the heart of hashing and chance."""
    product = (int(left) & _WORD) * (int(right) & _WORD)
    folded = (product ^ product >> 64) & _WORD
    return folded - (folded >> 63 << 64)


def pick(condition: bool, if_true: int, if_false: int) -> int:
    """A choice without a branch, for conditions that the processor cannot predict."""
    return if_true if condition else if_false


@inline
def nth_bit_by_halving(bits: int, rank: int) -> int:
    """`nth_bit` for processors that have no instruction for it."""
    position = 0
    for width in (32, 16, 8, 4, 2, 1):
        below = popcount(bits >> position & (1 << width) - 1)
        beyond = rank >= below
        position += width * beyond
        rank -= below * beyond
    return 1 << position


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


_compiled_as(popcount, lambda target, builder, bits: builder.ctpop(bits))
_compiled_as(lowest, _emit_lowest)
_compiled_as(highest, _emit_highest)
_compiled_as(nth_bit, _emit_nth_bit)
_compiled_as(scramble, _emit_scramble)
_compiled_as(pick, _emit_pick)
