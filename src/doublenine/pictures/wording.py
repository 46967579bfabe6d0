"""The few words that pictures need."""

from collections.abc import Sequence

from doublenine.layout import Lane
from doublenine.messages import render
from doublenine.rules.errors import require
from doublenine.rules.position import Position
from doublenine.rules.round import Round
from doublenine.rules.view import View


def owner(lane: Lane, names: Sequence[str] | None, language: str = "en") -> str:
    """Whose train a lane is."""
    if lane.train is None:
        return render("pictures.mexican", language)
    return names[lane.train] if names else render("pictures.seat", language, seat=lane.train)


def description(view: View, language: str = "en") -> str:
    """The table in a sentence, for those who cannot see the picture."""
    require("view", view, View, Round, Position)
    if not view.table.tiles:
        return render("pictures.empty", language)
    tiles = tuple(laid.tile for laid in view.table.tiles)
    if not view.ends:
        return render("pictures.closed_table", language, tiles=tiles)
    return render("pictures.table", language, tiles=tiles, ends=view.ends)
