"""Text that a spreadsheet leaves alone, whichever separator it splits the file on."""

import re
import unicodedata

# A spreadsheet that expects another separator ignores our quotes, and starts a cell after it.
_BEFORE_A_FORMULA = r"""(?=['"\s]*[=+\-@])"""
_EXPOSED = re.compile(rf"([,;\t\n\r]){_BEFORE_A_FORMULA}")
_COVERED = re.compile(rf"([,;\t\n\r])'{_BEFORE_A_FORMULA}")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff\xad"))


def as_text(text: str) -> str:
    """A cell that no spreadsheet takes for a formula, a number or a date."""
    text = _EXPOSED.sub(r"\1'", text)
    return text if text[:1].isalpha() or text[:1] in ("", "[") else f"'{text}"


def from_text(cell: str) -> str:
    """The inverse of `as_text`."""
    marked = len(cell) > 1 and cell[0] == "'" and not cell[1].isalpha()
    return _COVERED.sub(r"\1", cell[marked:])


def tidy(cell: str) -> str:
    """A cell as a person reads it: without marks that do not show, and with plain spacing."""
    if cell.isascii() and cell.isalnum():
        return cell
    return from_text(" ".join(unicodedata.normalize("NFC", cell).translate(_INVISIBLE).split()))
