"""The rules that a file states: in an export's first row, in a title, or by its rounds' doubles."""

import re
from collections.abc import Mapping
from contextlib import suppress

from doublenine.messages import LANGUAGES
from doublenine.rules.errors import InvalidRules, quoted
from doublenine.rules.games import BLOCK, GAMES
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.table import Table
from doublenine.sheet.files.words import FORMAT, MARK, is_in, meaning, plain, words_in
from doublenine.sheet.sheet import Sheet

_SETTING = re.compile(r"(\w+)=([\w-]+)")
# A word, and the word or the number after it. Not the start of a time or a date.
_PHRASE = re.compile(r"(?=\b([^\W\d]+)[-: ]{0,2}\b(\d{1,4}(?![-:./]?\d)|[^\W\d]+))")
_SETS = (6, 12, 15, 18)
_TARGETS = range(50, 1001)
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
    words = words_in(text)
    phrases = ["".join(words[at : at + n]) for at in range(len(words)) for n in (1, 2, 3)]
    return [game for game in GAMES if _is_called(game, *phrases)]


def titled_game(titles: list[str], doubles: list[int], inquiry: Inquiry) -> str | None:
    """The game that the lines above a table name. If they only hint at one, that is a question."""
    named = {game: title for title in titles for game in games_in(title)}
    certain = [g for g in named if any(_means_the_game(g, title) for title in titles)]
    if len(certain) == 1:
        return certain[0]
    if named.keys() - {BLOCK.name}:
        topic, title, games = "game", next(iter(named.values())), list(named)
    elif (title := winning(titles, "lowest")) or doubles:
        topic = "game" if title else "doubles"
        games = [name for name, game in GAMES.items() if game.scoring.lowest_wins]
    else:
        return None
    options = {game: GAMES[game].title for game in (*games, BLOCK.name)}
    return inquiry.ask(topic, options, "game", title=quoted(title))


def winning(titles: list[str], end: str) -> str:
    """The title, if any, which says that the "lowest" or the "highest" total wins."""
    return next((t for t in titles if is_in(end, *words_in(t)) and is_in("wins", *words_in(t))), "")


def says_a_rule(text: str) -> bool:
    says_who_wins = winning([text], "lowest") or winning([text], "highest")
    return bool(says_who_wins or implied_options([text], []))


def implied_options(titles: list[str], doubles: list[int]) -> dict[str, object]:
    """The set, the target and the number of rounds, from the title and each round's double."""
    implied: dict[str, object] = {}
    for title in titles:
        is_about_a_game = any(meaning(w) == "game" or is_in("time", w) for w in words_in(title)[:1])
        for first, then in _PHRASE.findall(title[:_LONGEST]):
            if meaning(first) == "double":
                implied.update(("set", n) for n in _SETS if then == str(n) or is_in(str(n), then))
            elif then.isdecimal() and int(then):
                plainly = int(then) in _TARGETS or (is_about_a_game and title.endswith(then))
                if meaning(first) == "target" or (is_in("up to", first) and plainly):
                    implied["target"] = int(then)
    top = max(doubles, default=0)
    # A short evening with a larger set may well start from 6-6.
    if top > 9 or (top == 6 and 0 in doubles):
        implied["set"] = next((size for size in _SETS if size >= top), 9)
    if 0 in doubles[1:-1] and doubles[0] == top:
        implied["rounds"] = max(len(doubles), 2 * top + 1 + (doubles.count(0) > 1))
    return implied


def new_sheet(
    players: tuple[str, ...], game: str, given: Mapping[str, object], implied: dict[str, object]
) -> Sheet:
    """An empty sheet with as much of what the file implies as the game and `given` allow."""
    # A game may have no usual hand for this set. On a sheet it only bounds the pips left.
    for hand in ({}, *({"hand_size": size} for size in (10, 7, 5, 3))) if implied else ():
        with suppress(InvalidRules):
            return Sheet.new(players, game, **{**implied, **hand, **given})
    return Sheet.new(players, game, **given)


def _means_the_game(game: str, title: str) -> bool:
    """Some games' names are also places or everyday words, so a title must say little else."""
    words, is_a_place = words_in(title), is_in("also a place", game)
    with_all = game in ("fives", "threes") and "all" in map(plain, words)
    if with_all or not (is_a_place or is_in("also a word", game)):
        return True
    rest = [w for w in words if not is_in("about dominoes", w) and meaning(w) != "game"]
    rest = rest[:-1] if is_in("up to", *rest[-1:]) else rest
    return _is_called(game, "".join(rest)) and not (is_a_place and rest == words)


def _is_called(game: str, *phrases: str) -> bool:
    titles = [game]
    with suppress(KeyError):  # A game that a program has registered may have no catalogue.
        titles += (GAMES[game].title.render(language) for language in LANGUAGES)
    names = {plain("".join(words_in(title))) for title in titles}
    return is_in(game, *phrases) or not names.isdisjoint(map(plain, phrases))
