"""A score sheet and the history of many, as lines of plain text."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len

from doublenine.sheet import telling
from doublenine.sheet.history import careers
from doublenine.sheet.sheet import Sheet
from doublenine.terminal.text import safe

_BAR = 30


def heading(sheet: Sheet) -> str:
    return f"{sheet.rules.policies.title}. {telling.goal(sheet)}."


def whole(sheet: Sheet) -> Iterator[str]:
    yield heading(sheet)
    for number in range(len(sheet.rounds)):
        yield account(sheet, number)
    yield ""
    rows: list[Sequence[object]] = [["Round", *map(safe, sheet.side_names)]]
    for number, scored in enumerate(sheet.rounds, 1):
        rows.append([number, *(scored.points[side[0]] for side in sheet.sides)])
    yield from _table([*rows, ["Total", *(sheet.totals[side[0]] for side in sheet.sides)]])
    yield ""
    yield from race(sheet)
    yield outlook(sheet)


def account(sheet: Sheet, number: int) -> str:
    told = telling.account(sheet, sheet.rounds[number]) or ("Not finished",)
    return safe(f"Round {number + 1}: " + " ".join(f"{sentence}." for sentence in told))


def outlook(sheet: Sheet) -> str:
    lead_in = "" if sheet.winners else f"Round {sheet.current + 1}: "
    return safe(f"{lead_in}{telling.outlook(sheet)}.")


def race(sheet: Sheet) -> Iterator[str]:
    """A bar for each side, on a track that ends at the target."""
    target = sheet.rules.target
    finish = max(*sheet.totals, target or 1)
    names = [safe(name) for name in sheet.side_names]
    width = max(map(cell_len, names))
    for name, side in zip(names, sheet.sides, strict=True):
        total = sheet.totals[side[0]]
        bar = ("#" * (total * _BAR // finish)).ljust(_BAR, "." if target else " ")
        yield f"  {name}{' ' * (width - cell_len(name))} {total:>5}  {bar}".rstrip()


def history(sheets: Iterable[Sheet]) -> Iterator[str]:
    players, pairs = careers(sheets)
    if not players and not pairs:
        yield "No finished match is saved yet."
    for title, listed in (("Player", players), ("Pair", pairs)):
        if listed:
            rows = [
                [safe(" & ".join(c.names)), c.played, c.wins, c.shut_outs, c.times_shut_out]
                for c in listed
            ]
            yield from _table([[title, "Matches", "Wins", "Shut-outs", "Shut out"], *rows])
            yield ""


def _table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    widths = [max(cell_len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [
            " " * (width - cell_len(str(cell))) for cell, width in zip(row, widths, strict=True)
        ]
        rest = (f"{gap}{cell}" for gap, cell in zip(gaps[1:], row[1:], strict=True))
        yield "  ".join([f"{row[0]}{gaps[0]}", *rest])
