"""A table, a hand or the whole set, as text and as SVG."""

from doublenine.pictures.drawing import Drawing
from doublenine.pictures.hands import draw_hand, draw_set
from doublenine.pictures.pips import COLOURS, pip_places
from doublenine.pictures.svg_pictures import hand_svg, set_svg, svg
from doublenine.pictures.text_table import draw_table, text
from doublenine.pictures.wording import description

__all__ = [
    "COLOURS",
    "Drawing",
    "description",
    "draw_hand",
    "draw_set",
    "draw_table",
    "hand_svg",
    "pip_places",
    "set_svg",
    "svg",
    "text",
]
