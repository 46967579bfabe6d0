"""The pip patterns and colours of the numbers 0 to 18."""

# One string a row, as on the upper half of an upright tile.
_PATTERNS = (
    "... ... ...",
    "... .o. ...",
    "..o ... o..",
    "..o .o. o..",
    "o.o ... o.o",
    "o.o .o. o.o",
    "o.o o.o o.o",
    "o.o ooo o.o",
    "ooo o.o ooo",
    "ooo ooo ooo",
)

# Above nine, the pips stand in columns of these heights.
_COLUMNS = {
    10: (4, 2, 4),
    11: (4, 3, 4),
    12: (4, 4, 4),
    13: (5, 3, 5),
    14: (5, 4, 5),
    15: (5, 5, 5),
    16: (4, 4, 4, 4),
    18: (5, 4, 4, 5),
}

# Dark enough to read as numerals on ivory. The browser uses the same.
COLOURS = (
    "#66625a",
    "#06748c",
    "#23782b",
    "#cc2229",
    "#7d4a22",
    "#1c4fc4",
    "#8a6a00",
    "#b81f82",
    "#0b5a4c",
    "#5c2aa6",
    "#b54a00",
    "#22252b",
    "#52688a",
    "#5b7000",
    "#851431",
    "#172b70",
    "#a04c5c",
    "#34726a",
    "#7c50b8",
)


def pip_rows(number: int, *, upright: bool) -> tuple[str, ...]:
    """The three-by-three pattern of a number up to nine, with `o` for a pip."""
    rows = _PATTERNS[number].split()
    if upright:
        return tuple(rows)
    return tuple("".join(column) for column in zip(*rows, strict=True))


def pip_places(number: int) -> tuple[tuple[float, float], ...]:
    """The centres of a number's pips on half of an upright tile, from 0 to 1 each way."""
    if number <= 9:
        return tuple(
            (0.24 + 0.26 * column, 0.24 + 0.26 * row)
            for row, marks in enumerate(pip_rows(number, upright=True))
            for column, mark in enumerate(marks)
            if mark == "o"
        )
    if number == 17:
        return (*pip_places(16), (0.5, 0.5))
    columns = _COLUMNS[number]
    return tuple(
        (_spread(column, len(columns)), _spread(row, count))
        for column, count in enumerate(columns)
        for row in range(count)
    )


def _spread(index: int, count: int) -> float:
    reach = 0.26 if count == 3 else 0.32
    return round(0.5 + reach * (2 * index / (count - 1) - 1), 3)
