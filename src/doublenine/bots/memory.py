"""The middle levels are set apart by what they remember, so that they err as people do."""

from dataclasses import replace

from doublenine.rules.events import Start
from doublenine.rules.move import DRAW
from doublenine.rules.view import View


def remembering(view: View, laps: int) -> View:
    """The view of a player who recalls who was stuck in the last few `laps`, and nothing else.

    The table is still there to see, but not who laid what, or what they chose not to.
    """
    players = view.rules.players
    lacks, turns, mover = [0] * players, 0, view.turn
    has_drawn = set()
    for event in reversed(view.history):
        turns, mover = turns + (event.seat != mover), event.seat
        if turns > laps * players:
            break
        # What a seat lacked says nothing of a tile that it has drawn since.
        if event.move is DRAW:
            has_drawn.add(event.seat)
        elif event.seat not in has_drawn:
            lacks[event.seat] |= event.lacked
    start = Start(view.table, view.front, view.phase, view.turn, view.counts, tuple(lacks))
    return replace(view, start=start, history=())
