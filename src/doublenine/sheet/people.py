"""People: an id with a name, and the forgiving match that finds one by the other."""

import hashlib
import re
import unicodedata
from typing import NamedTuple

# Letters that Unicode does not take apart, as they are typed on a keyboard without them.
_PLAIN = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "đ": "d", "ð": "d", "ł": "l", "\u2019": "'"}
)
# Spanish has "e" for "y" before the sound of i.
_BETWEEN_PARTNERS = (
    re.compile(r"\s*[&+/]\s*"),
    re.compile(r"\s+(?:and|og|y|e(?=\s+h?[ií]))\s+", re.IGNORECASE),
)


class Person(NamedTuple):
    id: str
    name: str

    @classmethod
    def named(cls, name: str) -> "Person":
        """The id comes from the name, so that devices which never met agree on who Ana is."""
        return cls(hashlib.sha256(folded(name).encode(errors="replace")).hexdigest()[:12], name)


def folded(name: str) -> str:
    """A name without its letter case, accents, spare spaces and invisible marks."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN)
    # In other scripts a mark may make another letter altogether.
    kept = (c for c in letters if not "\u0300" <= c <= "\u036f" and unicodedata.category(c) != "Cf")
    return " ".join("".join(kept).split())


def people_in(name: str, *, pair: bool) -> tuple[Person, ...]:
    """Who a column stands for where only its name was kept: "Kari & Ola" is those two."""
    for between in _BETWEEN_PARTNERS if pair else ():
        parts = between.split(name)
        if len({folded(part) for part in parts if part}) == len(parts) == 2:
            return tuple(map(Person.named, parts))
    return (Person.named(name),)
