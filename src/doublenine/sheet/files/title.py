"""The rules that a file states: in an export's first row, in a title, or by its rounds' doubles."""

import re
from collections.abc import Iterator
from contextlib import suppress

from doublenine.messages import LANGUAGES
from doublenine.rules.errors import InvalidRules, quoted
from doublenine.rules.games import BLOCK, GAMES
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.table import Table
from doublenine.sheet.files.words import FORMAT, MARK, meaning, plain, words_in
from doublenine.sheet.sheet import Sheet

_SETTING = re.compile(r"(\w+)=([\w-]+)")
_ALSO = {
    "mexican-train": "mexicantrains mexicansktog trenmejicano",
    "chicken-foot": "chickenfeet patadegallo patadepollo hønsefot",
    "fives": "muggins fiveup",
    "cuban": "cubana",
    "latin": "latino",
}
# These games' names are also places or everyday words, which a title may use for other reasons.
_PLACES = ("bergen", "cyprus")
_EVERYDAY = (*_PLACES, "block", "draw", "latin", "matador", "fives", "threes")
_FILLERS = "dominoes dominos domino score scores sheet scoresheet poengark hoja de puntos all"
_SETS = {"six": 6, "seks": 6, "seis": 6, "twelve": 12, "tolv": 12, "doce": 12, "fifteen": 15}
_SETS |= {"femten": 15, "quince": 15, "eighteen": 18, "atten": 18, "dieciocho": 18}
_SET = re.compile(rf"\b(?:double|dobbel|doble)[- ]?(6|12|15|18|{'|'.join(_SETS)})\b", re.IGNORECASE)
_LONGEST = 200


def stated_rules(table: Table) -> dict[str, str]:
    """The game and options in the first row of one of our exports; nothing, for any other file."""
    for row in table.title:
        if (title := str(row).casefold()).startswith(f"{MARK}:"):
            stated = dict(_SETTING.findall(title))
            if (found := stated.pop("format", "")) not in map(str, range(1, FORMAT + 1)):
                raise SheetError("sheet.file.newer", found=quoted(found), known=FORMAT)
            return {"game": BLOCK.name} | stated
    return {}


def games_in(text: str) -> list[str]:
    """The games whose names, in any language, are among the words of a text."""
    words = [plain(word) for word in words_in(text[:_LONGEST])]
    phrases = {"".join(words[at : at + n]) for at in range(len(words)) for n in (1, 2, 3)}
    return [game for game in GAMES if not phrases.isdisjoint(_names(game))]


def titled_game(titles: list[str], inquiry: Inquiry) -> str | None:
    """The game that the lines above a table name."""
    named = {game: title for title in titles for game in games_in(title)}
    certain = [g for g in named if any(_means_the_game(g, title) for title in titles)]
    if len(certain) == 1:
        return certain[0]
    if not named.keys() - {BLOCK.name}:
        return None
    options = {game: GAMES[game].title for game in (*named, BLOCK.name)}
    return inquiry.ask("game", options, BLOCK.name, title=quoted(next(iter(named.values()))))


def implied_options(titles: list[str], doubles: list[int]) -> dict[str, object]:
    """The set and the number of rounds, from the title and each round's double."""
    implied: dict[str, object] = {}
    if said := _SET.search(" ".join(titles)):
        implied["set"] = _SETS.get(said[1].lower(), said[1])
    top = max(doubles, default=0)
    # A short evening with a larger set may well start from 6-6.
    if top > 9 or (top == 6 and 0 in doubles):
        implied["set"] = next((size for size in (6, 12, 15, 18) if size >= top), 9)
    if 0 in doubles[1:-1] and doubles[0] == top:
        implied["rounds"] = max(len(doubles), 2 * top + 1 + (doubles.count(0) > 1))
    return implied


def new_sheet(
    players: tuple[str, ...], game: str, given: dict[str, object], implied: dict[str, object]
) -> Sheet:
    """An empty sheet with as much of what the file implies as the game and `given` allow."""
    for options in _fallbacks(implied):
        with suppress(InvalidRules):
            return Sheet.new(players, game, **options | given)
    return Sheet.new(players, game, **given)


def _fallbacks(implied: dict[str, object]) -> Iterator[dict[str, object]]:
    if implied:
        yield implied
        # A game may have no usual hand for this set. On a sheet it only bounds the pips left.
        yield from (implied | {"hand_size": size} for size in (10, 7, 5, 3))


def _means_the_game(game: str, title: str) -> bool:
    words = [plain(word) for word in words_in(title[:_LONGEST])]
    if game not in _EVERYDAY or (game in ("fives", "threes") and "all" in words):
        return True
    rest = [word for word in words if word not in _FILLERS.split() and meaning(word) != "game"]
    return "".join(rest) in _names(game) and (game not in _PLACES or rest != words)


def _names(game: str) -> set[str]:
    titles = [game]
    with suppress(KeyError):  # A game that a program has registered may have no catalogue.
        titles += (GAMES[game].title.render(language) for language in LANGUAGES)
    return {plain("".join(words_in(name))) for name in (*titles, *_ALSO.get(game, "").split())}
