"""Empty cells and dashes, which people write both for going out and for not being there."""

from typing import Literal

from doublenine.messages import Message
from doublenine.sheet.files.cells import DASHES, amount
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.table import Row
from doublenine.sheet.files.words import meaning, word
from doublenine.sheet.sheet import Sheet

_GAPS = ("", "x", "X", *DASHES)
_MOST_NAMED = 6

# The scores of each round that has any, by its number.
Table = dict[int, list[str]]
Guess = Literal["out", "away", "perhaps out", "unknown"]


def without_gaps(sheet: Sheet, rounds: list[Row], columns: Columns, inquiry: Inquiry) -> list[Row]:
    """The rows with 0 in each gap, or the word for sitting out or for being gone."""
    # A round that is written as one number, or as tiles, has its gaps by right.
    table = {
        number: cells
        for number, row in enumerate(rounds)
        if any(cells := columns.cells(row)) and not any(columns.cells(row, "tiles"))
    }
    filled = {number: list(cells) for number, cells in table.items()}
    may_miss = len(sheet.players) > 2 and not sheet.rules.partners
    for column, name in enumerate(sheet.players):
        guesses = _guesses(table, column, may_miss)
        away = _away(guesses, name, may_miss, inquiry)
        there = table.keys() - away
        first, last = min(there, default=0), max(there, default=0)
        for number in guesses:
            missed = "absent" if first < number < last else "gone"
            filled[number][column] = word(missed, "en") if number in away else "0"
    return [
        columns.with_scores(row, filled[number]) if number in filled else row
        for number, row in enumerate(rounds)
    ]


def _guesses(table: Table, column: int, may_miss: bool) -> dict[int, Guess]:
    """What each of one player's gaps seems to mean, by round."""
    gaps = {n for n, cells in table.items() if cells[column] in _GAPS or _says_away(cells[column])}
    played = table.keys() - gaps
    first, last = min(played, default=max(gaps, default=0) + 1), max(played, default=-1)
    edges = [{n for n in gaps if n < first}, {n for n in gaps if n > last}]
    # Accounting formats show every 0 as a dash.
    has_zeros = any(_is_out(cell) for cells in table.values() for cell in cells)
    guesses = {n: _guess(table[n], column, may_miss, not first < n < last) for n in sorted(gaps)}
    if not may_miss:
        return guesses
    for run in (*edges, gaps.difference(*edges)):
        # A blocked round has no 0 either, so a gap among others that mean "away" is in doubt.
        missed = run in edges and any(guesses[number] == "away" for number in run)
        odd_dashes = has_zeros or (run in edges and len(run) > 1)
        for number in run:
            is_dash = table[number][column] in DASHES
            if guesses[number] == "out" and (missed or (is_dash and odd_dashes)):
                guesses[number] = "perhaps out"
    return guesses


def _guess(cells: list[str], column: int, may_miss: bool, at_an_edge: bool) -> Guess:
    """From its own row alone."""
    is_dash = cells[column] in DASHES
    if _says_away(cells[column]):
        return "away"
    if is_dash and not may_miss:
        return "out"
    if any(map(_is_out, cells)):
        return "away" if may_miss and (at_an_edge or is_dash) else "unknown"
    if sum(cell in _GAPS for cell in cells) == 1:
        return "out"
    return "perhaps out" if is_dash else "unknown"


def _away(guesses: dict[int, Guess], name: str, may_miss: bool, inquiry: Inquiry) -> set[int]:
    """The rounds that a player missed, asking about all those in doubt at once."""
    away = [number for number, guess in guesses.items() if guess == "away"]
    doubtful = [number for number, guess in guesses.items() if guess not in ("out", "away")]
    if away:
        inquiry.note("away", name=name, rounds=_rounds(away))
    if not doubtful:
        return set(away)
    topic, options = ("gap", ("away", "out")) if may_miss else ("empty", ("out",))
    default = None if "unknown" in guesses.values() else "out"
    said = {"name": name, "rounds": _rounds(doubtful)}
    answer = inquiry.ask(topic, options, default, key=f"gap:{name}", **said)
    return {*away, *doubtful} if answer == "away" else set(away)


def _is_out(cell: str) -> bool:
    return cell not in _GAPS and (value := amount(cell)) is not None and value <= 0


def _says_away(cell: str) -> bool:
    return meaning(cell) in ("absent", "gone")


def _rounds(numbers: list[int]) -> Message:
    shown = tuple(number + 1 for number in numbers[:_MOST_NAMED])
    if len(numbers) > _MOST_NAMED:
        return Message("sheet.file.many_rounds", numbers=shown)
    return Message("sheet.file.rounds", numbers=shown, count=len(shown))
