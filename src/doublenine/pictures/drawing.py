"""Text drawings, and the canvas on which they are made."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

Run = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Drawing:
    """Rows of (text, role) runs. A terminal may colour each role; `str` gives the bare text."""

    rows: tuple[tuple[Run, ...], ...] = ()

    @property
    def lines(self) -> list[str]:
        return ["".join(text for text, _ in row) for row in self.rows]

    @property
    def width(self) -> int:
        return max(map(columns, self.lines), default=0)

    @property
    def height(self) -> int:
        return len(self.rows)

    def fits(self, width: int, height: int | None) -> bool:
        return self.width <= width and (height is None or self.height <= height)

    def __str__(self) -> str:
        return "\n".join(self.lines)


def stack(drawings: Iterable[Drawing]) -> Drawing:
    """The drawings, one below another."""
    return Drawing(tuple(row for drawing in drawings for row in drawing.rows))


def side_by_side(drawings: Sequence[Drawing], pitch: int) -> Drawing:
    """The drawings, each `pitch` columns right of the last."""
    rows = []
    for index in range(max(drawing.height for drawing in drawings)):
        row: list[Run] = []
        used = 0
        for place, drawing in enumerate(drawings):
            if index < drawing.height:
                row += [(" " * (place * pitch - used), ""), *drawing.rows[index]]
                used = place * pitch + Drawing((drawing.rows[index],)).width
        rows.append(tuple(run for run in row if run[0]))
    return Drawing(tuple(rows))


def flow(words: Iterable[Sequence[Run]], width: int) -> Drawing:
    """The words in rows of at most `width` columns."""
    rows: list[tuple[Run, ...]] = []
    for word in words:
        if rows and Drawing(((*rows[-1], (" ", ""), *word),)).width <= width:
            rows[-1] += ((" ", ""), *word)
        else:
            rows.append(tuple(word))
    return Drawing(tuple(rows))


def columns(text: str) -> int:
    """How many columns of a terminal the text takes."""
    if text.isascii():
        return len(text)
    return sum(
        0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF")
        for char in text
    )


def clip(text: str, width: int, *, ascii: bool = False) -> str:
    """Somebody's text, made harmless to a terminal and cut to `width` columns."""
    text = "".join(char if char.isprintable() else "?" for char in text)
    if ascii:
        text = text.encode("ascii", "replace").decode()
    text = text[: 4 * width]
    while columns(text) > width:
        text = text[:-1]
    return text


class Canvas:
    """An unbounded grid of characters, cropped to what is on it when it becomes a drawing."""

    def __init__(self) -> None:
        self._cells: dict[tuple[int, int], Run] = {}

    def __contains__(self, cell: tuple[int, int]) -> bool:
        return cell in self._cells

    def write(self, column: int, row: int, text: str, role: str = "") -> None:
        for offset, char in enumerate(text):
            self._cells[column + offset, row] = (char, role)

    def label(self, column: int, row: int, text: str, role: str) -> None:
        """Write text whose characters need not be one column each."""
        for offset in range(columns(text)):
            self._cells[column + offset, row] = ("" if offset else text, role)

    def drawing(self) -> Drawing:
        if not self._cells:
            return Drawing()
        left = min(column for column, _ in self._cells)
        right: dict[int, int] = {}
        for column, row in self._cells:
            right[row] = max(column, right.get(row, column))
        return Drawing(
            tuple(
                self._runs(row, range(left, right.get(row, left - 1) + 1))
                for row in range(min(right), max(right) + 1)
            )
        )

    def _runs(self, row: int, span: range) -> tuple[Run, ...]:
        cells = (self._cells.get((column, row), (" ", "")) for column in span)
        return tuple(
            ("".join(char for char, _ in run), role)
            for role, run in groupby(cells, key=lambda cell: cell[1])
        )
