"""Which of the columns of numbers are players, and in what order they sit."""

from itertools import pairwise

from doublenine.messages import Message
from doublenine.rules.errors import quoted, suggestion
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.cells import is_score
from doublenine.sheet.files.columns import SCORE, Columns
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.rows import Rows, odd_ones
from doublenine.sheet.files.table import TOP_ROWS, Table
from doublenine.sheet.files.words import is_in, meaning, words_in
from doublenine.sheet.people import folded


def seat(table: Table, rows: Rows, columns: Columns, inquiry: Inquiry, named: list[str]) -> None:
    """Keep those that are `named`, or else all but the strays."""
    everyone, known = columns.players, {folded(name): name for name in columns.players}
    for name in (name for name in named if folded(name) not in known):
        raise SheetError("sheet.no_such_player", name=quoted(name), hint=suggestion(name, everyone))
    names = [known[folded(name)] for name in named] or _kept(table, rows, columns, inquiry)
    if len(names) == 4 and table.title and not named:
        # Partners who are written side by side, under their pair's name, sit opposite each other.
        a, b, c, d = (table.title[-1].cell(min(everyone[name].values())) for name in names)
        if a and c not in ("", a) and b in ("", a) and d in ("", c) and not is_score(c):
            names[1], names[2] = names[2], names[1]
    columns.players = {name: everyone[name] for name in names}
    for name in everyone.keys() - names:
        inquiry.roles.update((table.place(index), "skip") for index in everyone[name].values())


def _kept(table: Table, rows: Rows, columns: Columns, inquiry: Inquiry) -> list[str]:
    """Each column that the file gives some evidence against is a choice."""
    odd = odd_ones(rows["round"], columns)
    amounts = [columns.amounts(row) for row in rows["round"][:TOP_ROWS] if row.line not in odd]
    amounts = [own for own in amounts if any(own)]
    # The last row may be totals with no label.
    down = [list(own) for own in zip(*amounts[: max(3, len(amounts) - 1)], strict=True)]
    footed = columns.amounts(rows["totals"][-1]) if rows["totals"] else []
    kept = list(columns.players)
    for at, (name, own) in enumerate(columns.players.items()):
        place = table.place(own.get(SCORE, 0))
        if not down or {*own} != {SCORE} or str(place) in inquiry.answers:
            continue
        why = _suspicion(name, down[at], down[:at] + down[at + 1 :])
        if footed.count(None) == 1 and footed[at] is None and all(down[at]):
            why = why or "no_total"
        said = {"name": quoted(name), "why": Message(f"sheet.file.stray.{why}")}
        if why and inquiry.choose("column", ("skip", "player"), place, **said) == "skip":
            kept.remove(name)
    return kept


def _suspicion(heading: str, own: list[int | None], others: list[list[int | None]]) -> str | None:
    values = [value for value in own if value is not None]
    steps = {b - a for a, b in pairwise(values)}
    rows = [[value for value in row if value] for row in zip(*others, strict=True)] or [[]]
    most = [max(row, default=0) for row in rows]
    follows = own == list(map(sum, rows)) or (len(rows) > 2 and own == most)
    if follows and sum(len(row) > 1 for row in rows) > 1:
        return "sums"
    if values == [1, 2] or (len(values) > 2 and steps in ({1}, {-1})):
        return "counts"
    if len(values) == len(own) > 2 and all(values):
        small = len(values) > 3 and max(values) <= 4 < max(most)
        days = meaning(heading) == "day" and steps <= set(range(8))
        # A running total stands still too, for whoever won the first round alone.
        if (steps == {0} and rows[0]) or small or days:
            return "pattern"
    # "Total Recall" is a team, but "Score 1" and "round_time" are nobody.
    known = {None if is_in("also a name", word) else meaning(word) for word in words_in(heading)}
    is_ours = (known and not known & {None, "name"}) or known & {"ignored", "pips", "tiles"}
    return "heading" if is_ours or heading.endswith(("?", "%", "#")) else None
