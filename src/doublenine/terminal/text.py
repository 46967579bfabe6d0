"""Users' text, made safe to show."""

from collections.abc import Sequence

from doublenine.messages.escaping import safe

__all__ = ["safe", "shown_names"]

_LONGEST = 40


def shown_names(names: Sequence[str]) -> tuple[str, ...]:
    """Players' names, safe to show, and short enough to leave room for the sentence around them."""
    shown = (safe(name).strip() or f"Player {seat + 1}" for seat, name in enumerate(names))
    return tuple(name if len(name) <= _LONGEST else f"{name[: _LONGEST - 3]}..." for name in shown)
