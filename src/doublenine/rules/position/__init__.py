"""A round in progress without its history, and its notation."""

from doublenine.rules.position.position import Position

__all__ = ["Position"]
