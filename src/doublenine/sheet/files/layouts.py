"""The ways that people lay out a score sheet, each turned into the one `Table` that is scored."""

from collections.abc import Mapping
from itertools import pairwise

from doublenine.rules.errors import quoted
from doublenine.rules.facts import FACTS
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files import words
from doublenine.sheet.files.cells import is_score, round_number
from doublenine.sheet.files.table import MOST_COLUMNS, TOP_ROWS, Row, Table
from doublenine.sheet.files.words import labels_totals, meaning, names_a_round, plain, word

# A rank or a seat number may stand before the name.
_NAMES_WITHIN = 3
_STACKED = (*words.OF_A_PLAYER, "total", "running", "round")
_LISTED = {"pips": "pips"} | dict.fromkeys(("points", "number", "exact", "total"), "points")


def laid_out(rows: list[Row], answers: Mapping[str, str]) -> tuple[str, Table]:
    """The first layout that the rows have, unless the answers give it or the place of the names."""
    told, names = answers.get("layout"), [key for key, said in answers.items() if said == "names"]
    for at, row in enumerate(rows if names else ()):
        if str(row.place) in names:
            return "down", Table(rows[:at], row, rows[at + 1 :])
    column = next((at for at in range(MOST_COLUMNS) if f"column:{at + 1}" in names), None)
    if rows and (told == "across" or column is not None):
        found = _across(rows) if column is None else None
        return "across", found or _turned(rows, _header_at(rows) or 0, column or 0)
    # The most particular first, since nearly any table can be read as "down".
    layouts = {"listed": _listed, "across": _across, "stacked": _stacked, "down": _down}
    for name, find in layouts.items():
        if (told, name) != ("down", "across") and (table := find(rows)):
            return name, table
    raise SheetError("sheet.file.no_header")


def _down(rows: list[Row]) -> Table | None:
    """The usual one: a column for each player, and a row for each round, under any title."""
    if (at := _header_at(rows)) is None:
        return None
    header, above = rows[at], rows[at - 1]
    same_shape = list(map(bool, above.cells)) == list(map(bool, header.cells))
    if at and not header.after_gap and same_shape and _may_be_header(above):
        raise SheetError("sheet.file.two_headers", first=above.line, second=header.line)
    return Table(rows[:at], header, rows[at + 1 :])


def _header_at(rows: list[Row]) -> int | None:
    """The last row of names before the numbers start; with no numbers, the first of the widest."""
    candidates: list[int] = []
    for index, row in enumerate(rows[:TOP_ROWS]):
        if _may_be_header(row):
            if _starts_with_round(row) and not any(map(_is_names, rows[index + 1 : index + 2])):
                return index
            candidates.append(index)
        elif candidates:
            named = [cell for at, cell in enumerate(row.cells) if rows[candidates[-1]].cell(at)]
            scores = sum(map(is_score, named))
            # Where only the winner's cell is filled in, one number is a whole round.
            if scores > 1 or (scores == sum(map(bool, named)) == 1 and not row.after_gap):
                return candidates[-1]
    return max(candidates, key=lambda index: len(rows[index].filled), default=None)


def _may_be_header(row: Row) -> bool:
    if meaning(row.filled[0]) == "total" or len(row.filled) < 2:
        return False
    return any(map(words.of_a_player, row.filled)) or _starts_with_round(row) or _is_names(row)


def _starts_with_round(row: Row) -> bool:
    """After a word for "round", even numbers may be names."""
    return meaning(row.filled[0]) in ("round", "game") and len(row.filled) > 2


def _is_names(row: Row) -> bool:
    filled = row.filled
    if len(filled) < 2 or meaning(filled[0]) == "total" or any(map(names_a_round, filled)):
        return False
    # "Out" and "0-0" can be headings as well as hands.
    return not any(is_score(c) and meaning(c) not in ("out", *FACTS) for c in filled)


def _stacked(rows: list[Row]) -> Table | None:
    """Two rows of headings: each name spans the same words, such as "Score" and "Total"."""
    for at, (names, kinds) in enumerate(pairwise(rows[:TOP_ROWS])):
        headings, name = [], ""
        under: dict[str, tuple[str, ...]] = {}
        for index in range(_width([names, kinds])):
            name, kind = names.cell(index) or name, meaning(kinds.cell(index)) or ""
            headings.append(kinds.cell(index) or names.cell(index))
            if name and not meaning(name) and kind in _STACKED:
                under[name] = (*under.get(name, ()), kind)
                headings[-1] = name if kind == "round" else f"{name} ({word(kind, 'en')})"
        if len(under) > 1 and len(set(under.values())) == 1:
            return Table(rows[:at], Row(names.line, headings), rows[at + 2 :])
    return None


def _across(rows: list[Row]) -> Table | None:
    """A row for each player, and a column for each round. A long table is a list of rounds."""
    for at, row in enumerate(rows if len(rows) < 2 * TOP_ROWS else ()):
        for column in range(_NAMES_WITHIN):
            if _heads_rounds(row, column) and _are_players(rows[at + 1 :], column):
                return _turned(rows, at, column)
        scored = next((below for below in rows[at + 1 :] if any(map(is_score, below.cells))), None)
        is_words = len(row.filled) > 1 and not any(map(is_score, row.filled[1:]))
        if is_words and scored and len(row.filled) >= len(scored.filled) - 1 > 1:
            return None  # It has a word over every number, unlike a title: these are the names.
        if _are_players(rows[at:], 0) and all(_is_a_player(own, 0) for own in rows[at:]):
            labels = Row(0, ["", *map(str, range(1, _width(rows[at:])))])
            return _turned([*rows[:at], labels, *rows[at:]], at, 0)
    return None


def _turned(rows: list[Row], at: int, column: int) -> Table:
    """The table with its rounds' labels in row `at` and its names in `column`, on its side."""
    kept = [rows[at], *(row for row in rows[at + 1 :] if len(row.filled) > 1)]
    lines = [
        Row(index + 1, [row.cell(index) for row in kept], unit="column")
        for index in range(max(_width(kept), column + 1))
    ]
    header = lines[column]._replace(cells=[word("round", "en"), *lines[column].cells[1:]])
    # A column before the names may give their teams, as a row over them does.
    before, body = lines[:column], [line for line in lines[column + 1 :] if line.filled]
    return Table(rows[:at] + before, header, body, [row.line for row in kept])


def _heads_rounds(row: Row, column: int) -> bool:
    """Whether what follows the corner is such as "1, 2, 3", "9-9, 8-8" or "Round 1, Total"."""
    corner, after = meaning(row.cell(column)), [cell for cell in row.cells[column + 1 :] if cell]
    if "name" in (corner, *map(meaning, after)):
        return bool(after) and "name" not in map(meaning, after)
    labels = [c for c in after if not labels_totals(c) and not words.labels_a_summary(c)]
    known = [number for cell in labels if (number := round_number(cell)) is not None]
    if not 0 < len(known) == len(labels) or any(abs(a - b) > 1 for a, b in pairwise(known)):
        return False
    # "Player 1, Player 2" counts too, and "Kari, 0, 1" is a score.
    if worded := [cell for cell in labels if cell[0].isalpha() and meaning(cell) != "blank"]:
        return all(map(names_a_round, worded))
    return not row.cell(column) or corner in ("round", "game", "double") or len(known) > 3


def _are_players(rows: list[Row], column: int) -> bool:
    scored = [row for row in rows if any(map(is_score, row.cells[column + 1 :]))]
    players = [row.cell(column) for row in scored if _is_a_player(row, column)]
    others = (row.cell(column) for row in scored if not _is_a_player(row, column))
    distinct = len(set(players)) == len(players) > 1
    return distinct and all(not cell or meaning(cell) or labels_totals(cell) for cell in others)


def _is_a_player(row: Row, column: int) -> bool:
    name = row.cell(column)
    if is_score(name) or not any(map(str.isalpha, name)) or names_a_round(name):
        return False
    return not labels_totals(name) and any(map(is_score, row.cells[column + 1 :]))


def _listed(rows: list[Row]) -> Table | None:
    """A line for each score: a column says whose it is, and another may say in which round."""
    for at, header in enumerate(rows[:TOP_ROWS]):
        said = [meaning(cell) for cell in header.cells]
        who = next((said.index(kind) for kind in ("name", "winner") if kind in said), None)
        what = next((said.index(kind) for kind in _LISTED if kind in said), None)
        if who is None or what is None:
            continue
        body = [row for row in rows[at + 1 :] if row.cells != header.cells]
        # A column of numbers under any other heading is a player's, so this is no list.
        others = (row.cell(index) for row in body for index, kind in enumerate(said) if not kind)
        if any(map(is_score, others)) or any(row.cell(who) in header.filled for row in body):
            return None
        labels = [at for at, kind in enumerate(said) if kind in ("day", "game", "round", "double")]
        return _gathered(Table(rows[:at], header, body), who, what, labels)
    return None


def _gathered(listed: Table, who: int, what: int, labels: list[int]) -> Table | None:
    winners_only = meaning(listed.header.cell(who)) == "winner"
    numbered = any(meaning(listed.header.cell(index)) != "day" for index in labels)
    names: dict[str, str] = {}
    rounds: dict[object, tuple[Row, list[str], dict[str, str]]] = {}
    label, passes = [""] * len(labels), 0
    for row in listed.body:
        name = plain(row.cell(who))
        if labels_totals(row.filled[0]) or not row.cell(what) + name:
            continue
        if not name or is_score(name):
            raise SheetError("sheet.file.whose", place=row.place.words)
        # A label is often written only on the first line of its round.
        label = [row.cell(index) or before for index, before in zip(labels, label, strict=True)]
        key = tuple(map(plain, label))
        seen = name in rounds.get((key, passes), (row, label, {}))[2]
        if winners_only or (seen and not numbered):
            passes += 1
        elif seen:
            raise SheetError("sheet.file.twice", place=row.place.words, name=quoted(row.cell(who)))
        scores = rounds.setdefault((key, passes), (row, label, {}))[2]
        if not (winners_only and meaning(name) == "nobody"):
            names.setdefault(name, row.cell(who))
            scores[name] = row.cell(what)
        if len(names) > MOST_COLUMNS:
            return None
    kind = word(_LISTED[meaning(listed.header.cell(what)) or ""], "en")
    headings = [*map(listed.header.cell, labels), *(f"{name} ({kind})" for name in names.values())]
    body = [
        Row(first.line, [*said, *(scores.get(name, "0" * winners_only) for name in names)])
        for first, said, scores in rounds.values()
    ]
    return Table(listed.title, Row(listed.header.line, headings), [r for r in body if r.filled])


def _width(rows: list[Row]) -> int:
    return max(len(row.cells) for row in rows)
