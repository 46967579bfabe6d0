"""A seat's legal moves, each with the ends that a tile may be dropped on to make it."""

from collections.abc import Hashable, Sequence

from doublenine import Move, Tile, View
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
    placements: dict[Hashable, list[tuple[Move, End]]] = {}
    for named, end in view.placements():
        placements.setdefault(view.effect(named), []).append((named, end))
    listed = []
    for move in view.legal_moves():
        same = placements.get(view.effect(move))
        if same:
            onto = end_label(same[0][1], names, lang)
            code = "onto" if move.joins == same[0][1].number else "onto_showing"
            label = phrase(f"server.move.{code}", lang, tile=move.tile, end=onto, shows=move.shows)
            places = [Placement(end=end_id(end), move=str(named)) for named, end in same]
        elif move.tile:
            label = phrase(f"server.move.{_lead(view, move.tile)}", lang, tile=move.tile)
            places = [Placement(end=None, move=str(move))]
        else:
            label, places = phrase(f"server.move.{move.kind}", lang), []
        listed.append(
            LegalMove(
                move=str(move),
                kind=kind_of(move),
                tile=str(move.tile) if move.tile else None,
                label=label,
                placements=places,
            )
        )
    return listed


def _lead(view: View, tile: Tile) -> str:
    """The words for a lead, which give the reason where the player has no choice."""
    return _FORCED_LEADS.get((view.rules.lead_rule(view.number), tile.is_double), "lead")


def kind_of(move: Move) -> str:
    return "play" if move.tile else move.kind
