"""A seat's legal moves, each with the ends that a tile may be dropped on to make it."""

from collections.abc import Hashable, Sequence

from doublenine import Move, View
from doublenine.rules.table import End
from doublenine.server.present.table import end_id, end_label
from doublenine.server.present.words import phrase
from doublenine.server.protocol.state import LegalMove, Placement


def legal_moves(view: View, names: Sequence[str], lang: str) -> list[LegalMove]:
    placements = view.placements()
    listed = []
    for move in view.legal_moves():
        same = _same_in_effect(view, move, placements)
        if same:
            end = end_label(same[0][1], names, lang)
            code = "onto" if move.joins == same[0][1].number else "onto_showing"
            label = phrase(f"server.move.{code}", lang, tile=move.tile, end=end, shows=move.shows)
            places = [Placement(end=end_id(end), move=str(named)) for named, end in same]
        elif move.tile:
            label = phrase("server.move.lead", lang, tile=move.tile)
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


def kind_of(move: Move) -> str:
    return "play" if move.tile else move.kind


def _same_in_effect(
    view: View, move: Move, placements: Sequence[tuple[Move, End]]
) -> list[tuple[Move, End]]:
    """The placements that this legal move stands for, its own first."""
    own = [
        (named, end)
        for named, end in placements
        if (named == move if move.named else (named.joins, named.shows) == (move.joins, move.shows))
    ]
    if not own:
        return []
    effect = _effect(view, *own[0])
    others = (each for each in placements if each != own[0] and each[0].tile == move.tile)
    return [own[0], *(each for each in others if _effect(view, *each) == effect)]


def _effect(view: View, move: Move, end: End) -> Hashable:
    if move.shows == end.number != move.joins:
        return None  # A matador that leaves an end as it was does so on whichever end.
    return move.joins, view.front.effect(view.table.places.index(end))
