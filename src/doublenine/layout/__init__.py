"""Where each played tile lies: the one geometry behind the terminal, SVG and the browser."""

from doublenine.layout.laying_out import lay_out
from doublenine.layout.shapes import Box, Lane, Layout, Link, Placed, Spot

__all__ = ["Box", "Lane", "Layout", "Link", "Placed", "Spot", "lay_out"]
