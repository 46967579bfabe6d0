"""A small network that turns the features of a move into points.

Each feature picks a row of weights. The rows are added, negative sums count as zero, and the
second half of the sums is taken from the first. The additions are done in one fixed order, so
every processor gives the same result.
"""

from collections.abc import Callable
from itertools import accumulate
from typing import Any

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, overload
from numpy.typing import NDArray

from doublenine.engine.search.compact.features import SIZES, Features

Weights = NDArray[np.float32]

WIDTH = 32
*FIRST_ROWS, ROWS = accumulate(SIZES, initial=0)


def worth(weights: Weights, features: Features) -> float:
    """The points that a move is worth, next to the other moves of its position."""
    rows = np.add(FIRST_ROWS, np.minimum(features, np.subtract(SIZES, 1)))
    sums = np.maximum(weights[rows].sum(axis=0), 0)
    return float(sums[: WIDTH // 2].sum() - sums[WIDTH // 2 :].sum())


def _emit_worth(target: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """`worth` in vector instructions, which Numba does not find for so short a loop."""
    vector = ir.VectorType(ir.FloatType(), WIDTH)
    weights = target.make_array(signature.args[0])(target, builder, arguments[0])
    rows = builder.bitcast(weights.data, vector.as_pointer())
    sums = zero = vector([0.0] * WIDTH)
    for place, (first, size) in enumerate(zip(FIRST_ROWS, SIZES, strict=True)):
        value = builder.extract_value(arguments[1], place)
        last = value.type(size - 1)
        value = builder.select(builder.icmp_unsigned("<", value, last), value, last)
        row = builder.gep(rows, [builder.add(value, value.type(first))])
        sums = builder.fadd(sums, builder.load(row, align=4))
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


def _typed_worth(context: Any, weights: Any, features: Any) -> Any:
    return types.float64(weights, features), _emit_worth


def _compiled_worth(weights: Any, features: Any) -> Callable[..., Any]:
    return lambda weights, features: _instructions(weights, features)


_instructions: Any = intrinsic(_typed_worth)
_OPTIONS: Any = {"forceinline": True, "_nrt": False}
overload(worth, jit_options=_OPTIONS, strict=False)(_compiled_worth)
