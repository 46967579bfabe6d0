"""The coach's hint and tracker, as lines for a terminal."""

from collections.abc import Sequence

from doublenine.rules.view import View
from doublenine.terminal.text import safe


def hint_lines(view: View, names: Sequence[str]) -> list[str]:
    from doublenine.analysis.hints import hint

    return [safe(line) for line in hint(view, names).lines()]


def tracker_lines(view: View, names: Sequence[str]) -> list[str]:
    from doublenine.analysis.tracker import track

    return [safe(line) for line in track(view).lines(names)]
