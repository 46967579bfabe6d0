"""What each column of a table holds."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate

from doublenine.rules.errors import quoted
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.cells import amount, is_hand, is_score
from doublenine.sheet.files.extra_columns import aside, counts_down, counts_up, numbers
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.table import RULING, Row, Table
from doublenine.sheet.files.words import (
    OF_A_ROUND,
    labels_totals,
    meaning,
    of_a_player,
    with_a_word,
)

# The column that a player's score is read from, whether it holds pips, points or totals so far.
SCORE = "score"


@dataclass
class Columns:
    """Where things stand in a row: each player's cells by kind, the round's own, and the extras.

    `headed` is what the headings say that the scores are, if they do.
    """

    players: dict[str, dict[str, int]] = field(default_factory=dict)
    of_the_round: dict[str, int] = field(default_factory=dict)
    extras: dict[str, int] = field(default_factory=dict)
    headed: str | None = None

    @property
    def label(self) -> int | None:
        """The column that tells one round from the next."""
        return next((self.extras[k] for k in ("round", "double", "game") if k in self.extras), None)

    def has(self, kind: str) -> bool:
        return kind in self.of_the_round or any(kind in own for own in self.players.values())

    def cells(self, row: Row, kind: str = SCORE) -> list[str]:
        return [row.cell(own.get(kind)) for own in self.players.values()]

    def amounts(self, row: Row) -> list[int | None]:
        return [amount(cell) if cell else None for cell in self.cells(row)]

    def with_scores(self, row: Row, scores: list[str]) -> Row:
        cells = list(row.cells)
        for own, score in zip(self.players.values(), scores, strict=True):
            if SCORE in own:
                cells += [""] * (own[SCORE] + 1 - len(cells))
                cells[own[SCORE]] = score
        return row._replace(cells=cells)

    def says_more(self, row: Row) -> bool:
        """Whether anything is entered besides the scores."""
        own = (cell for kind in ("tiles", "in_play", "away") for cell in self.cells(row, kind))
        return bool("".join((*own, *map(row.cell, self.of_the_round.values()))).strip(RULING))

    def is_blank(self, row: Row) -> bool:
        """Whether nothing is entered, as in a row that was only numbered in advance."""
        return not "".join(self.cells(row)).strip(RULING) and not self.says_more(row)

    def is_numbered(self, row: Row) -> bool:
        label = row.cell(self.label)
        return any(map(str.isdecimal, label)) or meaning(label) == "blank"

    def doubles(self, rows: list[Row]) -> list[int]:
        """Each round's double, where a column gives it."""
        cells = [row.cell(self.extras.get("double", self.label)) for row in rows]
        counted = counts_down(cells) and len(numbers(cells)) > 1
        return numbers(cells) if counted or "double" in self.extras else []


def find_columns(table: Table, inquiry: Inquiry, *, is_export: bool) -> Columns:
    found = Columns()
    owned = _owned(table, is_export)
    for index in range(table.width):
        heading, first = table.header.cell(index), not found.players
        kind = meaning(heading)
        if index in owned:
            _give(found, index, *owned[index])
        elif kind in OF_A_ROUND and kind and not _holds_pips(table, index, kind):
            found.of_the_round[kind] = index
        elif _adds_up_a_player(table, index, found):
            continue
        elif other := aside(table, index, first, inquiry):
            found.extras.setdefault("note" if kind == "note" else other, index)
        elif not heading:
            _check_nameless(table, index)
        elif first and found.label is None and _only_counts(table, index, inquiry):
            found.extras["round"] = index
        else:
            _give(found, index, heading, SCORE)
    _choose_scores(found, is_export)
    found.headed = found.headed or _titled(table)
    return found


def _owned(table: Table, is_export: bool) -> dict[int, tuple[str, str]]:
    """The name and kind in each heading such as "Kari (tiles)" or "Kari total"."""
    header = table.header
    owned, worded = {}, {}
    for index, heading in enumerate(header.cells):
        if said := of_a_player(header.exactly(index).strip() if is_export else heading):
            owned[index] = said
        elif not meaning(heading) and (said := with_a_word(heading)):
            worded[index] = said
    # Running Bear is a player, unless Bear is one or there is a Running Deer too.
    names = {name.casefold(): name for name in (*header.cells, *(n for n, _ in owned.values()))}
    kinds = Counter(kind for _, kind in worded.values())
    for index, (name, kind) in worded.items():
        if name.casefold() in names or kinds[kind] > 1:
            owned[index] = names.get(name.casefold(), name), kind
    return owned


def _give(found: Columns, index: int, name: str, kind: str) -> None:
    if kind == "pips":
        found.headed, kind = "pips", SCORE
    kind = "running" if kind == "total" else kind
    if found.players.setdefault(name, {}).setdefault(kind, index) != index and kind != "running":
        raise SheetError("sheet.same_name", name=quoted(name))


def _choose_scores(found: Columns, is_export: bool) -> None:
    """Points and totals are worked out again, unless they are all that the file has."""
    if is_export or found.has("number") or found.has("exact") or found.has("tiles"):
        found.headed = "pips"
    elif found.has(SCORE):
        if found.has("points"):
            found.headed = "pips"
    elif kind := next((kind for kind in ("points", "running") if found.has(kind)), None):
        found.headed = kind
        for own in found.players.values():
            if kind in own:
                own[SCORE] = own.pop(kind)


def _holds_pips(table: Table, index: int, kind: str) -> bool:
    """Ute is a name as well as a word for "out"."""
    cells = [row.cell(index) for row in table.body]
    named = {(of_a_player(heading) or (heading,))[0] for heading in table.header.cells}
    hands = [cell for cell in cells if cell]
    return kind == "out" and bool(hands) and all(is_hand(c) and c not in named for c in hands)


def _adds_up_a_player(table: Table, index: int, found: Columns) -> bool:
    """Whether a column runs up the one before it, under the same name or under none.

    A name is often centred over the two, which leaves the second without a heading.
    """
    heading = table.header.cell(index)
    before = (name for name, own in found.players.items() if own.get(SCORE) == index - 1)
    if not any(not heading or name in heading.split() for name in before):
        return False
    sums = accumulate(amount(row.cell(index - 1)) or 0 for row in table.body)
    pairs = zip(table.body, sums, strict=True)
    agreeing = sum(amount(row.cell(index)) == total for row, total in pairs)
    return agreeing > 1 and agreeing >= len(table.under(index)) - 1


def _check_nameless(table: Table, index: int) -> None:
    for row in table.body:
        if is_score(row.cell(index)) and not labels_totals(row.filled[0]):
            raise SheetError("sheet.file.no_name", place=row.place, column=index + 1)


def _titled(table: Table) -> str | None:
    """What a title such as "Points won" says that the scores are."""
    said = {meaning(cell) for row in table.title for cell in row.filled}
    return "running" if "running" in said else "points" if said & {"exact", "number"} else None


def _only_counts(table: Table, index: int, inquiry: Inquiry) -> bool:
    """Whether a first column that goes 1, 2, 3 under a heading that we do not know is no player."""
    cells = [cell for cell in table.under(index) if is_hand(cell)]
    if len(table.header.filled) < 3 or len(cells) < 3 or cells[0] != "1" or not counts_up(cells):
        return False
    name = quoted(table.header.cell(index))
    return inquiry.ask("counts_up", ("rounds", "player"), name=name) == "rounds"
