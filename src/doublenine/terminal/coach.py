"""The coach's hint and tracker, as lines for a terminal."""

from collections.abc import Sequence
from itertools import pairwise

from doublenine.analysis.estimate import percent
from doublenine.bots.search.compiling import COMPILING, wait_until_ready
from doublenine.messages.escaping import safe
from doublenine.rules.move import Move
from doublenine.rules.position import Position
from doublenine.rules.view import View
from doublenine.terminal.table.front import Front


def wait_for_the_search(view: View, front: Front) -> None:
    wait_until_ready(view.rules, lambda: front.wait(view, str(COMPILING)))


def hint_lines(view: View, names: Sequence[str]) -> list[str]:
    from doublenine.analysis.hints import hint

    return [safe(line) for line in hint(view, names).lines()]


def tracker_lines(view: View, names: Sequence[str]) -> list[str]:
    from doublenine.analysis.tracker import track

    return [safe(line) for line in track(view).lines(names)]


def continuation_line(view: View, move: Move, names: Sequence[str]) -> list[str]:
    """Nothing, if the round ends with the move."""
    from doublenine.analysis.coach.continuation import continuation

    plies = continuation(Position.of(view), move)
    replies = [
        f"{names[before.after.turn]} {ply.move}"
        + (f" ({percent(ply.share)}%)" if ply.share else "")
        for before, ply in pairwise(plies)
    ]
    return [f"After {move}, play may go: {', '.join(replies)}."] if replies else []
