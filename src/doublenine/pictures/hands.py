"""Loose tiles as text: a hand, and the whole set."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from numbers import Integral

from doublenine.layout import Placed
from doublenine.pictures.drawing import Drawing, flow, side_by_side, stack
from doublenine.pictures.glyphs import LARGE, SMALL, Pen, Size, bracketed
from doublenine.rules.deal import read_tiles
from doublenine.rules.errors import require
from doublenine.rules.tile import Tile


def draw_hand(
    tiles: Iterable[Tile],
    *,
    width: int = 80,
    height: int | None = None,
    ascii: bool = False,
    labels: Mapping[Tile, str] | None = None,
    playable: Collection[Tile] = (),
    numerals: bool = False,
) -> Drawing:
    """The tiles side by side, as large as will fit, each above its label.

    Playable tiles have a heavy border, or a star where there is no room for borders. No tile is
    left out, so a very large hand may take more than `height` rows.
    """
    hand, labels = read_tiles(tiles, 9), labels or {}
    numerals = numerals or any(tile.high > 9 for tile in hand)
    for size, upright in ((LARGE, False), (LARGE, True), (SMALL, False), (SMALL, True)):
        loose = [
            _loose_tile(Pen(size, ascii=ascii, numerals=numerals), tile, upright, labels, playable)
            for tile in hand
        ]
        pitch = _pitch(size, upright)
        across = max(1, (width + 1) // pitch)
        rows = (loose[start : start + across] for start in range(0, len(hand), across))
        if (drawing := stack(side_by_side(row, pitch) for row in rows)).fits(width, height):
            return drawing
    return _in_brackets(hand, width, labels, playable)


def draw_set(top: int = 9, *, width: int = 80, ascii: bool = False) -> Drawing:
    """Every tile of the set, a row for each highest number."""
    require("top", top, Integral)
    rows = [[Tile(high, low) for low in range(high + 1)] for high in range(top + 1)]
    pitch = _pitch(LARGE, upright=True)
    if top > 9 or (top + 1) * pitch - 1 > width:
        return stack(_in_brackets(row, width, {}, ()) for row in rows)

    def loose(tile: Tile) -> Drawing:
        return _loose_tile(Pen(LARGE, ascii=ascii, numerals=False), tile, True, {}, ())

    return stack(side_by_side([loose(tile) for tile in row], pitch) for row in rows)


def _pitch(size: Size, upright: bool) -> int:
    return size.columns * (1 if upright else 2) + 2


def _loose_tile(
    pen: Pen, tile: Tile, upright: bool, labels: Mapping[Tile, str], playable: Collection[Tile]
) -> Drawing:
    width, height = (2, 4) if upright else (4, 2)
    fits = tile in playable
    pen.tile(Placed(0, 0, width, height, *tile), "playable" if fits else "tile", heavy=fits)
    right, bottom = pen.size.cell(width, height)
    label = labels.get(tile, "")[: right + 1]
    column = (right + 2 - len(label)) // 2
    pen.canvas.write(column, bottom + 1, label, "playable" if fits else "label")
    return pen.canvas.drawing()


def _in_brackets(
    tiles: Sequence[Tile], width: int, labels: Mapping[Tile, str], playable: Collection[Tile]
) -> Drawing:
    words = []
    for tile in tiles:
        role = "playable" if tile in playable else "tile"
        word = bracketed(tile.high, tile.low, role)
        if label := labels.get(tile):
            word.insert(0, (f"{label}:", role if tile in playable else "label"))
        if tile in playable:
            word.append(("*", role))
        words.append(word)
    return flow(words, width)
