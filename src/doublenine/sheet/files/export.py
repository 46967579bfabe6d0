"""A sheet as CSV, for a spreadsheet and for `read_csv` alike."""

import csv
import io
from collections.abc import Iterator
from dataclasses import replace

from doublenine.sheet.doubts import doubts
from doublenine.sheet.entry import NOBODY, Entry
from doublenine.sheet.files.headings import FORMAT, MARK, as_text, word
from doublenine.sheet.hand import Hand
from doublenine.sheet.sheet import Sheet

Cell = int | str | None
Column = tuple[str, list[Cell]]

# Where the decimal mark is a comma, spreadsheets expect semicolons between cells.
_SEPARATORS = {"nb": ";", "es": ";"}


def write_csv(sheet: Sheet, language: str = "en") -> bytes:
    """A title with the rules, a row for each round, and the totals. UTF-8, with a BOM for Excel."""
    entries = [replace(scored.entry, in_play=scored.in_play) for scored in sheet.rounds]
    entries += sheet.entries[len(entries) :]
    # Deleting a round moves the later ones to other doubles, and they must still read back.
    entries = [
        replace(entry, sure=any(doubts(sheet.rules, sheet.players, entry, number)))
        for number, entry in enumerate(entries)
    ]
    columns = [(word("round", language), list[Cell](range(1, len(entries) + 1)))]
    columns += _written(sheet, entries, language)
    totals: list[Cell] = [word("total", language), *[None] * (len(columns) - 1), *sheet.totals]
    uncounted = [None] * (len(entries) - len(sheet.rounds))
    for column, name in enumerate(sheet.players):
        points: list[Cell] = [scored.points[column] for scored in sheet.rounds]
        columns.append((f"{name} ({word('points', language)})", points + uncounted))

    text = io.StringIO()
    # Some spreadsheets split at both commas and semicolons, so all text is quoted.
    separator = _SEPARATORS.get(language, ",")
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([_title(sheet), *[None] * (len(columns) - 1)])
    for row in zip(*([heading, *cells] for heading, cells in columns), strict=True):
        writer.writerow([as_text(cell) if isinstance(cell, str) else cell for cell in row])
    writer.writerow(totals)
    return text.getvalue().encode("utf-8-sig")


def _title(sheet: Sheet) -> str:
    """Every option is written, so that a later change of default cannot alter the score."""
    said = {"format": FORMAT, "game": sheet.rules.game, **sheet.rules.options}
    return f"{MARK}: " + " ".join(f"{key}={str(value).lower()}" for key, value in said.items())


def _written(sheet: Sheet, entries: list[Entry], language: str) -> Iterator[Column]:
    """The columns of what was entered, without those that are empty all the way down."""
    seats = range(len(sheet.players))
    hands = [[entry.hands[seat] if entry.hands else None for entry in entries] for seat in seats]
    by_player: dict[str, list[list[Cell]]] = {
        "pips": [[hand.pips if hand else None for hand in own] for own in hands],
        "tiles": [[_tiles(hand) for hand in own] for own in hands],
        "in_play": [[_in_play(entry, seat) for entry in entries] for seat in seats],
    }
    for kind, columns in by_player.items():
        if any(map(_has_values, columns)) or (kind == "in_play" and sheet.rules.count):
            for name, cells in zip(sheet.players, columns, strict=True):
                yield f"{name} ({word(kind, language)})", cells

    named = {NOBODY: word("nobody", language), None: None} | dict(enumerate(sheet.players))
    by_round: dict[str, list[Cell]] = {
        "out": [named[entry.out] for entry in entries],
        "winner": [named[entry.winner] for entry in entries],
        "number": [entry.number for entry in entries],
        "double_blank": [named[entry.double_blank] for entry in entries],
        "bonus": [" ".join(entry.bonuses) or None for entry in entries],
        "sure": [word("yes", language) if entry.sure else None for entry in entries],
    }
    for kind, cells in by_round.items():
        if _has_values(cells) or (kind == "double_blank" and sheet.rules.double_blank):
            yield word(kind, language), cells


def _has_values(cells: list[Cell]) -> bool:
    return any(cell is not None for cell in cells)


def _tiles(hand: Hand | None) -> Cell:
    # In brackets, since a spreadsheet takes 9-8 for a day in September.
    tiles = hand.tiles if hand else ()
    return " ".join(f"[{tile.high}|{tile.low}]" for tile in tiles) or None


def _in_play(entry: Entry, column: int) -> Cell:
    return sum(points for scorer, points in entry.in_play if scorer == column) or None
