"""Tiles and lists of them, as people type them."""

import re

from doublenine.rules.errors import UnreadableMove, quoted

_JOINT = r"[-\u2010-\u2015\u2212\ufe63\uff0d|:/]"
_SEPARATED = re.compile(rf"([0-9]{{1,2}})(?: ?{_JOINT} ?| )([0-9]{{1,2}})")
_RUN_TOGETHER = re.compile(r"([0-9])([0-9])")
_PADDED = re.compile(rf" ?({_JOINT}|[@#]) ?")


def halves(text: str, top: int) -> tuple[int, int]:
    """The two numbers of a tile, in the order written."""
    bare = " ".join(text.split())
    if bare.startswith("[") and bare.endswith("]"):
        bare = bare[1:-1].strip()
    found = _SEPARATED.fullmatch(bare) or (top <= 9 and _RUN_TOGETHER.fullmatch(bare))
    if not found:
        raise UnreadableMove("notation.tile", text=quoted(text))
    return int(found[1]), int(found[2])


def words(text: str) -> list[str]:
    """Split a list of tiles or moves at spaces, line breaks, commas and semicolons."""
    spaced = " ".join(text.replace(",", " ").replace(";", " ").split())
    tight = _PADDED.sub(r"\1", spaced).replace("[ ", "[").replace(" ]", "]")
    return tight.replace("][", "] [").split()
