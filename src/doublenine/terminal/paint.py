"""The colours: ivory tiles on green felt, whatever the terminal's own background."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from doublenine.pictures import COLOURS, Drawing

_IVORY = "on #fbf6e9"
FELT = "#e6f0e4 on #14603a"
BAND = "#f3ead2 on #4a2f1b"
FAINT = "#d7b98a"
GOLD = "bold #ffd75f"
QUIET = "dim"
NOTICE = "bold #d75f00"

_ON_TILES = {
    "tile": f"#a39c8a {_IVORY}",
    "newest": f"bold #d75f00 {_IVORY}",
    "playable": f"bold #008700 {_IVORY}",
    "divider": f"#a39c8a {_IVORY}",
    **{f"pip{number}": f"bold {colour} {_IVORY}" for number, colour in enumerate(COLOURS)},
}
_BARE = {**_ON_TILES, "end": "bold", "marker": "bold red", "dim": QUIET, "link": QUIET}
_ON_FELT = {**_ON_TILES, "end": GOLD, "marker": "bold #ff875f", "dim": "#9cc4a8", "link": "#9cc4a8"}
_CROWDED = {**_BARE, "playable": "bold #ffffff on #008700"}


def painted(drawing: Drawing, *, on_felt: bool = False, crowded: bool = False) -> list[Text]:
    """A `crowded` hand has no borders to mark its playable tiles, so their colour is stronger."""
    styles = _ON_FELT if on_felt else _CROWDED if crowded else _BARE
    return [
        Text.assemble(*((text, styles.get(role, "")) for text, role in _with_dividers(row)))
        for row in drawing.rows
    ]


def _with_dividers(row: Sequence[tuple[str, str]]) -> Iterable[tuple[str, str]]:
    """A dim run between two parts of a tile is the line across it, and lies on ivory too."""
    roles = ["", *(role for _, role in row), ""]
    for before, (text, role), after in zip(roles, row, roles[2:], strict=False):
        inside = role == "dim" and before in _ON_TILES and after in _ON_TILES
        yield text, "divider" if inside else role


def fitted(line: Text, width: int, style: str = "") -> Text:
    """The line cut or padded to exactly `width` columns, on a background."""
    whole = Text.assemble(line, style=style)
    whole.truncate(width, overflow="crop", pad=True)
    return whole


def spread(left: Text, right: Text, width: int, style: str = "") -> Text:
    """One line with a part at each edge. Where both do not fit, the left gives way."""
    return fitted(Text.assemble(fitted(left, max(width - right.cell_len, 0)), right), width, style)


def centred(lines: Sequence[Text], width: int, height: int, style: str = "") -> list[Text]:
    """The lines as one block in the middle of a box."""
    left = " " * ((width - max((line.cell_len for line in lines), default=0)) // 2)
    above = [Text()] * ((height - len(lines)) // 2)
    rows = [*above, *(Text.assemble(left, line) for line in lines), *[Text()] * height]
    return [fitted(row, width, style) for row in rows[:height]]
