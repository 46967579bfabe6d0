"""The words of a CSV sheet, in every language, and text that a spreadsheet leaves alone."""

import re
import unicodedata
from functools import cache

from doublenine.messages import LANGUAGES, render

FORMAT = 1
MARK = "doublenine score sheet"

OF_A_PLAYER = ("pips", "tiles", "in_play", "points")
OF_A_ROUND = ("out", "winner", "number", "double_blank", "bonus", "sure")

# Beside the words that the export writes: what people put over a column, or before a row.
_ALSO = {
    "round": "# no nr n nº n° num rounds round# rd rnd r hand deal game runder omgang spill "
    "mano partida juego roundno roundnr roundnumber rundenr handno gameno id index row",
    "total": "totals sum sums grandtotal totalpips totalscore totalpoints totalt tilsammen ialt "
    "sumtotalt suma totales σ",
    "ignored": "date dato fecha time tid hora note notes notat notater nota notas comment "
    "comments kommentar comentario comentarios remarks merknad double dobbel doble",
    "pips": "pips left øyne prikker",
    "out": "out ut ute domino dominó",
    "double_blank": "0-0 00 doubleblank",
    "yes": "x true 1 sann verdadero si",
}
_BRACKETED = re.compile(r"(.+?) ?[(（]([^()（）]+)[)）]")


def meaning(text: str) -> str | None:
    """Which of our words a cell is, in any language and letter case."""
    return _words().get(_key(text))


def of_a_player(heading: str) -> tuple[str, str] | None:
    """The name and the kind of column in "Kari (pips left)"."""
    found = _BRACKETED.fullmatch(heading)
    kind = meaning(found[2]) if found else None
    return (found[1], kind) if found and kind and kind in (*OF_A_PLAYER, "total") else None


def word(key: str, language: str) -> str:
    return render(f"sheet.csv.{key}", language)


def as_text(text: str) -> str:
    """A cell that no spreadsheet takes for a formula, a number or a date."""
    return text if text[:1].isalpha() or text[:1] in ("", "[") else f"'{text}"


def from_text(cell: str) -> str:
    """The inverse of `as_text`, with spacing made plain."""
    text = " ".join(unicodedata.normalize("NFC", cell).replace("\u200b", "").split())
    return text[1:] if len(text) > 1 and text[0] == "'" and not text[1].isalpha() else text


def _key(text: str) -> str:
    return re.sub(r"[\s.:_]", "", text).casefold()


@cache
def _words() -> dict[str, str]:
    keys = ("round", "total", "nobody", "yes", *OF_A_PLAYER, *OF_A_ROUND)
    known = {_key(word(key, language)): key for key in keys for language in LANGUAGES}
    return {other: key for key, others in _ALSO.items() for other in others.split()} | known
