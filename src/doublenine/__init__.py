"""Play, score and study dominoes on a double-nine set."""

from importlib import import_module
from types import ModuleType

from doublenine.rules.errors import (
    AmbiguousMove,
    DominoError,
    IllegalMove,
    InvalidDeal,
    InvalidRules,
    UnreadableMove,
)
from doublenine.rules.match import Match
from doublenine.rules.move import Move
from doublenine.rules.position import Position
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.tile import Tile
from doublenine.rules.view import View

__all__ = [
    "AmbiguousMove",
    "DominoError",
    "IllegalMove",
    "InvalidDeal",
    "InvalidRules",
    "Match",
    "Move",
    "Position",
    "Round",
    "Rules",
    "Tile",
    "UnreadableMove",
    "View",
]


def __getattr__(name: str) -> ModuleType:
    # The heavier parts load on first use, so that importing the rules stays quick.
    if name in ("bots", "engine", "records"):
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
