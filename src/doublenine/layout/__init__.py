"""Where each played tile lies: the one geometry behind the terminal, SVG and the browser."""

from doublenine.layout.shapes import Box, Lane, Layout, Link, Placed, Spot
from doublenine.layout.tables import lay_out

__all__ = ["Box", "Lane", "Layout", "Link", "Placed", "Spot", "lay_out"]
