"""Telling a table's rounds from its totals, bonuses and remarks, and from what nothing explains."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from doublenine.messages import Message
from doublenine.rules.errors import quoted
from doublenine.sheet.files import sums, words
from doublenine.sheet.files.cells import absence, is_date, is_score, round_number
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.extra_columns import counts_down
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.numbers import only_grows
from doublenine.sheet.files.table import Row, Table
from doublenine.sheet.files.words import ADJUSTMENTS, is_in, meaning, words_in
from doublenine.sheet.sheet import Sheet

_FORMULA = re.compile(r"=\s*(?:sum|subtotal|average|rank|promedio|gjennomsnitt)[\w.]*\s*\(", re.I)
_MOST_MATCHES = 50
_TOLD = ("round", "totals", "bonus", "penalty", "start")

# By role: "round", "totals", "winner", "skip", or a kind of adjustment.
Rows = defaultdict[str, list[Row]]


def by_labels(body: list[Row], columns: Columns, inquiry: Inquiry) -> Rows:
    """By what the rows say of themselves. Any with numbers that is left out is noted."""
    found, under_a_label = Rows(list), False
    for row in body:
        told = inquiry.answers.get(str(row.place), "")
        role = told if told in _TOLD else _role(row, columns, under_a_label, found)
        # In an export, a round may have nothing yet but the bonus on the row under it.
        has_points = inquiry.found.is_export and any(columns.cells(row, "points"))
        role = "skip" if role == "round" and columns.is_blank(row) and not has_points else role
        if role == "skip" and any(columns.amounts(row)):
            inquiry.note("skipped", place=row.place.words)
        under_a_label = role == "totals" and len(row.filled) == 1 and bool(found["round"])
        # With no column for labels, a label pushes the numbers one cell to the right.
        has_room = columns.label is not None or (columns.first and len(row.cells) <= columns.width)
        if role == "totals" and words.labels_totals(row.cell(0)) and not has_room:
            row = row._replace(cells=row.cells[1:])
        inquiry.roles[row.place] = role
        # Totals that a person has pointed out need not add up.
        found["skip" if told == "totals" else role].append(row)
    return found


def _role(row: Row, columns: Columns, under_a_label: bool, so_far: Rows) -> str:
    is_numbered = any(map(str.isdecimal, row.cell(columns.label)))
    before = dict.fromkeys((*row.cells[: columns.first + 1], row.cell(columns.label)))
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
    is_a_foot = _is_footed(so_far["round"], so_far) and labels and not _labels_a_round(labels[0])
    return "skip" if is_a_foot else "round"


def _is_footed(rounds: list[Row], rows: Rows) -> bool:
    return bool(rounds and rows["totals"]) and rows["totals"][-1].line > rounds[-1].line


def by_numbers(sheet: Sheet, rows: Rows, columns: Columns, inquiry: Inquiry) -> list[Row]:
    """The rounds in order, without the rows that their numbers or odd labels show to be none."""
    rounds = played(rows["round"], columns, inquiry)
    odd = odd_ones(rounds, columns)
    told = {row.line for row in rounds if str(row.place) in inquiry.answers}
    labelled = {row.line for row in rounds if row.cell(columns.label)}
    labelled |= {rounds[-1].line} if _is_footed(rounds, rows) else set()
    running = "running" in (inquiry.answers.get("cells"), columns.headed)
    certain = told | (labelled - odd.keys())
    signs = {} if running else sums.signs(sheet, rounds, columns, certain, odd.keys())
    repeated = _repeated([row for row in rounds if row.line not in odd], columns)
    bare = [row for row in rounds if odd.get(row.line) == "unnumbered" and row.line not in signs]
    kept, together = [], ""
    for row in rounds:
        line, place, role = row.line, row.place, "round"
        sign = line not in told and (signs.get(line) or repeated.get(line) or odd.get(line))
        said = {"place": place.words, "label": quoted(row.filled[0])}
        if sign == "totals" or sign == "skip":
            role = sign
            inquiry.note("taken_as_totals" if role == "totals" else "skipped", place=place.words)
        elif sign == "unnumbered" and len(bare) > 1:
            role = together = together or inquiry.choose("unnumbered", ("round", "skip"), **said)
        elif sign and sign != "apart":
            other = "totals" if sign in ("sum", "near_sum") else "skip"
            topic = "label" if sign == "unnumbered" else sign
            role = inquiry.choose(topic, ("round", other), place, **said)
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
    """Such as "3", "Round 3", "9-9", "14 May" or "Friday"; but not "After 3", "1-3" or "Owes"."""
    said, digits = [w for w in words_in(label) if len(w) > 2], re.findall(r"\d+", label)
    known = all(meaning(word) in ("round", "game", "double", "points") for word in said)
    # A month may be written out, beside its day.
    is_a_time = is_date(label) or is_in("time", *said, *(word[:3] for word in said if digits))
    is_a_word = meaning(label) == "blank" or is_in("last round", label)
    return is_a_time or is_a_word or (known and len(set(digits)) == 1)


def odd_ones(rounds: list[Row], columns: Columns) -> dict[int, str]:
    """The rows that are not labelled as the others are: by a "label", "unnumbered" or "apart"."""
    counts = columns.label is not None and columns.label != columns.extras.get("game")
    index = columns.label if columns.label is not None else 0 if columns.first else None
    labels = [row.cell(index) for row in rounds]
    shapes = [re.sub(r"\d+", "0", label) for label in labels]
    common = {shape for shape, n in Counter(shapes).items() if "0" in shape and n * 2 > len(shapes)}
    usual = [s in common or _labels_a_round(x) for s, x in zip(shapes, labels, strict=True)]
    # Over a row for each player, words such as "Wins" and "Lost" head no rounds.
    turned = any(row.unit == "column" for row in rounds[:1])
    found = {}
    for row, label, is_usual, last in zip(rounds, labels, usual, [None, *rounds], strict=False):
        if not is_usual and any(usual) and label and label not in columns.players:
            found[row.line] = "label"
        elif not is_usual and counts and (any(usual) or (turned and label)):
            found[row.line] = "unnumbered"
        elif last and not is_usual:
            after_a_gap, lacks_one = row.after_gap > last.after_gap, last.cell(index) and not label
            found |= {row.line: "apart"} if after_a_gap or lacks_one else {}
    return found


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
    scored = {row.line for row in table.body if any(columns.amounts(row))}
    games = [row.cell(columns.label) for row in table.body if row.line in scored]
    by_game, repeats = columns.label == columns.extras.get("game"), len(set(games)) < len(games)
    matches: list[list[Row]] = [[]]
    first = last = None
    for row in table.body:
        number = None if columns.is_blank(row) else round_number(row.cell(columns.label))
        if by_game:  # One that has a number of its own on every row is a round.
            changes = repeats and None not in (number, last) and number != last
            is_a_title = len(row.filled) == 1 and "game" in map(meaning, words_in(str(row)))
            begins = changes or is_a_title or row.cells == table.header.cells
        else:  # Doubles that climb again reach their first number too, but step by step.
            begins = number is not None and number == first and last not in (number, number - 1)
        matches += [[]] * bool(begins and matches[-1])
        matches[-1] += [row] * (row.cells != table.header.cells)
        if number is not None:
            first, last = number if first is None else first, number
    if len(kept := [match for match in matches if any(row.line in scored for row in match)]) > 1:
        numbers = range(1, min(len(kept), _MOST_MATCHES) + 1)
        options = {"all": Message("sheet.file.ask.match.all")}
        options |= {str(n): Message("sheet.file.ask.match.only", number=n) for n in numbers}
        if (chosen := inquiry.ask("match", options, place=kept[1][0].place.words)) != "all":
            return kept[int(chosen) - 1]
    return [row for match in matches for row in match]
