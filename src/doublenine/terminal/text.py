"""Users' text, made safe to show."""

import unicodedata
from collections.abc import Sequence

_LONGEST = 40

# These turn the direction of the text after them, and so could disguise a line.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def safe(text: object) -> str:
    """The text on one line, with each control character spelled out, as in `\\x1b`."""
    return "".join(ascii(letter)[1:-1] if _controls(letter) else letter for letter in str(text))


def _controls(letter: str) -> bool:
    return letter in _DIRECTION_MARKS or unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")


def shown_names(names: Sequence[str]) -> tuple[str, ...]:
    """Players' names, safe to show, and short enough to leave room for the sentence around them."""
    shown = (safe(name).strip() or f"Player {seat + 1}" for seat, name in enumerate(names))
    return tuple(name if len(name) <= _LONGEST else f"{name[: _LONGEST - 3]}..." for name in shown)
