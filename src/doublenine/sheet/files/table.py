"""A file's rows, and a table in the one shape that is scored: names on top, a round a row."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from doublenine.messages import Message
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.escaping import from_text, tidy

RULING = "-–—=_:"
MOST_COLUMNS = 200
# The names are looked for in this many rows.
TOP_ROWS = 60


class Place(NamedTuple):
    """A "line" or a "column" of the file. As text, such as `line:5`, it is an answer's key."""

    unit: str
    number: int

    def __str__(self) -> str:
        return f"{self.unit}:{self.number}"

    @property
    def words(self) -> Message:
        return Message(f"sheet.file.{self.unit}", number=self.number)


class Row(NamedTuple):
    """A row that has something in it. `after_gap` says that an empty one came before.

    `written` is the cells before they were tidied. Where a table was turned, `line` counts the
    file's columns, as `unit` says.
    """

    line: int
    cells: list[str]
    after_gap: bool = False
    written: Sequence[str] = ()
    unit: str = "line"

    def __str__(self) -> str:
        return " ".join(self.filled)

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def place(self) -> Place:
        return Place(self.unit, self.line)

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    def exactly(self, index: int | None) -> str:
        """A cell with its spacing and invisible marks, which may be all that tells names apart."""
        if index is None or index >= len(self.written):
            return self.cell(index)
        return from_text(self.written[index])


class Tab(NamedTuple):
    """A CSV file, or one sheet of a workbook. Each of its `marks` is "hidden" or "struck"."""

    name: str
    rows: list[Row]
    marks: Mapping[Place, str] = {}


class Table(NamedTuple):
    """If the table was turned, `lines` has the file's line for each of its columns."""

    title: list[Row]
    header: Row
    body: list[Row]
    lines: Sequence[int] = ()

    @property
    def width(self) -> int:
        return max(len(row.cells) for row in (self.header, *self.body))

    def place(self, index: int) -> Place:
        return Place("line", self.lines[index]) if self.lines else Place("column", index + 1)

    def under(self, index: int) -> list[str]:
        """The cells of a column that have something in them."""
        return [cell for row in self.body if (cell := row.cell(index))]


def rows_of(lines: Iterable[tuple[int, Sequence[str]]]) -> Iterator[Row]:
    """Numbered lines of cells as rows, without the empty ones and those that only draw a rule."""
    gap = False
    for line, written in lines:
        if not any(written):  # Excel may save a million of these.
            gap = True
            continue
        if any(written[MOST_COLUMNS:]):
            raise SheetError("sheet.file.too_wide", line=line, limit=MOST_COLUMNS)
        cells = [cell and tidy(cell) for cell in written[:MOST_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        said = "".join(cells).strip(RULING)
        if said:
            yield Row(line, cells, gap, written[: len(cells) + 1])
        gap = not said
