"""Writing a table's rounds onto a sheet, and asking what they leave open."""

from bisect import bisect
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

from doublenine.messages import Message
from doublenine.rules.errors import DominoError, InvalidRules
from doublenine.rules.ruleset import Rules
from doublenine.sheet.doubts import always_asked, check_form, doubts
from doublenine.sheet.entry import NOBODY, Entry
from doublenine.sheet.errors import Doubtful, SheetError, Undecided
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.entries import adjustments_of, entry_of, entry_of_points
from doublenine.sheet.files.inquiry import Inquiry, Refuted, Unclear
from doublenine.sheet.files.numbers import Scores, ask_for_points
from doublenine.sheet.files.rows import Rows
from doublenine.sheet.files.table import Row
from doublenine.sheet.files.words import ADJUSTMENTS, word
from doublenine.sheet.sheet import Sheet
from doublenine.sheet.summaries import uncounted


def filled(sheet: Sheet, scores: Scores, rows: Rows, columns: Columns, inquiry: Inquiry) -> Sheet:
    read = entry_of_points if scores.are_points else entry_of
    # Unless something says that they are points, they must be such as a round can give.
    rules, told, entries = sheet.rules, inquiry.answers.get("cells"), []
    unsaid = scores.cells == "points" and not (columns.headed or told or rules.count)
    for number, row in enumerate(scores.rounds):
        with _at(row, number):
            entry = read(sheet, columns, row)
            for column, hand in enumerate(entry.hands):
                if hand is None and column not in entry.away and row is not scores.rounds[-1]:
                    raise SheetError("sheet.file.blank", name=sheet.players[column])
            if unsaid and any(doubts(rules, sheet.players, replace(entry, exact=False), number)):
                inquiry.against.add("sure")
            entries.append(_settled(sheet, entry, number, row, inquiry))
    lines = sorted((row.line, number) for number, row in enumerate(scores.rounds)) or [(0, 0)]
    adjustments = sorted((row.line, kind, row) for kind in ADJUSTMENTS for row in rows[kind])
    for _, _, row in () if inquiry.found.is_export else adjustments[:1]:
        inquiry.note("adjusted", place=row.place.words)
    for line, kind, row in adjustments:
        # It belongs to the round above it, or at the top to the first.
        _, number = lines[max(bisect(lines, (line, 0)) - 1, 0)]
        with _at(row, number):
            made = tuple(adjustments_of(sheet, columns, kind, row))
            check_form(sheet.rules, sheet.players, Entry(adjustments=made))
        if made:
            entries = entries or [Entry()]
            made = (*entries[number].adjustments, *made)
            entries[number] = replace(entries[number], adjustments=made)
    sheet = _with_the_winning_score_last(replace(sheet, entries=tuple(entries)))
    if not scores.are_points:
        _check_pips_decide(sheet, columns, inquiry)
    return sheet


def with_every_round(sheet: Sheet, inquiry: Inquiry) -> Sheet:
    """Where rounds come after the end of the match, it may have been a longer one."""
    if not (surplus := uncounted(sheet)):
        return sheet
    count, lengths = len(sheet.entries), {"stop": sheet.rules}
    with suppress(InvalidRules):
        options = {**sheet.rules.options, "target": None, "rounds": count}
        lengths["all"] = Rules.preset(sheet.rules.policies, **options)
    topic = "more_rounds" if len(sheet.rounds) == sheet.rules.round_limit else "past_target"
    settle = inquiry.choose if len(lengths) > 1 else inquiry.ask
    length = settle(topic, tuple(lengths), "length", uncounted=surplus, rounds=count)
    return replace(sheet, rules=lengths[length])


def _check_pips_decide(sheet: Sheet, columns: Columns, inquiry: Inquiry) -> None:
    """Pips alone do not give the points during play, or facts such as who held 0-0."""
    if sheet.rules.count and not columns.has("in_play") and sheet.entries:
        ask_for_points(sheet, inquiry)
    for fact in always_asked(sheet.rules):
        if columns.has(fact.name) or any(fact.name in e.implied() for e in sheet.entries):
            continue
        if any(entry.leaves_open(fact.name) for entry in sheet.entries):
            said = {"game": sheet.rules.policies.title, "label": fact.label, "column": fact.column}
            inquiry.ask("fact", ("points",), "cells", **said)


@contextmanager
def _at(row: Row, number: int) -> Iterator[None]:
    try:
        yield
    except Unclear:
        raise
    except DominoError as error:
        said = {"place": row.place.words, "round": number + 1, "reason": error.message}
        kind = Refuted if error.message.code == "sheet.wrong_winner" else SheetError
        raise kind("sheet.file.in_round", **said) from error


def _settled(sheet: Sheet, entry: Entry, number: int, row: Row, inquiry: Inquiry) -> Entry:
    """The entry with the answers to whatever the sheet asks about it."""
    said: dict[str, Any] = {"place": row.place.words, "round": number + 1}
    while True:
        try:
            sheet.check(entry, number)
        except Doubtful as doubt:
            inquiry.doubt("sure", reason=doubt.message, **said)
            entry = replace(entry, sure=True)
        except Undecided as asked:
            seats = {"-" if c == NOBODY else sheet.players[c]: c for c in asked.choices}
            options = {name: Message("sheet.file.name", name=name) for name in seats}
            options |= {"-": Message("sheet.file.ask.who.nobody")} if "-" in seats else {}
            about = {"reason": asked.message, "column": word(asked.field, "en"), **said}
            answer = inquiry.ask("who", options, f"{asked.field}:{row.line}", **about)
            entry = entry.answering(asked.field, seats[answer])
        else:
            return entry


def _with_the_winning_score_last(sheet: Sheet) -> Sheet:
    """A row does not say in which order points were scored, but none came after the match ended."""
    if not sheet.rounds or sheet.rounds[-1].ending != "target":
        return sheet
    number, entry = len(sheet.rounds) - 1, sheet.rounds[-1].entry
    for last in dict.fromkeys(column for column, _ in entry.in_play):
        in_play = tuple(sorted(entry.in_play, key=lambda scored: scored[0] == last))
        ordered = sheet.correct(number, replace(entry, in_play=in_play))
        if ordered.rounds[-1].in_play == in_play:
            return ordered
    if len({column for column, _ in entry.in_play}) > 1:
        raise SheetError("sheet.file.who_first", round=number + 1)
    return sheet
