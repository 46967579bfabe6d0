"""The seats on the screen: whose turn it is, and each one's tiles, score and passes."""

from rich.cells import cell_len
from rich.text import Text

from doublenine.rules.view import View
from doublenine.terminal import words
from doublenine.terminal.display import Display
from doublenine.terminal.paint import BAND, FAINT, GOLD, fitted, spread
from doublenine.terminal.words import Names

_CELL = 38
_NAME = 12


def rows(view: View, names: Names, display: Display) -> list[Text]:
    """The seats across the screen. Two to a row, partners stand above one another."""
    across = max(1, min(display.width // _CELL, len(names)))
    width = display.width // across
    cells = [_cell(view, seat, names, display, width) for seat in range(len(names))]
    return [
        fitted(Text.assemble(*cells[first : first + across]), display.width, BAND)
        for first in range(0, len(cells), across)
    ]


def _cell(view: View, seat: int, names: Names, display: Display, width: int) -> Text:
    name = fitted(_name(view, seat, names, display), min(max(map(cell_len, names)), _NAME) + 2)
    tiles = words.counted(view.counts[seat], "tile")
    cell = Text.assemble(name, f" {view.totals[seat]:>3} pts {tiles:>8}")
    if numbers := view.passed_on(seat):
        spaced, room = " ".join(map(str, numbers)), width - cell.cell_len - 1
        ways = (f" passed on {spaced}", f" passed {spaced}", f" no {spaced}")
        tight = f" no {_squeezed(view, numbers, room - 4)}"
        cell.append(next((way for way in ways if len(way) <= room), tight), FAINT)
    return fitted(cell, width)


def column(view: View, names: Names, display: Display, width: int, height: int) -> list[Text]:
    """The seats one below another, each with its passes under it if there is room for that."""
    passes = [view.passed_on(seat) for seat in range(len(names))]
    notes = [
        display.wrapped([f"passed on {' '.join(map(str, numbers))}" * bool(numbers)], width - 2)
        for numbers in passes
    ]
    roomy = 1 + len(names) + sum(map(len, notes)) <= height
    lines = [spread(Text(), Text("tiles  pts ", FAINT), width)]
    for seat, numbers in enumerate(passes):
        figures = Text(f"{view.counts[seat]:>3}{view.totals[seat]:>5} ")
        if numbers and not roomy:
            figures = Text.assemble((f" no {_squeezed(view, numbers, 4)}", FAINT), figures)
        lines.append(spread(_name(view, seat, names, display), figures, width))
        if roomy:
            lines += [Text(f"  {row}", FAINT) for row in notes[seat]]
    return lines


def _name(view: View, seat: int, names: Names, display: Display) -> Text:
    if seat == view.turn and not view.is_over:
        return Text(display.spelled("▶ ") + names[seat], GOLD)
    return Text(f"  {names[seat]}")


def _squeezed(view: View, numbers: list[int], room: int) -> str:
    """As many whole numbers as fit, and a plus sign for the rest."""
    joint = "," if view.rules.set > 9 else ""
    for count in range(len(numbers), 0, -1):
        text = joint.join(map(str, numbers[:count])) + "+" * (count < len(numbers))
        if len(text) <= room:
            break
    return text
