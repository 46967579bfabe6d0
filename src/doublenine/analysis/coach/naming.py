"""What to call a move, and the seats of a position, which has no names."""

from collections.abc import Sequence

from doublenine.messages import Message, render
from doublenine.rules.move import MEXICAN, Move
from doublenine.rules.position import Position
from doublenine.rules.ruleset import Rules
from doublenine.rules.view import View


def seat_names(position: Position, lang: str = "en") -> tuple[str, ...]:
    return names_from(position.rules, position.seat or 0, lang)


def names_from(rules: Rules, own: int, lang: str) -> tuple[str, ...]:
    """The others are counted from one's `own` seat, in order of play."""

    def name(seat: int) -> str:
        if seat in rules.side_of(own):
            return render("study.you" if seat == own else "study.partner", lang)
        if rules.players == 2:
            return render("study.opponent", lang)
        return render("study.player", lang, number=(seat - own) % rules.players + 1)

    return tuple(map(name, range(rules.players)))


def move_name(view: View, move: Move, names: Sequence[str]) -> Message:
    """A legal move by its tile, and by its end too if the tile could have gone elsewhere."""
    if move.tile is None:
        return Message(f"coach.move.{move.kind}")
    others = [m for m in view.legal_moves() if m.tile is move.tile and m is not move]
    ends = {view.effect(named): end for named, end in reversed(view.placements())}
    end = ends.get(view.effect(move))
    if not others or end is None:
        return Message("coach.move.tile", tile=move.tile)
    if end.train is None:
        name = Message("coach.move.on_end", tile=move.tile, number=end.number, end=end.tile)
    elif end.train in (view.turn, MEXICAN):
        whose = "mexican" if end.train == MEXICAN else "own"
        name = Message(f"coach.move.{whose}_train", tile=move.tile)
    else:
        name = Message("coach.move.others_train", tile=move.tile, name=names[int(end.train)])
    turns_either_way = any(ends.get(view.effect(other)) == end for other in others)
    return Message("coach.move.leaving", move=name, number=move.shows) if turns_either_way else name
