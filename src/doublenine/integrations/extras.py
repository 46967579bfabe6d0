"""Importing an optional package, with a plain word on how to get it."""

from importlib import import_module
from typing import Any

from doublenine.messages import Message


def optional(module: str, extra: str) -> Any:
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        advice = str(Message("engine.needs_extra", extra=extra))
        raise ModuleNotFoundError(advice, name=error.name) from error
