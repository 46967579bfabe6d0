"""Tiles drawn with characters, in three sizes."""

from dataclasses import dataclass

from doublenine.layout import Placed, Spot
from doublenine.pictures.drawing import Canvas, Run
from doublenine.pictures.pips import pip_rows

_UP, _RIGHT, _DOWN, _LEFT = 1, 2, 4, 8
# Indexed by the sum of the directions in which a line leaves the cell.
_LINES = " │─╰││╭├─╯─┴╮┤┬┼"
_HEAVY_LINES = " ┃━┗┃┃┏┣━┛━┻┓┫┳╋"
_ASCII_LINES = " |-+||++-+-+++++"
_ASCII_HEAVY_LINES = " #=#####=#=#####"
_BRAILLE = 0x2800


@dataclass(frozen=True, slots=True)
class Size:
    """How many columns and rows half a tile takes. Neighbours share their borders."""

    columns: int
    rows: int

    @property
    def has_border(self) -> bool:
        return self.rows > 1

    def cell(self, x: int, y: int) -> tuple[int, int]:
        return x * self.columns // 2, y * self.rows // 2


LARGE = Size(6, 4)
SMALL = Size(4, 2)
TINY = Size(3, 1)
TINY_WIDE = Size(4, 1)
"""For sets whose numbers have two digits."""


class Pen:
    """Draws the tiles of one picture, so that borders which meet are joined."""

    def __init__(self, size: Size, *, ascii: bool, numerals: bool) -> None:
        self.size = size
        self.ascii = ascii
        self.numerals = numerals
        self.canvas = Canvas()
        self._lines: dict[tuple[int, int], int] = {}

    def tile(self, tile: Placed, role: str = "tile", *, heavy: bool = False) -> None:
        """Draw a tile. A heavy one goes on top of its neighbours, so draw it last."""
        if not self.size.has_border:
            self._bare_tile(tile, role, heavy)
            return
        left, top = self.size.cell(tile.x, tile.y)
        right, bottom = self.size.cell(tile.x + tile.width, tile.y + tile.height)
        self._border(left, top, right, bottom, role, heavy)
        upright = tile.height > tile.width
        column, row = right - self.size.columns, bottom - self.size.rows
        if upright:
            divider = "." if self.ascii else "┄"
            self.canvas.write(left + 1, row, divider * (self.size.columns - 1), "dim")
        else:
            for line in range(top + 1, bottom):
                self.canvas.write(column, line, ":" if self.ascii else "┆", "dim")
        self._half(left + 1, top + 1, tile.first, upright, role)
        self._half(column + 1, row + 1, tile.second, upright, role)

    def spot(self, spot: Spot, *, is_open: bool) -> None:
        """Write an end's number just beyond the tile."""
        label, role = end_label(spot.number, is_open)
        left, top = self.size.cell(spot.x, spot.y)
        edge = int(self.size.has_border)
        if spot.dx > 0:
            column = left + edge
        elif spot.dx < 0:
            column = left + self.size.columns - len(label)
        else:
            column = left + (self.size.columns + edge - len(label)) // 2
        rows = {1: edge, 0: self.size.rows // 2, -1: self.size.rows - 1}
        self.canvas.write(column, top + rows[spot.dy], label, role)

    def _border(self, left: int, top: int, right: int, bottom: int, role: str, heavy: bool) -> None:
        lines = {
            (left, top): _RIGHT | _DOWN,
            (right, top): _LEFT | _DOWN,
            (left, bottom): _RIGHT | _UP,
            (right, bottom): _LEFT | _UP,
        }
        for column in range(left + 1, right):
            lines[column, top] = lines[column, bottom] = _LEFT | _RIGHT
        for row in range(top + 1, bottom):
            lines[left, row] = lines[right, row] = _UP | _DOWN
        if heavy:
            chars = _ASCII_HEAVY_LINES if self.ascii else _HEAVY_LINES
        else:
            chars = _ASCII_LINES if self.ascii else _LINES
            lines = {cell: ways | self._lines.get(cell, 0) for cell, ways in lines.items()}
            self._lines.update(lines)
        for cell, ways in lines.items():
            self.canvas.write(*cell, chars[ways], role)

    def _half(self, column: int, row: int, number: int, upright: bool, role: str) -> None:
        role = role if role == "dim" else f"pip{number}"
        for offset, text in enumerate(self._face(number, upright)):
            self.canvas.write(column, row + offset, text, role)

    def _face(self, number: int, upright: bool) -> list[str]:
        width, height = self.size.columns - 1, self.size.rows - 1
        if self.numerals or number > 9 or (self.ascii and height == 1):
            face = [" " * width] * height
            face[height // 2] = str(number).center(width)
            return face
        pattern = pip_rows(number, upright=upright)
        if height == 1:
            return ["".join(_dots(column) for column in zip(*pattern, strict=True))]
        pip = "o" if self.ascii else "●"
        return [" ".join(pip if mark == "o" else " " for mark in marks) for marks in pattern]

    def _bare_tile(self, tile: Placed, role: str, heavy: bool) -> None:
        column, row = self.size.cell(tile.x, tile.y)
        digits = self.size.columns - 2
        first, second = f"{tile.first:>{digits}}", f"{tile.second:>{digits}}"
        if tile.height > tile.width:
            corners = ("####" if heavy else "/\\\\/") if self.ascii else "┏┓┗┛" if heavy else "╭╮╰╯"
            parts = [
                (0, 0, f"{corners[0]}{first}{corners[1]}", tile.first),
                (0, 1, f"{corners[2]}{second}{corners[3]}", tile.second),
            ]
        else:
            marks = ("#=#" if heavy else "[-]") if self.ascii else "┃━┃" if heavy else "[─]"
            parts = [
                (0, 0, f"{marks[0]}{first}{marks[1]}", tile.first),
                (self.size.columns, 0, f"{marks[1]}{second}{marks[2]}", tile.second),
            ]
        for across, down, text, number in parts:
            self.canvas.write(column + across, row + down, text, role)
            self.canvas.write(column + across + 1, row + down, text[1:-1], f"pip{number}")


def end_label(number: int, is_open: bool) -> Run:
    """An end's number: in round brackets, unless it must wait until a double is satisfied."""
    return (f"({number})", "end") if is_open else (f" {number} ", "dim")


def bracketed(first: int, second: int, role: str, marks: str = "[|]") -> list[Run]:
    """A tile on one line."""
    halves = [(str(number), f"pip{number}") for number in (first, second)]
    return [(marks[0], role), halves[0], (marks[1], role), halves[1], (marks[2], role)]


def _dots(marks: tuple[str, ...]) -> str:
    """One column of pips as a Braille character."""
    bits = sum(1 << row for row, mark in enumerate(marks) if mark == "o")
    return chr(_BRAILLE + bits) if bits else " "
