"""What one cell says: a hand, a number, a score with the total so far, or nothing."""

import re
from functools import lru_cache

from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.words import is_in, meaning
from doublenine.sheet.hand import Hand

DASHES = ("-", "–", "—")

_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]+)?[eE]\+0?[0-3]")
_SIGNED = re.compile(r"([-−–+]?) ?([0-9]{1,7})(?:[.,]00?)?")
# As accounting formats show a negative number.
_OWED = re.compile(r"\(([0-9]{1,4})\)|([0-9]{1,4})-")
_WITH_A_UNIT = re.compile(r"([-+]?[0-9]{1,7}) ?([^\W\d]{2,8})\.?")
# What a spreadsheet makes of the tile 9-8: 2026-09-08, 9/8/2026, 08-Sep or Sep-08.
_DATE = re.compile(r"\d{1,4}([-/.])\d\d?\1\d{2,4}|\d\d?[-./ ]+[^\W\d]{3,4}\.?|[^\W\d]{3}[-. ]+\d\d")
_WITH_TOTAL = re.compile(r"(-?[0-9]{1,4}) ?(?:[-–/|=]|\() ?(-?[0-9]{1,7})\)?")
_LABEL = re.compile(r"(?:[^\W\d]+\.? ?|# ?)?([0-9]{1,9})(?:[.,]0+|[.:)]|\.?[ºª]|st|nd|rd|th|'?s)?")
_DOUBLE = re.compile(r"(?:[^\W\d]+ ?)?[\[(]?([0-9]{1,2}) ?[-–/|:x] ?\1[\])]?")


@lru_cache(maxsize=1024)
def read_hand(cell: str) -> Hand:
    """A cell of pips. Some formats show 14 as 1.4E+01 or 0 as a dash; some people write "out"."""
    if _SCIENTIFIC.fullmatch(cell):
        cell = f"{float(cell.replace(',', '.')):g}"
    return Hand((0,)) if cell in DASHES or meaning(cell) == "out" else Hand.parse(_bare(cell))


@lru_cache(maxsize=1024)
def is_hand(cell: str) -> bool:
    try:
        read_hand(cell)
    except SheetError:
        return False
    return True


@lru_cache(maxsize=4096)
def amount(cell: str) -> int | None:
    """What a cell adds up to. Unlike a hand, it may be negative or very large."""
    if found := _SIGNED.fullmatch(_bare(cell)):
        return int(found[2]) * (1 if found[1] in ("", "+") else -1)
    if found := _OWED.fullmatch(cell):
        return -int(found[1] or found[2])
    return read_hand(cell).pips if is_hand(cell) else None


def with_total(cell: str) -> tuple[int, int] | None:
    """The round's score and the total so far, in "12/31", "12-31" or "12 (31)"."""
    found = _WITH_TOTAL.fullmatch(cell)
    return (int(found[1]), int(found[2])) if found else None


def is_score(cell: str) -> bool:
    return amount(cell) is not None or with_total(cell) is not None


def round_number(cell: str) -> int | None:
    """The number in a round's label: "3", "Round 3", "3rd", or the double "3-3"."""
    if found := _LABEL.fullmatch(cell) or _DOUBLE.fullmatch(cell):
        return int(found[1])
    return 0 if meaning(cell) == "blank" else None


@lru_cache(maxsize=1024)
def absence(cell: str) -> str | None:
    """Whether a word says that a player is "absent" from the round, or "gone"."""
    kind = "gone" if cell[:1].isalpha() and is_in("has left", cell) else meaning(cell)
    return kind if kind in ("absent", "gone") else None


def is_date(cell: str) -> bool:
    return _DATE.fullmatch(cell) is not None


def _bare(cell: str) -> str:
    """The number in "14 pts"."""
    found = _WITH_A_UNIT.fullmatch(cell)
    return found[1] if found and meaning(found[2]) in ("pips", "points") else cell
