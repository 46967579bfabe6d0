"""The fast kernel: rounds in bulk, the open-hand solver, and batches for training.

NumPy and Numba load when a name that needs them is first used.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from doublenine.engine.coverage import covers
from doublenine.engine.warm import is_warm, warm_up

if TYPE_CHECKING:
    from doublenine.engine.batch import Batch, Step
    from doublenine.engine.simulation import Simulation, simulate
    from doublenine.engine.solver import Solution, solve

__all__ = [
    "Batch",
    "Simulation",
    "Solution",
    "Step",
    "covers",
    "is_warm",
    "simulate",
    "solve",
    "warm_up",
]

_HOMES = {
    "Batch": "batch",
    "Step": "batch",
    "Simulation": "simulation",
    "simulate": "simulation",
    "Solution": "solver",
    "solve": "solver",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
