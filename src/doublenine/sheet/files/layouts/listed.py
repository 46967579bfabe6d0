"""A line for each score: a column says whose it is, and another may say in which round."""

from doublenine.rules.errors import quoted
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.cells import is_score
from doublenine.sheet.files.table import MOST_COLUMNS, TOP_ROWS, Row, Table
from doublenine.sheet.files.words import labels_totals, meaning, plain, word

_KINDS = {"pips": "pips"} | dict.fromkeys(("points", "number", "exact", "total"), "points")
_LABELS = ("day", "game", "round", "double")


def find(rows: list[Row]) -> Table | None:
    for at, header in enumerate(rows[:TOP_ROWS]):
        said = [meaning(cell) for cell in header.cells]
        who = next((said.index(kind) for kind in ("name", "winner") if kind in said), None)
        what = next((said.index(kind) for kind in _KINDS if kind in said), None)
        if who is None or what is None:
            continue
        body = [row for row in rows[at + 1 :] if row.cells != header.cells]
        # A column of numbers under any other heading is a player's, so this is no list.
        others = [index for index, cell in enumerate(header.cells) if not meaning(cell)]
        if any(is_score(row.cell(index)) for row in body for index in others):
            return None
        if any(row.cell(who) in header.filled for row in body):
            return None
        labels = [index for index, kind in enumerate(said) if kind in _LABELS]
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
            raise SheetError("sheet.file.whose", place=row.place)
        # A label is often written only on the first line of its round.
        label = [row.cell(index) or before for index, before in zip(labels, label, strict=True)]
        key = tuple(map(plain, label))
        seen = name in rounds.get((key, passes), (row, label, {}))[2]
        if winners_only or (seen and not numbered):
            passes += 1
        elif seen:
            raise SheetError("sheet.file.twice", place=row.place, name=quoted(row.cell(who)))
        scores = rounds.setdefault((key, passes), (row, label, {}))[2]
        if not (winners_only and meaning(name) == "nobody"):
            names.setdefault(name, row.cell(who))
            scores[name] = row.cell(what)
        if len(names) > MOST_COLUMNS:
            return None
    kind = word(_KINDS[meaning(listed.header.cell(what)) or ""], "en")
    headings = [*map(listed.header.cell, labels), *(f"{name} ({kind})" for name in names.values())]
    missing = "0" if winners_only else ""
    body = [
        Row(first.line, [*said, *(scores.get(name, missing) for name in names)])
        for first, said, scores in rounds.values()
    ]
    return Table(listed.title, Row(listed.header.line, headings), [r for r in body if r.filled])
