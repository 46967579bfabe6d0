"""What each column of a table holds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from doublenine.rules.errors import quoted
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files import words
from doublenine.sheet.files.cells import amount, is_score
from doublenine.sheet.files.extra_columns import extra
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.table import RULING, Row, Table
from doublenine.sheet.files.words import labels_totals, meaning
from doublenine.sheet.people import folded

# The column that a player's score is read from, whether it holds pips, points or totals so far.
SCORE = "score"


@dataclass
class Columns:
    """Where things stand in a row: each player's cells by kind, the round's own, and the extras.

    `headed` is what the headings say that the scores are, if they do.
    """

    width: int
    players: dict[str, dict[str, int]] = field(default_factory=dict)
    of_the_round: dict[str, int] = field(default_factory=dict)
    extras: dict[str, int] = field(default_factory=dict)
    headed: str | None = None

    @property
    def label(self) -> int | None:
        """The column that tells one round from the next."""
        return next((self.extras[k] for k in ("round", "double", "game") if k in self.extras), None)

    @property
    def first(self) -> int:
        """Where the players' columns begin."""
        return min((index for own in self.players.values() for index in own.values()), default=0)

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


def find_columns(table: Table, inquiry: Inquiry, named: Sequence[str]) -> Columns:
    """Every column that may be a player's is taken for one, as those that are `named` are."""
    is_export = inquiry.found.is_export
    found, owned = Columns(len(table.header.cells)), _owned(table, is_export)
    for index in range(table.width):
        heading, place = table.header.cell(index), table.place(index)
        kind, role = meaning(heading), "player"
        # Ute is a name as well as a word for "out".
        is_a_name = words.is_in("also a name", heading) and any(map(is_score, table.under(index)))
        told = inquiry.answers.get(str(place)) == "player" or folded(heading) in map(folded, named)
        if index in owned or (told and heading):
            _give(found, index, *owned.get(index, (heading, SCORE)))
        elif kind and kind in words.OF_A_ROUND and not is_a_name:
            found.of_the_round[kind], role = index, "details"
        elif _adds_up_a_player(table, index, found):
            role = "totals"
        elif other := extra(table, index, not found.players and "round" not in found.extras):
            found.extras.setdefault(other, index)
            role = "labels" if other in ("round", "game", "double") else "skip"
            if other == "words" and heading and not {*table.under(index)} & {*table.header.cells}:
                inquiry.note("no_numbers", name=quoted(heading))
        elif heading:
            _give(found, index, heading, SCORE)
        else:
            role = "skip"
            scored = (row for row in table.body if is_score(row.cell(index)))
            if not named and any(not labels_totals(row.filled[0]) for row in scored):
                inquiry.ask("nameless", ("skip",), place, place=place.words)
        inquiry.roles[place] = role
    _choose_scores(found, is_export)
    found.headed = found.headed or _titled(table)
    return found


def _owned(table: Table, is_export: bool) -> dict[int, tuple[str, str]]:
    """The name and kind in each heading such as "Kari (tiles)" or "Kari total"."""
    header = table.header
    owned, worded = {}, {}
    for index, heading in enumerate(header.cells):
        if said := words.of_a_player(header.exactly(index).strip() if is_export else heading):
            owned[index] = said
        elif not meaning(heading) and (said := words.with_a_word(heading)):
            worded[index] = said
    # Running Bear is a player, unless Bear is one or there is a Running Deer too.
    names = {name.casefold(): name for name in (*header.cells, *(n for n, _ in owned.values()))}
    kinds = Counter(kind for _, kind in worded.values())
    for index, (name, kind) in worded.items():
        is_a_name = not name.isdecimal() and meaning(name) not in ("round", "game")
        if is_a_name and (name.casefold() in names or kinds[kind] > 1):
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
        found.headed = "pips" if found.has("points") else found.headed
    elif kind := next((kind for kind in ("points", "running") if found.has(kind)), None):
        found.headed = kind
        for own in (own for own in found.players.values() if kind in own):
            own[SCORE] = own.pop(kind)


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


def _titled(table: Table) -> str | None:
    """What a title such as "Points won" says that the scores are."""
    said = {meaning(cell) for row in table.title for cell in row.filled}
    kinds = {"running": "running", "exact": "points", "number": "points", "pips": "pips"}
    return next((kind for word, kind in kinds.items() if word in said), None)
