"""The parts of a screen: the heading, the table with the seats beside it, and a hand."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.text import Text

from doublenine import pictures
from doublenine.rules.tile import Tile
from doublenine.rules.view import View
from doublenine.terminal import words
from doublenine.terminal.display import Display
from doublenine.terminal.paint import BAND, FELT, GOLD, centred, fitted, painted, spread
from doublenine.terminal.words import Names

_SEATS_WIDTH = 22
_ROOM_FOR_SEATS = 60
_FAINT = "#c4ad8a"


def playable(view: View) -> list[Tile]:
    """The tiles that can be played, in the hand's order. A player chooses by place in this."""
    fitting = {move.tile for move in view.legal_moves()}
    return [tile for tile in view.hand if tile in fitting]


def heading(view: View, display: Display) -> Text:
    title, *rest = words.heading(view)
    left = Text.assemble((f" {title}", "bold"), display.spelled(f" · {' · '.join(rest)}"))
    return spread(left, Text(f"{words.boneyard(view)} "), display.width, BAND)


def table(view: View, names: Names, display: Display, width: int, height: int) -> pictures.Drawing:
    return pictures.draw_table(
        view,
        width=width,
        height=height,
        ascii=display.ascii,
        names=names,
        numerals=display.numerals,
    )


def felt(view: View, names: Names, display: Display, width: int, height: int) -> list[Text]:
    drawing = table(view, names, display, width, height)
    return centred(painted(drawing, on_felt=True), width, height, FELT)


def table_and_seats(view: View, names: Names, display: Display, height: int) -> list[Text]:
    """Exactly `height` rows. Where the seats do not fit beside the table, they go above it."""
    if display.width < _ROOM_FOR_SEATS or height <= len(names):
        above = display.wrapped([_seats_in_a_line(view, names)])[: height - 1]
        return [*above, *felt(view, names, display, display.width, height - len(above))]
    width = min(max(_SEATS_WIDTH, display.width // 5), 32)
    left = felt(view, names, display, display.width - width, height)
    right = [*_seats(view, names, display, width, height), *[Text()] * height]
    return [Text.assemble(a, fitted(b, width, BAND)) for a, b in zip(left, right, strict=False)]


def _seats(view: View, names: Names, display: Display, width: int, height: int) -> list[Text]:
    """Each seat's name, tiles and score, with its passes below it as far as there is room."""
    seats = range(len(names))
    notes = [_note(view, seat, display, width) for seat in seats]
    spare = height - 1 - len(names)
    roomy = sum(map(len, notes)) <= spare
    gap = roomy and sum(max(len(note), 1) for note in notes) <= spare
    rows = [spread(Text(), Text("tiles score ", _FAINT), width)]
    for seat, note in zip(seats, notes, strict=True):
        on_turn = seat == view.turn and not view.is_over
        name = display.spelled("▶ " if on_turn else "  ") + names[seat]
        numbers = words.passed_on(view, seat)
        figures = f"{view.counts[seat]:>3}{view.totals[seat]:>5} "
        if numbers and not roomy:
            digits = ("" if view.rules.set <= 9 else ",").join(map(str, numbers))
            figures = f" x{digits if len(digits) <= 5 else digits[:4] + '+'}{figures}"
        rows.append(spread(Text(name), Text(figures), width, GOLD if on_turn else ""))
        if roomy:
            rows += note or [Text()] * gap
    if not roomy and spare:
        rows.append(Text("  x: passed on", _FAINT))
    return rows


def _note(view: View, seat: int, display: Display, width: int) -> list[Text]:
    notes = []
    if view.rules.partners and view.seat is None:
        notes.append("pair A" if seat in view.rules.sides[0] else "pair B")
    elif seat != view.seat and view.seat in view.rules.side_of(seat):
        notes.append("your partner")
    if numbers := words.passed_on(view, seat):
        notes.append(f"passed on {' '.join(map(str, numbers))}")
    return [Text(f"  {row}", _FAINT) for row in display.wrapped(notes, width - 2)]


def _seats_in_a_line(view: View, names: Names) -> str:
    parts = []
    for seat, name in enumerate(names):
        passes = ",".join(map(str, words.passed_on(view, seat)))
        tiles = words.counted(view.counts[seat], "tile")
        parts.append(f"{name} ({view.totals[seat]}) {tiles}" + f", passed {passes}" * bool(passes))
    return "; ".join(parts)


def hand(view: View, display: Display, height: int, *, choosing: bool) -> list[Text]:
    """The hand, with its playable tiles marked and numbered while the seat is `choosing`."""
    marked = playable(view) if choosing else []
    numbers = {tile: str(number) for number, tile in enumerate(marked, 1)}

    def drawn(labels: dict[Tile, str]) -> pictures.Drawing:
        return pictures.draw_hand(
            view.hand,
            width=display.width - 1,
            height=height,
            ascii=display.ascii,
            labels=labels,
            playable=marked,
            numerals=display.numerals,
        )

    # Small pips are hard to count, so each tile has its numbers below it too.
    drawing = drawn({tile: _label(tile, numbers.get(tile), view) for tile in view.hand})
    if not any(role == "dim" for row in drawing.rows for _, role in row):
        drawing = drawn(numbers)
    return painted(drawing)


def _label(tile: Tile, number: str | None, view: View) -> str:
    if view.rules.set > 9 or cell_len(number or "") > 1:
        return f"{number}:" if number else ""
    return f"{number}:{tile}" if number else str(tile)


def latest(sentences: Sequence[str], display: Display, height: int) -> list[Text]:
    """As many of the last sentences as fit in `height` rows, the newest in bold."""
    rows: list[Text] = []
    for count in range(1, len(sentences) + 1):
        *older, newest = (display.spelled(told) for told in sentences[-count:])
        text = Text.assemble(*(f"{told} " for told in older), (newest, "bold"))
        more = display.wrapped([text], display.width - 1)
        if rows and len(more) > height:
            break
        rows = more
    return [*rows, *[Text()] * height][:height]
