"""Moves with a name or a number in front, as in `1. Ann: 9-9`."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from doublenine.records.errors import RecordError
from doublenine.rules.errors import quoted, suggestion

# Stands before a seat's number among the words. Unicode keeps it for private use.
MARK = "\ue000"

_STARTS = r"(?<![^\s,;.)])(?<!@ )"
# A colon also joins a tile's halves, so after a number it counts only before a whole move.
_A_MOVE = rf"[ \t,]*+{MARK}|[ \t]++(?:[^\W\d]|\[|[0-9]{{1,2}}[^\w\s,;])"
_NUMBER = re.compile(rf"(?<![^\s,;])(?:\(?[0-9]{{1,4}}[.)]++|[0-9]{{1,4}}:(?={_A_MOVE}))")
_LINE_NUMBER = re.compile(r"^[ \t]*+([0-9]{1,4})[ \t]++(?=\S)", re.MULTILINE)
_STRANGER = re.compile(r"(?<![^\s,;])([^\W\d][^\s,;:]{0,200}+) ?:")
_MOVE_WORDS = ("pass", "draw", "partner", "done")


def marked(text: str, players: Sequence[str]) -> str:
    """The text without its numbering, and with a marked seat in place of each name."""
    numbers = [int(number) for number in _LINE_NUMBER.findall(text)]
    if len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1)):
        text = _LINE_NUMBER.sub("", text)
    text = text.replace(MARK, "?")
    if re.search(r"[^\W\d]", text):
        text = _with_seats(normalize("NFC", text), [normalize("NFC", name) for name in players])
    text = _NUMBER.sub(", ", text)
    if stranger := _STRANGER.search(text):
        hint = suggestion(stranger[1], players)
        raise RecordError("records.no_such_mover", name=quoted(stranger[1]), hint=hint)
    return text


def _with_seats(text: str, players: Sequence[str]) -> str:
    names = [" ".join(name.lower().split()) for name in players]
    seats = sorted(range(len(names)), key=lambda seat: -len(names[seat]))
    patterns = []
    for seat in (seat for seat in seats if any(map(str.isalpha, names[seat]))):
        colon = r"[ \t]*:" if names[seat] in _MOVE_WORDS else r"(?:[ \t]*[-:–—>]|(?=\s))"
        name = r"\s+".join(map(re.escape, players[seat].split()))
        patterns.append(f"(?P<s{seat}>{name}){colon}")

    def mark(found: re.Match[str]) -> str:
        seat = int(str(found.lastgroup)[1:])
        return f", {MARK}{seat}, " if names.count(names[seat]) == 1 else ", "

    pattern = f"{_STARTS}(?:{'|'.join(patterns)})"
    return re.sub(pattern, mark, text, flags=re.IGNORECASE) if patterns else text


def parted(words: Sequence[str]) -> tuple[list[str], list[int | None]]:
    """The moves among marked words, and for each the seat that it is said to be made by."""
    moves, movers, seat = [], [], None
    for word in words:
        if word.startswith(MARK):
            seat = int(word[1:])
        else:
            moves.append(word)
            movers.append(seat)
            seat = None
    return moves, movers
