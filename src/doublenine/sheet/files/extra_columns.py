"""Columns that are nobody's score: the round's number, its double, the game, the day, remarks."""

from itertools import pairwise

from doublenine.rules.options import OPTIONS
from doublenine.sheet.files.cells import absence, amount, is_score, round_number
from doublenine.sheet.files.table import Table
from doublenine.sheet.files.title import games_in
from doublenine.sheet.files.words import is_in, meaning, names_a_round, without_brackets, words_in

_LABELS = ("round", "game", "double")
_OTHERS = ("day", "total", "running", "ignored", "rank", "statistic", "points", "pips", "target")
# No match has more rounds than twice its doubles.
_MOST_DOUBLES = 40


def extra(table: Table, index: int, first: bool) -> str | None:
    """A "round", "game", "double", "note", "words" or "other". None, if it may be a player's.

    `first` says that no player or round number comes before.
    """
    heading, cells = table.header.cell(index), table.under(index)
    found, bare = numbers(cells), without_brackets(heading)
    kind = meaning(heading) or meaning(bare)
    # Dag, Max and Mano are players too, unless what is under them says otherwise.
    by_heading = not is_in("also a name", bare) or _ticks(found) or counts_down(cells)
    if by_heading and kind in (*_LABELS, "note", *_OTHERS):
        return "other" if kind in _OTHERS else kind
    as_doubles = all(amount(cell) != round_number(cell) for cell in cells)
    if counts_down(cells) and len(found) > (1 if as_doubles or not heading else 2):
        return "double"
    if first and cells and (names_a_round(cells[0]) or _heads_a_count(heading, cells)):
        return "round"
    if cells and not any(is_score(cell) or absence(cell) for cell in cells):
        # One word alone may be a slip in a player's column, unless it is another player's name.
        is_remark = len(cells) > 1 or cells[0] in table.header.cells or not cells[0].isalnum()
        if is_remark or not heading:
            return "words"
    later = enumerate(table.header.cells[index + 1 : -2], index + 1)
    rounds = (at for at, other in later if len(other) > 2 and meaning(other) == "round")
    return "other" if first and any(_ticks(numbers(table.under(at))) for at in rounds) else None


def numbers(cells: list[str]) -> list[int]:
    return [number for cell in cells if (number := round_number(cell)) is not None]


def counts_down(cells: list[str]) -> bool:
    """From a set's highest double, and perhaps up again after 0-0."""
    found = numbers(cells[:_MOST_DOUBLES])
    steps = enumerate(pairwise(found), 1)
    stepwise = all(b == a - 1 or (0 in found[:at] and b - a in (0, 1)) for at, (a, b) in steps)
    return len(found) > 1 and found[0] in OPTIONS["set"].choices and stepwise


def _ticks(found: list[int]) -> bool:
    """Such as 1, 2, 3 or 1, 1, 2, 2 or 1, 2, 1, 2."""
    return found[:1] == [1] and all(b in (1, a, a + 1) for a, b in pairwise(found))


def _heads_a_count(heading: str, cells: list[str]) -> bool:
    """Whether it counts the rounds under nothing, "Nº de ronda", "Player" or a game's name."""
    found = numbers(cells)
    if not heading:
        return _ticks(found) or found == list(range(len(found)))
    kinds = {meaning(word) for word in words_in(heading) if len(word) > 2}
    says_so = kinds & {"round", "game"} or meaning(heading) == "name" or games_in(heading)
    return bool(says_so) and _ticks(found)
