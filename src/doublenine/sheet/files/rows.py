"""Telling a table's rounds from its totals, bonuses and remarks, and from what nothing explains."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from doublenine.messages import Message
from doublenine.rules.errors import quoted
from doublenine.sheet.files import sums, words
from doublenine.sheet.files.cells import absence, is_score, round_number
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.extra_columns import counts_down
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.running import only_grows
from doublenine.sheet.files.table import Row, Table
from doublenine.sheet.files.words import ADJUSTMENTS, is_in, meaning, words_in
from doublenine.sheet.sheet import Sheet

_FORMULA = re.compile(r"=\s*(?:sum|subtotal|average|rank|promedio|gjennomsnitt)[\w.]*\s*\(", re.I)
_MOST_MATCHES = 50
_TOLD = ("round", "totals", "bonus", "penalty", "start")


@dataclass
class Rows:
    """A table's rows by kind. Each of the `adjustments` has its kind beside it."""

    rounds: list[Row] = field(default_factory=list)
    totals: list[Row] = field(default_factory=list)
    winners: list[Row] = field(default_factory=list)
    adjustments: list[tuple[str, Row]] = field(default_factory=list)


def by_labels(body: list[Row], columns: Columns, inquiry: Inquiry) -> Rows:
    """By what the rows say of themselves. Any with numbers that is left out is noted."""
    found, under_a_label = Rows(), False
    for row in body:
        told = inquiry.answers.get(str(row.place))
        role = told if told and told in _TOLD else _role(row, columns, under_a_label, found)
        # In an export, a round may have nothing yet but the bonus on the row under it.
        has_points = inquiry.found.is_export and any(columns.cells(row, "points"))
        if role == "round" and columns.is_blank(row) and not has_points:
            role = "skip"
        inquiry.roles[row.place] = role
        if role == "round":
            found.rounds.append(row)
        elif role in ADJUSTMENTS:
            found.adjustments.append((role, row))
        elif role == "winner":
            found.winners.append(row)
        elif role == "totals" and told is None:
            # With no column for labels, a label pushes the numbers one cell to the right.
            has_room = columns.first and len(row.cells) <= columns.width
            pushed = columns.label is None and words.labels_totals(row.cell(0)) and not has_room
            found.totals.append(row._replace(cells=row.cells[1:]) if pushed else row)
        elif role == "skip" and any(columns.amounts(row)):
            inquiry.note("skipped", place=row.place.words)
        under_a_label = role == "totals" and len(row.filled) == 1 and bool(found.rounds)
    return found


def _role(row: Row, columns: Columns, under_a_label: bool, so_far: Rows) -> str:
    is_numbered = any(map(str.isdecimal, row.cell(columns.label)))
    before = (c for i, c in enumerate(row.cells) if i <= columns.first or i == columns.label)
    # Not a player's name, as in a column of who shuffled: Max is no maximum.
    others = {*columns.players, row.cell(columns.extras.get("note"))} - {row.cell(columns.label)}
    labels = [c for c in before if c and not is_score(c) and not absence(c) and c not in others]
    # With no column for labels, the word often stands to the right of the numbers.
    beside = "" if columns.label is not None or columns.of_the_round else row.cells[-1]
    for label in labels + [beside] * bool(meaning(beside) and beside not in columns.players):
        kind = meaning(label)
        if not is_numbered and kind and kind in (*ADJUSTMENTS, "winner"):
            return kind
        if not is_numbered and words.labels_a_summary(label):
            return "skip"
        if kind == "total" or (words.labels_totals(label) and label == row.filled[0]):
            return "totals"
    if any(map(_FORMULA.match, columns.cells(row))) or (under_a_label and not is_numbered):
        return "totals"
    is_remark = len(row.filled) == 1 and labels and re.search(r"[^\W\d]{3}", labels[0])
    if is_remark and not columns.says_more(row):
        return "winner" if is_in("wins", *words_in(labels[0])) else "skip"
    at_the_foot = so_far.rounds and any(t.line > so_far.rounds[-1].line for t in so_far.totals[-1:])
    return "skip" if at_the_foot and labels and not _labels_a_round(labels[0]) else "round"


def by_numbers(sheet: Sheet, rows: Rows, columns: Columns, inquiry: Inquiry) -> list[Row]:
    """The rounds in order, without the rows that their numbers or odd labels show to be none."""
    rounds = played(rows.rounds, columns, inquiry)
    odd = odd_ones(rounds, columns)
    told = {row.line for row in rounds if str(row.place) in inquiry.answers}
    numbered = {r.line for r in rounds if columns.label is not None and r.cell(columns.label)}
    running = "running" in (inquiry.answers.get("cells"), columns.headed)
    footed = bool(rounds and rows.totals) and rows.totals[-1].line > rounds[-1].line
    certain = told | (numbered - odd.keys())
    signs = {} if running else sums.signs(sheet, rounds, columns, certain, odd, footed=footed)
    repeated = _repeated([row for row in rounds if row.line not in odd], columns)
    bare = [row for row in rounds if odd.get(row.line) == "unnumbered" and row.line not in signs]
    kept, together = [], ""
    for row in rounds:
        sign = signs.get(row.line) or repeated.get(row.line) or odd.get(row.line)
        place, role = row.place, "round"
        said = {"place": place.words, "label": quoted(row.filled[0])}
        if row.line in told:
            pass
        elif sign in ("totals", "skip"):
            role = sign
            inquiry.note("taken_as_totals" if role == "totals" else "skipped", place=place.words)
        elif sign == "unnumbered" and len(bare) > 1:
            role = together = together or inquiry.choose("unnumbered", ("round", "skip"), **said)
        elif sign in ("sum", "near_sum"):
            role = inquiry.choose(sign, ("round", "totals"), place, **said)
        elif sign in ("unnumbered", "label", "repeated"):
            topic = "repeated" if sign == "repeated" else "label"
            role = inquiry.choose(topic, ("round", "skip"), place, **said)
        inquiry.roles[place] = role
        kept += [row] * (role == "round")
    return _in_order(sheet, played(kept, columns, inquiry), columns)


def played(rounds: list[Row], columns: Columns, inquiry: Inquiry) -> list[Row]:
    """Without the rows of zeros at the end, which a template has for rounds still to come."""
    count = len(rounds)
    while count and not columns.says_more(last := rounds[count - 1]):
        pairs = zip(columns.cells(last), columns.amounts(last), strict=True)
        written = [value for cell, value in pairs if cell]
        if len(written) < 2 or set(written) != {0} or str(last.place) in inquiry.answers:
            break
        count, inquiry.roles[last.place] = count - 1, "skip"
    if count < len(rounds):
        inquiry.note("unplayed", place=rounds[count].place.words)
    return rounds[:count]


def _labels_a_round(label: str) -> bool:
    """Such as "3", "Round 3", "9-9", "14 May" or "Friday"; but not "After 3" or "Owes"."""
    said, has_digit = [w for w in words_in(label) if len(w) > 2], any(map(str.isdecimal, label))
    known = any(meaning(word) in ("round", "game", "double", "blank") for word in said)
    # A month may be written out, beside its day.
    is_a_time = is_in("time", *said, *(word[:3] for word in said if has_digit))
    return known or is_a_time or (has_digit and not said)


def odd_ones(rounds: list[Row], columns: Columns) -> dict[int, str]:
    """The rows that are not labelled as the others are: by a "label", "unnumbered" or "apart"."""
    counts = columns.label is not None and columns.label != columns.extras.get("game")
    index = columns.label if columns.label is not None else 0 if columns.first else None
    labels = [row.cell(index) for row in rounds]
    styles = Counter(tuple(words_in(label)) for label in labels if re.search(r"\d", label))
    usual = [
        _labels_a_round(label) or (styles[tuple(words_in(label))] > 1 and bool(words_in(label)))
        for label in labels
    ]
    # Over a row for each player, words such as "Wins" and "Lost" head no rounds.
    turned = any(row.unit == "column" for row in rounds[:1])
    found = {}
    for row, label, is_usual, last in zip(rounds, labels, usual, [None, *rounds], strict=False):
        if not is_usual and any(usual) and label and label not in columns.players:
            found[row.line] = "label"
        elif not is_usual and counts and (any(usual) or (turned and label)):
            found[row.line] = "unnumbered"
        elif last and ((row.after_gap and not last.after_gap) or (last.cell(index) and not label)):
            found[row.line] = "" if is_usual else "apart"
    return {line: kind for line, kind in found.items() if kind}


def _repeated(rounds: list[Row], columns: Columns) -> dict[int, str]:
    """A round whose number comes again may have been played again, unless that is the pattern."""
    index = columns.extras.get("round", columns.extras.get("double"))
    numbers = [(row.line, round_number(row.cell(index))) for row in rounds]
    lines = [line for (line, number), (_, then) in pairwise(numbers) if number and number == then]
    return {} if 1 < len(lines) >= len(rounds) // 2 else dict.fromkeys(lines, "repeated")


def _in_order(sheet: Sheet, rounds: list[Row], columns: Columns) -> list[Row]:
    """By their numbers, where the newest is on top or the table was sorted."""
    labels = [row.cell(columns.extras.get("round")) for row in rounds]
    numbers = [round_number(label) or 0 for label in labels]
    are_doubles = sheet.rules.lowest_wins and counts_down(labels)
    are_doubles = are_doubles and not only_grows(sheet, rounds[::-1], columns)
    if are_doubles or sorted(numbers) != list(range(1, len(rounds) + 1)):
        return rounds
    return [rounds[at] for at in sorted(range(len(rounds)), key=numbers.__getitem__)]


def one_match(table: Table, columns: Columns, inquiry: Inquiry) -> list[Row]:
    """The rows to score. A match starts where the rounds or the names do, or the game changes."""
    games = [row.cell(columns.label) for row in table.body if any(columns.amounts(row))]
    by_game, repeats = columns.label == columns.extras.get("game"), len(set(games)) < len(games)
    matches: list[list[Row]] = [[]]
    first = last = None
    for row in table.body:
        number = None if columns.is_blank(row) else round_number(row.cell(columns.label))
        if by_game:  # One that has a number of its own on every row is a round.
            changes = repeats and None not in (number, last) and number != last
            begins = changes or row.cells == table.header.cells
        else:  # Doubles that climb again reach their first number too, but step by step.
            begins = number is not None and number == first and last not in (number, number - 1)
        matches += [[]] * bool(begins and matches[-1])
        matches[-1] += [row] * (row.cells != table.header.cells)
        if number is not None:
            first, last = number if first is None else first, number
    if len(matches := [match for match in matches if match]) > 1:
        numbers = range(1, min(len(matches), _MOST_MATCHES) + 1)
        options = {"all": Message("sheet.file.ask.match.all")}
        options |= {str(n): Message("sheet.file.ask.match.only", number=n) for n in numbers}
        if (chosen := inquiry.ask("match", options, place=matches[1][0].place.words)) != "all":
            return matches[int(chosen) - 1]
    return [row for match in matches for row in match]
