"""The parts of a screen: the heading, the table with the seats beside it, and a hand."""

from collections.abc import Sequence

from rich.text import Text

from doublenine import pictures
from doublenine.rules.tile import Tile
from doublenine.rules.view import View
from doublenine.terminal import roster, words
from doublenine.terminal.display import Display
from doublenine.terminal.paint import BAND, FELT, centred, fitted, painted, spread
from doublenine.terminal.words import Names

_SEATS_WIDTH = 22
_ROOM_FOR_SEATS = 60
_WIDE = 110
_FEW = 4
_LEAST_FELT = 3


def playable(view: View) -> list[Tile]:
    """The tiles that can be played, in the hand's order. A player chooses by place in this."""
    fitting = {move.tile for move in view.legal_moves()}
    return [tile for tile in view.hand if tile in fitting]


def heading(view: View, names: Names, display: Display) -> Text:
    title, *rest = words.heading(view)
    if view.seat is not None:
        rest += [f"with {names[s]}" for s in view.rules.side_of(view.seat) if s != view.seat]
    elif view.rules.partners:
        rest.append(" v ".join(words.side(side, names) for side in view.rules.sides))
    left = Text.assemble((f" {title}", "bold"), display.spelled(f" · {' · '.join(rest)}"))
    return spread(left, Text(f" {words.boneyard(view)} "), display.width, BAND)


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
    """Exactly `height` rows. The table needs width most, so a few seats go above it."""
    beside = display.width >= _WIDE or (len(names) > _FEW and display.width >= _ROOM_FOR_SEATS)
    if not beside or height <= len(names):
        above = roster.rows(view, names, display)[: max(height - _LEAST_FELT, 0)]
        return [*above, *felt(view, names, display, display.width, height - len(above))]
    width = min(max(_SEATS_WIDTH, display.width // 5), 32)
    left = felt(view, names, display, display.width - width, height)
    right = [*roster.column(view, names, display, width, height), *[Text()] * height]
    return [Text.assemble(a, fitted(b, width, BAND)) for a, b in zip(left, right, strict=False)]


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
    has_dividers = any(role == "dim" for row in drawing.rows for _, role in row)
    return painted(drawing) if has_dividers else painted(drawn(numbers), crowded=True)


def _label(tile: Tile, number: str | None, view: View) -> str:
    if view.rules.set > 9 or len(number or "") > 1:
        return number or ""
    return f"{number}:{tile}" if number else str(tile)


def latest(sentences: Sequence[str], display: Display, height: int) -> list[Text]:
    """As many of the last sentences as fit whole in `height` rows, the newest in bold."""
    told = [Text(display.spelled(sentence)) for sentence in sentences]
    if told:
        told[-1].stylize("bold")
    rows: list[Text] = []
    for sentence in reversed(told):
        if rows and sentence.cell_len + rows[0].cell_len + 2 < display.width:
            rows[0] = Text.assemble(sentence, " ", rows[0])
        elif len(rows) < height:
            rows[:0] = display.wrapped([sentence], display.width - 1)
        else:
            break
    return [*rows, *[Text()] * height][:height]
