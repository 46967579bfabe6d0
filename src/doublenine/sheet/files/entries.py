"""The entry that one row makes."""

from collections.abc import Iterator
from contextlib import contextmanager

from doublenine.messages import Message
from doublenine.rules.errors import quoted, suggestion
from doublenine.rules.facts import FACTS
from doublenine.sheet.entry import NOBODY, Adjustment, Ends, Entry
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.cells import DASHES, absence, amount, is_date, is_hand, read_hand
from doublenine.sheet.files.columns import SCORE, Columns
from doublenine.sheet.files.table import Row
from doublenine.sheet.files.words import meaning, plain
from doublenine.sheet.hand import Hand
from doublenine.sheet.sheet import Sheet

_UNMARKED = ("", "0", "no", "nei", "false", *DASHES)
_ENDS: dict[str | None, Ends] = {"after": "after", "now": "now"}


def entry_of(sheet: Sheet, columns: Columns, row: Row) -> Entry:
    """From the pips that each player has left, and whatever else the row says."""
    said = {kind: row.cell(index) for kind, index in columns.of_the_round.items()}
    away = list(map(absence, columns.cells(row, "away" if columns.has("away") else SCORE)))
    written = zip(sheet.players, columns.cells(row), columns.cells(row, "tiles"), strict=True)
    hands = tuple(_hand(sheet, *own) for own in written)
    # A column such as "Leader" may mean something else under rules that never ask who led.
    needed = (f for f in FACTS.values() if f.when == "any" or f in sheet.rules.facts)
    seats = {fact.name: _column(columns, row, fact.name) for fact in needed if fact.kind == "seat"}
    return Entry(
        hands if any(hands) else (),
        out=_column(columns, row, "out"),
        winner=_winner(columns, row),
        number=sum(_terms(cell)) if (cell := said.get("number") or said.get("exact")) else None,
        exact=bool(said.get("exact")),
        bonuses=_flags(said),
        in_play=_in_play(sheet, columns, row),
        sure=meaning(said.get("sure", "")) == "yes",
        absent=tuple(column for column, meant in enumerate(away) if meant == "absent"),
        gone=tuple(column for column, meant in enumerate(away) if meant == "gone"),
        ends=_ENDS.get(meaning(said.get("ends", ""))),
    ).stating(seats)


def entry_of_points(sheet: Sheet, columns: Columns, row: Row) -> Entry:
    """From the points that each side won, to which the rules add nothing."""
    if sheet.rules.lowest_wins:
        # There a player's points are their pips, with any penalty for 0-0 among them.
        entry = entry_of(sheet, columns, row)
        return entry.stating({n: c for n, c in entry.stated.items() if FACTS[n].when != "any"})
    written: dict[int, set[int]] = {side: set() for side in range(len(sheet.sides))}
    for column, (name, cell) in enumerate(zip(sheet.players, columns.cells(row), strict=True)):
        if cell and not absence(cell):
            # Partners' points are written once, or under both.
            written[column % len(written)].add(_signed(name, cell))
    points = {side: sum(own) for side, own in written.items() if sum(own)}
    winner = max((s for s in points if points[s] > 0), key=points.__getitem__, default=None)
    named = _winner(columns, row)
    if named is not None and winner != (None if named == NOBODY else named % len(written)):
        raise SheetError("sheet.wrong_winner")
    return Entry(
        winner=NOBODY if winner is None else winner,
        number=None if winner is None else points.pop(winner),
        exact=winner is not None,
        in_play=_in_play(sheet, columns, row),
        adjustments=tuple(Adjustment(*other) for other in points.items()),
    )


def adjustments_of(sheet: Sheet, columns: Columns, kind: str, row: Row) -> Iterator[Adjustment]:
    """From a row of bonuses, penalties or starting scores. A sign that is written stands."""
    cells = columns.cells(row, "points")
    cells = cells if any(cells) else columns.cells(row)
    is_ours = kind == "adjustment" or (kind == "start" and columns.has("points"))
    note = row.exactly(columns.extras.get("note")) if is_ours else row.filled[0] * (kind != "start")
    lowers = kind == ("bonus" if sheet.rules.lowest_wins else "penalty")
    for column, (name, cell) in enumerate(zip(sheet.players, cells, strict=True)):
        if cell and ((points := _signed(name, cell)) or kind in ("adjustment", "start")):
            signed = -points if lowers and points > 0 and cell[0] != "+" else points
            yield Adjustment(column, signed, note, start=kind == "start")


@contextmanager
def _cell_of(name: str) -> Iterator[None]:
    try:
        yield
    except SheetError as error:
        raise SheetError("sheet.file.in_cell", name=name, reason=error.message) from error


def _hand(sheet: Sheet, name: str, pips: str, tiles: str) -> Hand | None:
    if absence(pips):
        return None
    with _cell_of(name):
        counted = _pips(sheet, pips) if pips else None
        named = read_hand(tiles) if tiles else None
    if not counted or not named:
        return counted or named
    if counted.pips < named.pips:
        raise SheetError("sheet.file.tiles_differ", name=name, pips=counted.pips, tiles=named.pips)
    rest = counted.pips - named.pips
    return Hand((*named.numbers, rest) if rest else named.numbers, named.tiles)


def _pips(sheet: Sheet, cell: str) -> Hand:
    if (value := amount(cell)) is None and is_date(cell):
        raise SheetError("sheet.file.made_a_date", text=quoted(cell))
    if value is None or value >= 0 or "out_bonus" not in sheet.rules.options:
        return read_hand(cell)
    if value != -sheet.rules.out_bonus:
        raise SheetError("sheet.file.negative", text=quoted(cell), points=-value)
    return Hand((0,))


def _signed(name: str, cell: str) -> int:
    if (points := amount(cell)) is None:
        reason = Message("sheet.not_a_number", text=quoted(cell))
        raise SheetError("sheet.file.in_cell", name=name, reason=reason)
    return points


def _terms(cell: str) -> tuple[int, ...]:
    if not is_hand(cell) or (hand := read_hand(cell)).tiles:
        raise SheetError("sheet.not_a_number", text=quoted(cell))
    return hand.numbers


def _in_play(sheet: Sheet, columns: Columns, row: Row) -> tuple[tuple[int, int], ...]:
    scored: list[tuple[int, int]] = []
    for column, cell in enumerate(columns.cells(row, "in_play")):
        if cell:
            with _cell_of(sheet.players[column]):
                scored += ((column, points) for points in _terms(cell) if points)
    return tuple(scored)


def _flags(said: dict[str, str]) -> tuple[str, ...]:
    """Named in the column for bonuses, or marked in a column of their own."""
    named = [meaning(flag) or plain(flag) for flag in said.get("bonus", "").split()]
    flags = (name for name, fact in FACTS.items() if fact.kind == "flag")
    marked = (name for name in flags if plain(said.get(name, "")) not in _UNMARKED)
    return tuple(dict.fromkeys((*named, *marked)))


def _winner(columns: Columns, row: Row) -> int | None:
    index = columns.of_the_round.get("winner")
    cell = row.cell(index)
    if cell not in DASHES and meaning(cell) != "nobody":
        return _column(columns, row, "winner")
    names, exactly = list(columns.players), row.exactly(index)
    if exactly not in names:
        return NOBODY
    # Format 1 wrote a tie with the same word, even where a player was called so.
    scored = (*columns.cells(row, "points"), row.cell(columns.of_the_round.get("number")))
    is_a_tie = cell.islower() and columns.has("points") and set(scored) == {"0", ""}
    return NOBODY if is_a_tie and not any(columns.cells(row)) else names.index(exactly)


def _column(columns: Columns, row: Row, kind: str) -> int | None:
    """The player whom a cell names."""
    index, names = columns.of_the_round.get(kind), list(columns.players)
    if (exactly := row.exactly(index)) in names:
        return names.index(exactly)
    cell = row.cell(index)
    for spelling in (str.casefold, plain):
        if cell and spelling(cell) in (spelt := [spelling(name) for name in names]):
            return spelt.index(spelling(cell))
    if not cell or cell in DASHES or meaning(cell) == "nobody":
        return None
    raise SheetError("sheet.no_such_player", name=quoted(cell), hint=suggestion(cell, names))
