"""Users' text, made safe to show."""

import unicodedata

# These turn the direction of the text after them, and so could disguise a line.
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def safe(text: object) -> str:
    """The text on one line, with each control character spelled out, as in `\\x1b`."""
    if (whole := str(text)).isprintable():
        return whole
    return "".join(ascii(letter)[1:-1] if _controls(letter) else letter for letter in whole)


def _controls(letter: str) -> bool:
    return letter in _DIRECTION_MARKS or unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")
