"""What each column of a CSV sheet holds, and the entry that a row of them makes."""

import re
from dataclasses import dataclass, field

from doublenine.rules.errors import quoted, suggestion
from doublenine.sheet.entry import NOBODY, Entry
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.grid import RULING, Grid, Row, is_hand, read_hand
from doublenine.sheet.files.headings import (
    OF_A_ROUND,
    may_head_rounds,
    meaning,
    names_a_round,
    of_a_player,
)
from doublenine.sheet.hand import Hand

_LABEL = re.compile(r"(?:[^\W\d]+\.? ?|#)?([0-9]+)(?:[.,]0+|[.:)])?")


@dataclass
class Columns:
    """Where things stand in a row: each player's cells by kind, and the round's own."""

    players: dict[str, dict[str, int]] = field(default_factory=dict)
    of_the_round: dict[str, int] = field(default_factory=dict)
    label: int | None = None

    def has(self, kind: str) -> bool:
        return kind in self.of_the_round or any(kind in own for own in self.players.values())

    def cells(self, row: Row, kind: str) -> list[str]:
        return [row.cell(own.get(kind)) for own in self.players.values()]

    def is_blank(self, row: Row) -> bool:
        """Whether nothing is entered, as in a row that was only numbered in advance."""
        cells = (*self.cells(row, "pips"), *self.cells(row, "tiles"), *self.cells(row, "in_play"))
        said = (*cells, *map(row.cell, self.of_the_round.values()))
        return not "".join(said).strip(RULING)

    def entry(self, row: Row) -> Entry:
        said = {kind: row.cell(self.of_the_round.get(kind)) for kind in OF_A_ROUND}
        written = zip(self.players, self.cells(row, "pips"), self.cells(row, "tiles"), strict=True)
        hands = tuple(_hand(*own) for own in written)
        scored = [_number(cell) for cell in self.cells(row, "in_play")]
        return Entry(
            hands if any(hands) else (),
            out=self._column(said["out"]),
            winner=self._column(said["winner"], nobody=NOBODY),
            number=_number(said["number"]),
            double_blank=self._column(said["double_blank"]),
            bonuses=tuple(said["bonus"].casefold().replace("ú", "u").split()),
            in_play=tuple((column, points) for column, points in enumerate(scored) if points),
            sure=meaning(said["sure"]) == "yes",
        )

    def _column(self, cell: str, nobody: int | None = None) -> int | None:
        for column, name in enumerate(self.players):
            if name.casefold() == cell.casefold():
                return column
        if not cell:
            return None
        if cell == "-" or meaning(cell) == "nobody":
            return nobody
        hint = suggestion(cell, self.players)
        raise SheetError("sheet.no_such_player", name=quoted(cell), hint=hint)


def find_columns(grid: Grid) -> Columns:
    found = Columns()
    width = max(len(row.cells) for row in (grid.header, *grid.body))
    for index in range(width):
        heading = grid.header.cell(index)
        kind = meaning(heading)
        first = found.label is None and not found.players
        if not heading:
            below = [row for row in grid.body if row.cell(index)]
            if below and first and _counts_up([row.cell(index) for row in below]):
                found.label = index
            elif numbered := [row for row in below if is_hand(row.cell(index))]:
                raise SheetError("sheet.file.no_name", line=numbered[0].line, column=index + 1)
        elif found.label is None and _holds_labels(grid, index, first):
            found.label = index
        elif kind in OF_A_ROUND and kind and not _holds_pips(grid, index, kind):
            found.of_the_round[kind] = index
        elif kind not in ("total", "ignored") and not _is_running_total(heading, found):
            name, own_kind = of_a_player(heading) or (heading, "pips")
            if found.players.setdefault(name, {}).setdefault(own_kind, index) != index:
                raise SheetError("sheet.same_name", name=quoted(name))
    if found.label is None and len(found.players) > 2:
        _check_first_is_a_player(grid, found)
    return found


def _is_running_total(heading: str, found: Columns) -> bool:
    """Such as "Kari total", or "Sum Kari", after Kari's own column."""
    first, _, after = heading.partition(" ")
    before, _, last = heading.rpartition(" ")
    ways = ((first, after), (last, before))
    return any(meaning(word) == "total" and name in found.players for word, name in ways)


def _holds_labels(grid: Grid, index: int, first: bool) -> bool:
    """R, N, Mano and Big Deal may be players too, so the heading alone does not settle it."""
    heading = grid.header.cell(index)
    cells = [row.cell(index) for row in grid.body if row.cell(index)]
    if meaning(heading) == "round":
        return (first and (len(heading) > 2 or not heading.isalpha())) or _counts_up(cells)
    if not (first and cells) or of_a_player(heading):
        return False
    counts_from_one = cells[0].rstrip(".") == "1" and _counts_up(cells)
    return names_a_round(cells[0]) or (counts_from_one and may_head_rounds(heading))


def _holds_pips(grid: Grid, index: int, kind: str) -> bool:
    """Ute is a name as well as a word for "out"."""
    cells = [row.cell(index) for row in grid.body]
    named = {(of_a_player(heading) or (heading,))[0] for heading in grid.header.cells}
    return kind == "out" and bool(cells) and all(is_hand(c) and c not in named for c in cells)


def _counts_up(cells: list[str]) -> bool:
    numbers = [int(found[1][:9]) for cell in cells if (found := _LABEL.fullmatch(cell))]
    return numbers in (list(range(1, len(numbers) + 1)), list(range(len(numbers))))


def _check_first_is_a_player(grid: Grid, found: Columns) -> None:
    name, own = next(iter(found.players.items()))
    cells = [cell for row in grid.body if is_hand(cell := row.cell(own.get("pips")))]
    if len(cells) > 2 and cells[0] == "1" and _counts_up(cells):
        raise SheetError("sheet.file.counts_up", name=quoted(name))


def _hand(name: str, pips: str, tiles: str) -> Hand | None:
    counted, named = (read_hand(cell) if cell else None for cell in (pips, tiles))
    if not counted or not named:
        return counted or named
    if counted.pips < named.pips:
        raise SheetError("sheet.file.tiles_differ", name=name, pips=counted.pips, tiles=named.pips)
    rest = counted.pips - named.pips
    return Hand((*named.numbers, rest) if rest else named.numbers, named.tiles)


def _number(cell: str) -> int | None:
    if not cell:
        return None
    if not is_hand(cell) or (hand := read_hand(cell)).tiles:
        raise SheetError("sheet.not_a_number", text=quoted(cell))
    return hand.pips
