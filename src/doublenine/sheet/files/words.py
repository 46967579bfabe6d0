"""The words that people put over a column or before a row, in every language."""

import re
import unicodedata
from functools import cache, lru_cache

from doublenine.messages import LANGUAGES, render
from doublenine.rules.facts import FACTS

FORMAT = 2
MARK = "doublenine score sheet"

OF_A_PLAYER = ("pips", "tiles", "in_play", "away", "points")
OF_A_ROUND = ("out", "winner", "number", "exact", *FACTS, "bonus", "sure")
# What a row beside the rounds is labelled.
ADJUSTMENTS = ("adjustment", "start", "bonus", "penalty")

# Beside the words that the export writes. Case, accents, spaces and full stops do not count.
_ALSO = {
    "round": "# no nr n nº n° num rounds round# rd rnd r hand deal runder omgang mano data "
    "roundno roundnr roundnumber rundenr handno id index row",
    "game": "game match spill kamp parti partida juego gameno game# matchno",
    "double": "double engine station hub startingdouble startdouble startingtile starttile "
    "dobbel dobbelt dobbelbrikke startbrikke lokomotiv stasjon doble mula locomotora estacion "
    "motor maquina dobleinicial fichainicial",
    "day": "day week night evening weekday table year month dag uke kveld ukedag bord dia semana "
    "noche mesa mes",
    "total": "totals sum sums grandtotal totalpips totalscore totalpoints totalt tilsammen ialt "
    "sumtotalt suma totales σ sluttsum totalsum",
    "running": "running runningtotal runningtotals runningscore cumulative cum sofar totalsofar "
    "subtotal løpende løpendesum akkumulert hittil delsum acumulado acumulados acum "
    "totalacumulado parcial",
    "ignored": "date dato fecha time tid hora shuffler dealer starter shuffledby dealtby "
    "startedby stokker stokket giver barajador baraja revuelve repartidor salidor",
    "note": "notes notater notas comment comments kommentar comentario comentarios remarks "
    "merknad observaciones",
    "name": "who hvem quien player players name names team pair spiller spillere navn lag par "
    "jugador jugadora jugadores nombre nombres equipo pareja",
    "rank": "rank ranking place position pos standing standings plass plassering rangering "
    "puesto lugar posicion clasificacion",
    "statistic": "average avg mean median best worst max min highest lowest wins roundswon "
    "difference diff behind snitt gjennomsnitt beste dårligste høyeste laveste seire differanse "
    "promedio media mejor peor maximo minimo victorias diferencia",
    "pips": "pips left pipsleft øyne prikker pintas restantes puntosenlamano",
    "points": "pts score scores poengsum tantos puntuacion puntaje",
    "out": "out ut ute domino",
    "winner": "won wonby vant ganadora ganadores gano",
    "absent": "absent away n/a satout dnp borte fraværende stoover ikkemed ausente nojugo descansa",
    "blank": "blank blanks blanke blanca blancas",
    "start": "start handicap startpoeng handikap inicio ventaja",
    "penalty": "penalty penalties fine straff straffepoeng bot castigo penalizacion multa",
    "bonus": "bonuses bono bonificacion",
    "yes": "x true 1 sann verdadero",
}
# Before a row of totals, but not over a column of them: a column of "points" may be a player's.
_ALSO_TOTALS = "result resultat sluttresultat stilling resultado marcador"
_JOINTS = ("", "de", "del", "for", "of", "til", "s")
_WORD = re.compile(r"[^\W\d_]+")
_NUMBERED = re.compile(r"(\D+)[0-9]+")
_BRACKETED = re.compile(r"(.+?) ?[(（]([^()（）]+)[)）]", re.DOTALL)
_LONGEST_HEADING = 80


@lru_cache(maxsize=4096)
def meaning(text: str) -> str | None:
    """Which of our words a cell is, in any language and letter case."""
    return _words().get(plain(text))


def plain(text: str) -> str:
    """Text without what people vary: case, accents, spaces and stops."""
    return re.sub(r"[\s.:_\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


def of_a_player(heading: str) -> tuple[str, str] | None:
    """The name and the kind of column in "Kari (pips left)"."""
    found = _BRACKETED.fullmatch(heading)
    kind = _of_a_score(found[2]) if found else None
    return (found[1], kind) if found and kind in (*OF_A_PLAYER, "total", "running") else None


def with_a_word(heading: str) -> tuple[str, str] | None:
    """The same without brackets: "Kari points", "Sum Kari", "Puntos de Ana", "Kari's total"."""
    words = re.sub(r"['’]s |[-–:] ", " ", heading[:_LONGEST_HEADING]).split()
    for length in range(min(len(words) - 1, 4), 0, -1):
        after = words[length:]
        after = after[1:] if len(after) > 1 and after[0].casefold() in _JOINTS else after
        for said, name in ((words[-length:], words[:-length]), (words[:length], after)):
            kind = _of_a_score("".join(said))
            if kind in ("pips", "points", "in_play", "total", "running"):
                return " ".join(name), kind
    return None


def names_a_round(text: str) -> bool:
    """Such as "Round 2"."""
    found = _NUMBERED.fullmatch(text)
    return found is not None and meaning(found[1]) in ("round", "game", "double")


def may_head_rounds(heading: str) -> bool:
    """Such as "Hand #", "Nº de ronda" or "Player"."""
    is_round = any(len(w) > 2 and meaning(w) in ("round", "game") for w in words_in(heading))
    return is_round or meaning(heading) == "name"


def labels_totals(label: str) -> bool:
    """Such as "Total after 5 rounds" or "Final score", but not "Round 5 score"."""
    words = words_in(label)
    if any(map(str.isdecimal, label)):
        return bool(words) and meaning(words[0]) in ("total", "running")
    return any(
        meaning(each) in ("total", "running", "points") or plain(each) in _ALSO_TOTALS.split()
        for each in (label, *words)
    )


def labels_a_summary(label: str) -> bool:
    """Such as "Rank", "Average score" or "Rounds won"."""
    said = (label,) if any(map(str.isdecimal, label)) else (label, *words_in(label))
    return any(meaning(each) in ("rank", "statistic") for each in said)


def word(key: str, language: str) -> str:
    return (
        FACTS[key].column.render(language) if key in FACTS else render(f"sheet.csv.{key}", language)
    )


def _of_a_score(text: str) -> str | None:
    """Beside a name, "points won" is that player's points."""
    kind = meaning(text)
    return "points" if kind in ("exact", "number") else kind


@cache
def _words() -> dict[str, str]:
    keys: tuple[str, ...] = ("round", "total", "running", "nobody", "yes", "absent", "gone", "note")
    keys += ("adjustment", "start", *OF_A_PLAYER, *OF_A_ROUND)
    known = {plain(word(key, language)): key for key in keys for language in LANGUAGES}
    also = {key: others.split() for key, others in _ALSO.items()}
    others = (*((fact.name, fact.also) for fact in FACTS.values()), *also.items())
    return {plain(other): key for key, said in others for other in said} | known
