"""A sheet from a file: a spreadsheet as people keep it, or one of our own exports."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from doublenine.messages import Message
from doublenine.records import MOST_BYTES, MOST_ROUNDS
from doublenine.rules.errors import quoted
from doublenine.rules.games import BLOCK, game_named
from doublenine.rules.options import option_named
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files import absences, filling, rows, sums, title
from doublenine.sheet.files.cells import is_score
from doublenine.sheet.files.columns import SCORE, Columns, find_columns
from doublenine.sheet.files.extra_columns import counts_down, numbers
from doublenine.sheet.files.inquiry import Answers, Inquiry, agreed
from doublenine.sheet.files.layouts import laid_out
from doublenine.sheet.files.numbers import CELLS, Scores, scores_of
from doublenine.sheet.files.opening import in_cells, open_tabs
from doublenine.sheet.files.players import seat
from doublenine.sheet.files.table import MOST_COLUMNS, Row, Tab, Table
from doublenine.sheet.sheet import Sheet
from doublenine.sheet.summaries import uncounted

# A list has a line for each player in each round.
_LINES_A_ROUND = 12
# So many readings are tried before a question is asked; of a long file, fewer.
_MOST_READINGS, _FEWEST_READINGS, _ROWS_IN_ALL = 64, 6, 4000

Given = Mapping[str, object]


class Reading(NamedTuple):
    """The `sheet`, and `notes` on what was left out of it."""

    sheet: Sheet
    notes: tuple[Message, ...]
    is_export: bool


def read_csv(
    data: bytes | str,
    game: str | None = None,
    /,
    *,
    sure: bool = False,
    cells: str | None = None,
    players: Sequence[str] | int = (),
    answers: Answers | None = None,
    **options: object,
) -> Reading:
    """Score a CSV or .xlsx file by the rules in its title, or Block's, or by `game` and `options`.

    A file that can be read in ways that score differently raises `SheetError`, naming what settles
    it. `cells` says that they hold the "pips" left, the "points" won or the "running" totals.
    `players` names the columns that are players. `sure` takes rounds as they are written, though
    they look impossible or the file's own result differs. `answers` are those of `--answer`.
    """
    if cells is not None and cells not in CELLS:
        raise SheetError("sheet.file.no_such_cells", text=quoted(cells), choices=CELLS)
    if isinstance(players, int):  # The rules have an option of the same name.
        options["players"], players = players, ()
    told = {"sure": "yes" if sure else "", "cells": cells or "", **(answers or {})}
    reading = SheetFile(data).read(game, options, told, players)
    return Reading(reading.result(), tuple(reading.notes), reading.found.is_export)


class SheetFile:
    """A file's rows, which can be read in one way after another."""

    def __init__(
        self, data: bytes | str, most_bytes: int = MOST_BYTES, most_rounds: int = MOST_ROUNDS
    ) -> None:
        self._most_rounds = most_rounds
        most_rows = (most_rounds + 1) * _LINES_A_ROUND
        tabs = open_tabs(data, most_bytes, most_rows)
        if not tabs:
            raise SheetError("sheet.file.empty")
        if any(len(tab.rows) == most_rows for tab in tabs):
            raise SheetError("sheet.too_many_rounds", limit=most_rounds)
        tabs = [tab if tab.name else tab._replace(rows=in_cells(tab.rows)) for tab in tabs]
        self._tabs = {tab.name: tab for tab in tabs if _has_scores(tab)} or {"": tabs[0]}
        self._in_view = tabs[0].name

    def read(
        self, game: str | None, options: Given, answers: Answers, players: Sequence[str] = ()
    ) -> Inquiry:
        """`answers` are by question key, and may also say what a line or a column is."""
        given = {option_named(key).name: value for key, value in options.items()}
        if self._in_view in self._tabs and answers.get("tab") not in self._tabs:
            answers = {**answers, "tab": self._in_view}
        longest = max(len(tab.rows) for tab in self._tabs.values())
        most = min(max(_ROWS_IN_ALL // longest, _FEWEST_READINGS), _MOST_READINGS)
        return agreed(partial(self._sheet, game, given, list(players)), answers, most)

    def _sheet(self, game: str | None, given: Given, players: list[str], inquiry: Inquiry) -> Sheet:
        tab, found = next(iter(self._tabs.values())), inquiry.found
        if len(self._tabs) > 1:
            names = {name: Message("sheet.file.name", name=name) for name in self._tabs}
            tab = self._tabs[inquiry.ask("tab", names, count=len(names))]
            inquiry.note("one_tab", name=quoted(tab.name), count=len(names))
        found.rows = tab.rows
        found.layout, table = laid_out(_kept(tab, inquiry), inquiry.answers)
        inquiry.roles |= {row.place: "title" for row in table.title} | {table.header.place: "names"}
        is_export = found.is_export = bool(title.stated_rules(table))
        # Besides its rounds, a table may have sums and bonuses, or other matches.
        if not is_export and len(table.body) > 2 * self._most_rounds:
            raise SheetError("sheet.too_many_rounds", limit=self._most_rounds)
        columns = find_columns(table, inquiry, players)
        body = table.body if is_export else rows.one_match(table, columns, inquiry)
        kinds = rows.by_labels(body, columns, inquiry)
        if players or not is_export:
            seat(table, kinds, columns, inquiry, players)
        if len(kinds["round"]) > self._most_rounds:
            raise SheetError("sheet.too_many_rounds", limit=self._most_rounds)
        # "Lowest score wins" and "Playing to 150" may as well stand at the foot.
        remarks = [r for r in kinds["skip"] + kinds["winner"] if title.says_a_rule(str(r))]
        table = table._replace(title=table.title + remarks, body=kinds["round"])
        sheet = _empty_sheet(tab.name, table, columns, game, given, inquiry)
        found.rules = sheet.rules
        if not is_export:
            return _as_people_write(sheet, kinds, columns, inquiry)
        scores = Scores("pips", kinds["round"], are_points=False)
        sheet = filling.filled(sheet, scores, kinds, columns, inquiry)
        inquiry.notes += filter(None, [uncounted(sheet)])
        return sheet


def _has_scores(tab: Tab) -> bool:
    return sum(is_score(cell) for row in tab.rows[:100] for cell in row.filled) > 1


def _kept(tab: Tab, inquiry: Inquiry) -> list[Row]:
    """Without the lines and columns that are to be skipped, as hidden ones may be."""
    skipped = {key for key, answer in inquiry.answers.items() if answer == "skip"}
    for mark in ("hidden", "struck"):
        places = [p for p in tab.marks if tab.marks[p] == mark and str(p) not in inquiry.answers]
        said = tuple(place.words for place in places[:5])
        if places and inquiry.choose(mark, ("skip", "count"), places=said) == "skip":
            skipped.update(map(str, places))
    kept = [row for row in tab.rows if str(row.place) not in skipped] if skipped else tab.rows
    if gone := {at for at in range(MOST_COLUMNS) if f"column:{at + 1}" in skipped}:
        blanked = (["" if at in gone else cell for at, cell in enumerate(r.cells)] for r in kept)
        kept = [row._replace(cells=cells) for row, cells in zip(kept, blanked, strict=True)]
    return [row for row in kept if any(row.cells)]


def _empty_sheet(
    tab: str, table: Table, columns: Columns, game: str | None, given: Given, inquiry: Inquiry
) -> Sheet:
    players = tuple(columns.players)
    if stated := title.stated_rules(table):
        own_game = inquiry.found.game = stated.pop("game")
        kept = stated if game is None or game_named(game) is game_named(own_game) else {}
        return Sheet.new(players, game or own_game, **{**kept, **given})
    titles = [tab, table.header.cell(columns.label), *map(str, table.title)]
    labels = [row.cell(columns.extras.get("double", columns.label)) for row in table.body]
    doubles = numbers(labels) if "double" in columns.extras or counts_down(labels) else []
    game = inquiry.found.game = game or title.titled_game(titles, doubles, inquiry)
    implied = title.implied_options(titles, doubles)
    sheet = title.new_sheet(players, game or BLOCK.name, given, implied)
    inquiry.found.has_target = "target" in implied
    if said := title.winning(titles, "highest" if sheet.rules.lowest_wins else "lowest"):
        inquiry.doubt("other_way", title=quoted(said), game=sheet.rules.policies.title)
    return sheet


def _as_people_write(sheet: Sheet, kinds: rows.Rows, columns: Columns, inquiry: Inquiry) -> Sheet:
    rounds = rows.by_numbers(sheet, kinds, columns, inquiry)
    only_others = not rounds and any(n.code == "sheet.file.skipped" for n in inquiry.notes)
    if only_others or not any(map(columns.has, (SCORE, "tiles", "in_play", "winner"))):
        raise SheetError("sheet.file.no_scores")
    scores = scores_of(sheet, rounds, columns, inquiry)
    inquiry.found.cells = scores.cells
    rounds = rows.played(scores.rounds, columns, inquiry)
    if sheet.rules.lowest_wins or not scores.are_points:
        rounds = absences.without_gaps(sheet, rounds, columns, inquiry)
    sheet = filling.filled(sheet, scores._replace(rounds=rounds), kinds, columns, inquiry)
    if inquiry.found.has_target and uncounted(sheet):
        inquiry.against.add("target")
    sheet = absences.with_their_cost(filling.with_every_round(sheet, inquiry), inquiry)

    # Totals between the rounds are only those so far.
    lines = sorted(row.line for row in rounds) or [0]
    totals = (row for row in kinds["totals"] if any(columns.amounts(row)))
    final = [row for row in totals if not lines[0] < row.line < lines[-1]]
    if final and not any(sums.adds_up(sheet, rounds, columns, row) for row in final):
        inquiry.doubt("totals", place=final[-1].place.words, totals=sheet.totals)
    for row in kinds["winner"]:
        if name := sums.wrong_winner(sheet, columns, row):
            game = sheet.rules.policies.title
            inquiry.doubt("winner", place=row.place.words, name=name, game=game)
    return sheet
