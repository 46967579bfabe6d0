"""The pieces of an SVG picture, in layout units.

They use plain attributes and no ids or styles, so that any number of pictures can share a
notebook, and a strict content security policy lets them through.
"""

from collections.abc import Iterable
from html import escape
from typing import NamedTuple

from doublenine.layout import Link, Placed, Spot
from doublenine.pictures.drawing import clip
from doublenine.pictures.pips import COLOURS, pip_places

_FELT = "#1f6b53"
_CHALK = "#fbf7ec"
_GOLD = "#ffd166"
_IVORY = "#fffaee"
_EDGE = "#b3a583"
_BRASS = "#c19a45"

_UNIT = 100
_PIXELS_TO_A_UNIT = 18
_LONGEST_TEXT = 2000

Frame = tuple[float, float, float, float]
"""Left, top, width and height."""


class Cloth(NamedTuple):
    """What the tiles lie on, and the colour of writing on it."""

    ground: str
    ink: str


FELT = Cloth(_FELT, _CHALK)
PAPER = Cloth("#f1f4f0", "#1d2622")
NO_CLOTH = Cloth("none", "#1d2622")


def document(frame: Frame, parts: Iterable[str], description: str, cloth: Cloth) -> str:
    x, y, width, height = (round(length * _UNIT) for length in frame)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" '
        f'width="{frame[2] * _PIXELS_TO_A_UNIT:.0f}" height="{frame[3] * _PIXELS_TO_A_UNIT:.0f}" '
        f'role="img" font-family="system-ui, sans-serif" fill="{cloth.ink}" '
        f'stroke-linecap="round"><title>{_as_text(description)}</title>'
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="70" fill="{cloth.ground}"/>'
        f"{''.join(parts)}</svg>"
    )


def moved(part: str, x: float, y: float) -> str:
    return f'<g transform="translate({x * _UNIT:.0f} {y * _UNIT:.0f})">{part}</g>'


def tile(placed: Placed, *, newest: bool = False) -> str:
    upright = placed.height > placed.width
    width, height = placed.width * _UNIT, placed.height * _UNIT
    body = f'x="4" width="{width - 8}" height="{height - 14}" rx="26"'
    outline = (
        f'stroke="{_GOLD}" stroke-width="18"' if newest else f'stroke="{_EDGE}" stroke-width="3"'
    )
    bar = "M28 197H172" if upright else "M200 26V168"
    second = (0, 196) if upright else (196, 0)
    return (
        f'<g transform="translate({placed.x * _UNIT} {placed.y * _UNIT})">'
        f'<rect {body} y="14" fill="{_EDGE}"/><rect {body} y="4" fill="{_IVORY}" {outline}/>'
        f'<path d="{bar}" stroke="{_EDGE}" stroke-width="6"/>'
        f'<circle cx="{width // 2}" cy="{height // 2 - 3}" r="9" fill="{_BRASS}"/>'
        f"{_pips(placed.first, 0, 0, upright)}{_pips(placed.second, *second, upright)}</g>"
    )


def spot(end: Spot, *, is_open: bool) -> str:
    """An end's number in a ring: gold if a tile may go there now, else faint."""
    x, y = (end.x + 1 - end.dx / 6) * _UNIT, (end.y + 1 - end.dy / 6) * _UNIT
    colour, opacity = (_GOLD, 1) if is_open else (_CHALK, 0.45)
    return (
        f'<g opacity="{opacity}"><circle cx="{x:.0f}" cy="{y:.0f}" r="62" fill="{_FELT}" '
        f'stroke="{colour}" stroke-width="9"/><text x="{x:.0f}" y="{y + 27:.0f}" font-size="76" '
        f'font-weight="700" text-anchor="middle" fill="{colour}">{end.number}</text></g>'
    )


def link(line: Link) -> str:
    points = " ".join(f"{x * _UNIT},{y * _UNIT}" for x, y in line.points)
    if line.kind == "connector":
        style = f'stroke="{_GOLD}" stroke-width="18" stroke-dasharray="1 38"'
    else:
        style = 'stroke="#7fb5a1" stroke-width="14"'
    return f'<polyline points="{points}" fill="none" stroke-linejoin="round" {style}/>'


def label(x: float, y: float, text: str) -> str:
    return (
        f'<text x="{x * _UNIT:.0f}" y="{y * _UNIT + 32:.0f}" font-size="92" font-weight="600">'
        f"{_as_text(text)}</text>"
    )


def marker(x: float, y: float) -> str:
    """The token that marks a train as open to all."""
    return (
        f'<circle cx="{x * _UNIT:.0f}" cy="{y * _UNIT:.0f}" r="46" fill="#e5484d" '
        f'stroke="{_CHALK}" stroke-width="12"/>'
    )


def _pips(number: int, left: int, top: int, upright: bool) -> str:
    if not number:
        return ""
    places = pip_places(number) if upright else [(y, 1 - x) for x, y in pip_places(number)]
    dots = "".join(f"M{left + 2 + x * 196:.0f} {top + 1 + y * 194:.0f}h.1" for x, y in places)
    size = 40 if number <= 9 else 33 if number <= 12 else 26
    return f'<path d="{dots}" stroke="{COLOURS[number]}" stroke-width="{size}"/>'


def _as_text(text: str) -> str:
    return escape(clip(text, _LONGEST_TEXT))
