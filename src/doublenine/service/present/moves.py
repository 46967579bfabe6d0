"""A seat's legal moves, each with the ends that a tile may be dropped on to make it."""

from collections.abc import Sequence
from functools import lru_cache

from doublenine import Move, Tile, View
from doublenine.messages import render
from doublenine.rules.table import End
from doublenine.service.present.table import end_id, end_label
from doublenine.service.present.words import phrase
from doublenine.service.protocol.table import LegalMove, Placement

# By the rule of the lead, and whether its tile is a double.
_FORCED_LEADS = {
    ("highest", True): "lead_highest",
    ("lowest", True): "lead_lowest",
    ("highest", False): "lead_heaviest",
    ("lowest", False): "lead_lightest",
    ("double", True): "lead_double",
}


def legal_moves(view: View, names: Sequence[str], lang: str) -> list[LegalMove]:
    by_tile: dict[Tile | None, list[tuple[Move, End]]] = {}
    for named, end in view.placements():
        by_tile.setdefault(named.tile, []).append((named, end))
    listed = []
    for move in view.legal_moves():
        same = by_tile.get(move.tile, [])
        if len(same) > 1:
            effect = view.effect(move)
            same = [(named, end) for named, end in same if view.effect(named) == effect]
        if same:
            listed.append(_joining(move, tuple(same), end_label(same[0][1], names, lang), lang))
        elif move.tile:
            label = phrase(f"server.move.{_lead(view, move.tile)}", lang, tile=move.tile)
            listed.append(_listed(move, label, [Placement(end=None, move=str(move))]))
        else:
            listed.append(_listed(move, phrase(f"server.move.{move.kind}", lang), []))
    return listed


@lru_cache(maxsize=1 << 13)
def _joining(move: Move, same: tuple[tuple[Move, End], ...], onto: str, lang: str) -> LegalMove:
    code = "onto" if move.joins == same[0][1].number else "onto_showing"
    label = render(f"server.move.{code}", lang, tile=move.tile, end=onto, shows=move.shows)
    return _listed(
        move, label, [Placement(end=end_id(end), move=str(named)) for named, end in same]
    )


def _listed(move: Move, label: str, placements: list[Placement]) -> LegalMove:
    tile = str(move.tile) if move.tile else None
    return LegalMove(
        move=str(move), kind=kind_of(move), tile=tile, label=label, placements=placements
    )


def _lead(view: View, tile: Tile) -> str:
    """The words for a lead, which give the reason where the player has no choice."""
    return _FORCED_LEADS.get((view.rules.lead_rule(view.number), tile.is_double), "lead")


def kind_of(move: Move) -> str:
    return "play" if move.tile else move.kind
