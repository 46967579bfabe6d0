"""A sheet from CSV: pips as people keep them in a spreadsheet, or one of our own exports."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from doublenine.messages import Message
from doublenine.records import MOST_ROUNDS
from doublenine.records.files import decode
from doublenine.rules.errors import DominoError, quoted
from doublenine.rules.games import game_named
from doublenine.rules.options import option_named
from doublenine.sheet.doubts import doubts
from doublenine.sheet.entry import Entry
from doublenine.sheet.errors import Doubtful, SheetError, Undecided
from doublenine.sheet.files.columns import Columns, find_columns
from doublenine.sheet.files.grid import Grid, Row, find_grid
from doublenine.sheet.files.headings import FORMAT, MARK, word
from doublenine.sheet.files.totals import adds_up, rounds_and_totals
from doublenine.sheet.sheet import Sheet
from doublenine.sheet.telling import uncounted

_SETTING = re.compile(r"(\w+)=([\w-]+)")


class Reading(NamedTuple):
    """The `sheet`, and `notes` on anything in the file that the reader should look at."""

    sheet: Sheet
    notes: tuple[Message, ...]
    is_export: bool


def read_csv(
    data: bytes | str, game: str | None = None, /, *, sure: bool = False, **options: object
) -> Reading:
    """Score a file by the rules in its title, or Block's, changed by `game` and `options`.

    `sure` takes impossible rounds as they are written.
    """
    grid = find_grid(decode(data))
    columns = find_columns(grid)
    stated = _stated_rules(grid)
    own_game = stated.pop("game", "block")
    changes = {option_named(key).name: value for key, value in options.items()}
    kept = stated if game is None or game_named(game) is game_named(own_game) else {}
    sheet = Sheet.new(tuple(columns.players), game or own_game, **kept | changes)

    if not stated and not any(map(columns.has, ("pips", "tiles", "in_play", "winner"))):
        raise SheetError("sheet.file.only_points")
    notes: list[Message] = []
    rows, totals_rows = rounds_and_totals(sheet, grid, columns, notes)
    if len(rows) > MOST_ROUNDS:
        raise SheetError("sheet.too_many_rounds", limit=MOST_ROUNDS)
    entries = []
    for number, row in enumerate(rows):
        with _on_line(row, number):
            entry = columns.entry(row)
            if not stated or number < len(rows) - 1:
                _check_filled(sheet, entry)
            if sure and any(doubts(sheet.rules, sheet.players, entry, number)):
                entry = replace(entry, sure=True)
            sheet.check(entry, number)
        entries.append(entry)
    sheet = _with_the_winning_score_last(replace(sheet, entries=tuple(entries)))
    _check_pips_decide(sheet, columns)
    if surplus := uncounted(sheet):
        notes.append(Message("sheet.file.uncounted", uncounted=surplus))
    if totals_rows and not adds_up(sheet, columns, totals_rows[-1]):
        notes.append(Message("sheet.file.totals_differ", line=totals_rows[-1].line))
    return Reading(sheet, tuple(notes), bool(stated))


def _stated_rules(grid: Grid) -> dict[str, str]:
    for row in grid.title:
        if (title := str(row).casefold()).startswith(f"{MARK}:"):
            stated = dict(_SETTING.findall(title))
            if (found := stated.pop("format", "")) != str(FORMAT):
                raise SheetError("sheet.file.newer", found=quoted(found), known=FORMAT)
            return stated
    return {}


@contextmanager
def _on_line(row: Row, number: int) -> Iterator[None]:
    try:
        yield
    except DominoError as error:
        said = {"line": row.line, "round": number + 1, "reason": error.message}
        if isinstance(error, Undecided):
            column = word(error.field, "en")
            raise SheetError("sheet.file.undecided", column=column, **said) from error
        code = "sheet.file.doubtful" if isinstance(error, Doubtful) else "sheet.file.on_line"
        raise SheetError(code, **said) from error


def _check_filled(sheet: Sheet, entry: Entry) -> None:
    for name, hand in zip(sheet.players, entry.hands, strict=False):
        if hand is None:
            raise SheetError("sheet.file.blank", name=name)


def _with_the_winning_score_last(sheet: Sheet) -> Sheet:
    """A row does not say in which order points were scored, but none came after the match ended."""
    if not sheet.rounds or sheet.rounds[-1].ending != "target":
        return sheet
    number, entry = len(sheet.rounds) - 1, sheet.rounds[-1].entry
    for last in entry.in_play:
        in_play = (*(scored for scored in entry.in_play if scored != last), last)
        ordered = sheet.correct(number, replace(entry, in_play=in_play))
        if ordered.rounds[-1].in_play == in_play:
            return ordered
    raise SheetError("sheet.file.who_first", round=number + 1)


def _check_pips_decide(sheet: Sheet, columns: Columns) -> None:
    rules, title = sheet.rules, sheet.rules.policies.title
    if rules.count and not columns.has("in_play"):
        raise SheetError("sheet.file.needs_in_play", game=title, name=sheet.players[0])
    if not rules.double_blank or columns.has("double_blank"):
        return
    hands = (hand for entry in sheet.entries for hand in entry.hands if hand)
    by_eye = any(hand.lightest is None for hand in hands)
    if by_eye and not any(entry.blank_holders for entry in sheet.entries):
        raise SheetError("sheet.file.needs_blank", game=title, points=rules.double_blank)
