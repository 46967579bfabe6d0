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
# Before a row of totals, but not over a column of them: a column of "points" may be a player's.
_SCORE_WORDS = "score scores points result subtotal poeng resultat stilling puntos resultado"
# Over the round numbers, these head the row of names beside them.
_NAME_WORDS = "player players name names spiller spillere navn jugador jugadores nombre nombres"
_WORD = re.compile(r"[^\W\d_]+")
_NUMBERED = re.compile(r"(\D+)[0-9]+")
_BRACKETED = re.compile(r"(.+?) ?[(（]([^()（）]+)[)）]")


def meaning(text: str) -> str | None:
    """Which of our words a cell is, in any language and letter case."""
    return _words().get(_key(text))


def of_a_player(heading: str) -> tuple[str, str] | None:
    """The name and the kind of column in "Kari (pips left)"."""
    found = _BRACKETED.fullmatch(heading)
    kind = meaning(found[2]) if found else None
    return (found[1], kind) if found and kind and kind in (*OF_A_PLAYER, "total") else None


def names_a_round(text: str) -> bool:
    """Such as "Round 2"."""
    found = _NUMBERED.fullmatch(text)
    return found is not None and meaning(found[1]) == "round"


def may_head_rounds(heading: str) -> bool:
    """Such as "Hand #", "Nº de ronda" or "Player"."""
    words = _WORD.findall(heading)
    is_round = any(len(each) > 2 and meaning(each) == "round" for each in words)
    return is_round or _key(heading) in _NAME_WORDS.split()


def labels_totals(label: str) -> bool:
    """Such as "Total after 5 rounds" or "Final score", but not "Round 5 score"."""
    words = _WORD.findall(label.casefold())
    if any(map(str.isdecimal, label)):
        return bool(words) and meaning(words[0]) == "total"
    return any(meaning(each) == "total" or each in _SCORE_WORDS.split() for each in (label, *words))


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
