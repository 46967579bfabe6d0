"""What the words in a file mean. The words themselves are in words.toml."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files

from doublenine.messages import LANGUAGES, Message
from doublenine.rules.facts import FACTS

FORMAT = 2
MARK = "doublenine score sheet"

OF_A_PLAYER = ("pips", "tiles", "in_play", "away", "points")
OF_A_ROUND = ("out", "winner", "number", "exact", *FACTS, "bonus", "sure", "ends")
# What a row beside the rounds is labelled.
ADJUSTMENTS = ("adjustment", "start", "bonus", "penalty")

_WORD = re.compile(r"[^\W\d_]+")
_NUMBERED = re.compile(r"(\D+)[0-9]+")
_BRACKETED = re.compile(r"(.+?) ?[(（]([^()（）]+)[)）]", re.DOTALL)
_AN_ID = re.compile(r"(.+?)(?:[ _-](?i:id)|(?<=[a-z])I[dD])")
_LONGEST = 200


@lru_cache(maxsize=4096)
def meaning(text: str) -> str | None:
    """Which of our words a cell is, in any language and letter case."""
    if len(text) > _LONGEST:
        return None
    if found := _AN_ID.fullmatch(text):
        return kind if (kind := meaning(found[1])) in ("round", "game") else "ignored"
    return _meanings().get(plain(text))


def is_in(name: str, *texts: str) -> bool:
    """Whether any of the texts is in the list of that name."""
    return any(plain(text) in _list(name) for text in texts)


def plain(text: str) -> str:
    """Text without what people vary: case, accents, spaces and stops."""
    return re.sub(r"[\s.:_\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())


def words_in(text: str) -> list[str]:
    return _WORD.findall(text[:_LONGEST])


def without_brackets(heading: str) -> str:
    found = _BRACKETED.fullmatch(heading[:_LONGEST])
    return found[1] if found else heading


def of_a_player(heading: str) -> tuple[str, str] | None:
    """The name and the kind of column in "Kari (pips left)"."""
    found = _BRACKETED.fullmatch(heading)
    kind = _of_a_score(found[2]) if found else None
    return (found[1], kind) if found and kind in (*OF_A_PLAYER, "total", "running") else None


def with_a_word(heading: str) -> tuple[str, str] | None:
    """The same without brackets: "Kari points", "Sum Kari", "Puntos de Ana", "Kari's total"."""
    words = re.sub(r"['’]s |[-–:] |_", " ", heading[:_LONGEST]).split()
    for length in range(min(len(words) - 1, 4), 0, -1):
        after = words[length:]
        after = after[1:] if len(after) > 1 and is_in("joint", after[0]) else after
        for said, name in ((words[-length:], words[:-length]), (words[:length], after)):
            kind = _of_a_score("".join(said))
            if kind in ("pips", "points", "in_play", "total", "running"):
                return " ".join(name), kind
    return None


def names_a_round(text: str) -> bool:
    """Such as "Round 2"."""
    found = _NUMBERED.fullmatch(text)
    return found is not None and meaning(found[1]) in ("round", "game", "double")


def labels_totals(label: str) -> bool:
    """Such as "Total after 5 rounds" or "Final score", but not "Round 5 score"."""
    words = words_in(label)
    if any(map(str.isdecimal, label)):
        return bool(words) and meaning(words[0]) in ("total", "running")
    kinds = {meaning(label), *map(meaning, words)}
    return bool(kinds & {"total", "running", "points"}) or is_in("over totals", *words)


def labels_a_summary(label: str) -> bool:
    """Such as "Rank", "Average score", "Points needed" or "Seat"."""
    said = (label,) if any(map(str.isdecimal, label)) else (label, *words_in(label))
    kinds = ("rank", "statistic", "ignored", "target")
    return meaning(label) == "day" or any(meaning(each) in kinds for each in said)


def word(key: str, language: str) -> str:
    return (FACTS[key].column if key in FACTS else Message(f"sheet.csv.{key}")).render(language)


def _of_a_score(text: str) -> str | None:
    """Beside a name, "points won" is that player's points."""
    kind = meaning(text)
    return "points" if kind in ("exact", "number") else kind


@cache
def _data() -> dict[str, dict[str, str]]:
    return tomllib.loads((files(__package__) / "words.toml").read_text(encoding="utf-8"))


@cache
def _list(name: str) -> frozenset[str]:
    return frozenset(map(plain, _data()["lists"].get(name, "").split()))


@cache
def _meanings() -> dict[str, str]:
    keys: tuple[str, ...] = ("round", "total", "running", "nobody", "yes", "absent", "gone", "note")
    keys += ("adjustment", "start", "after", "now", *OF_A_PLAYER, *OF_A_ROUND)
    known = {plain(word(key, language)): key for key in keys for language in LANGUAGES}
    also = {key: others.split() for key, others in _data()["meanings"].items()}
    others = (*((fact.name, fact.also) for fact in FACTS.values()), *also.items())
    return {plain(other): key for key, said in others for other in said} | known
