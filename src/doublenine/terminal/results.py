"""The end of a round, with every hand and the arithmetic, and the score sheet."""

from rich.cells import cell_len
from rich.text import Text

from doublenine import pictures
from doublenine.rules.match import Match
from doublenine.rules.round import Round
from doublenine.rules.text import narration
from doublenine.terminal import words
from doublenine.terminal.display import Display, Line
from doublenine.terminal.paint import QUIET, fitted, painted, spread
from doublenine.terminal.words import Names

_NAME = 14
_FIGURES = "{:>6}{:>8}{:>7}"


def round_result(round_: Round, names: Names, display: Display) -> list[Line]:
    told: list[Line] = [words.sentence(line) for line in narration.ending(round_, names)]
    if display.plain:
        return [*hands_in_words(round_, names), *told, words.score(round_.view(None), names)]
    return [*hands(round_, names, display), "", *told]


def hands_in_words(round_: Round, names: Names) -> list[str]:
    return [
        f"{name} holds {words.listed(hand)}: {words.counted(pips, 'pip')}."
        if hand
        else f"{name} holds no tiles."
        for name, hand, pips in zip(names, round_.hands, round_.result.pips, strict=True)
    ]


def hands(round_: Round, names: Names, display: Display) -> list[Text]:
    """A row for each seat: its tiles, their pips, the round's points and the running total."""
    result, heads = round_.result, _FIGURES.format("pips", "points", "total")
    name_width = min(max(map(cell_len, names)), _NAME) + 2
    width = min(display.width, 100) - 2
    room = max(width - name_width - len(heads), 8)
    rows = [spread(Text(), Text(heads, QUIET), width)]
    for seat, hand in enumerate(round_.hands):
        style = "bold" if seat in result.winners else ""
        tiles = painted(pictures.draw_hand(hand, width=room, height=1, ascii=display.ascii))
        first, *more = tiles or [Text("out", QUIET)]
        name = fitted(fitted(Text(names[seat], style), name_width - 2), name_width)
        # A penalty is no gain, so it gets no plus.
        gained = result.points[seat] > 0 and not round_.rules.lowest_wins
        points = "+" * gained + str(result.points[seat])
        figures = _FIGURES.format(result.pips[seat], points, round_.totals[seat])
        rows.append(spread(Text.assemble(name, first), Text(figures, style), width))
        rows += [Text.assemble(" " * name_width, row) for row in more]
    return rows


def verdict(match: Match, names: Names) -> list[str]:
    """Who won the match, if anybody has."""
    return [f"{narration.match_won(match.winners, names)}."] if match.is_over else []


def score_sheet(match: Match, names: Names, display: Display) -> list[Line]:
    """Each round's points by side, and the totals."""
    sides = match.rules.sides
    rounds = [r for r in match.rounds if r.is_over or any(r.result.points)]
    if display.plain:
        lines: list[Line] = [
            f"Round {round_.number + 1}: "
            + ", ".join(f"{words.side(s, names)} {round_.result.points[s[0]]}" for s in sides)
            + "."
            for round_ in rounds
        ]
        return [*lines, words.score(match.round.view(None), names)]
    heads = [words.side(side, names) for side in sides]
    widest = max((display.width - 6) // len(sides), 6)
    widths = [min(max(cell_len(head) + 2, 6), widest) for head in heads]

    def row(label: object, cells: list[str], style: str = "") -> Text:
        line = Text(f"{label:>5}", style)
        for cell, width in zip(cells, widths, strict=True):
            line += spread(Text(), fitted(Text(cell), min(cell_len(cell), width - 1)), width)
        return line

    return [
        row("Round", heads, "bold"),
        *(row(r.number + 1, [str(r.result.points[s[0]] or "-") for s in sides]) for r in rounds),
        Text(("-" if display.ascii else "─") * (5 + sum(widths)), QUIET),
        row("Total", [str(match.totals[side[0]]) for side in sides], "bold"),
    ]
