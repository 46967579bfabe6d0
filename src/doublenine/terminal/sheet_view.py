"""A score sheet and the history of many, as lines of plain text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple
from itertools import permutations

from rich.cells import cell_len

from doublenine.messages.escaping import safe
from doublenine.sheet import summaries
from doublenine.sheet.doubts import pips_count, usual_in_play
from doublenine.sheet.history import Career, careers
from doublenine.sheet.sheet import Sheet

_BAR = 30


def heading(sheet: Sheet) -> str:
    return f"{sheet.rules.policies.title}. {summaries.goal(sheet)}."


def ways_to_write(sheet: Sheet) -> list[str]:
    rules, name = sheet.rules, safe(sheet.players[0])
    hands = " ".join(("0", "12+7+3", "9-8+3-2", "14")[: len(sheet.players)])
    ways = {hands: "what each has left: a number, a sum or tiles; 0 is out"}
    if not rules.lowest_wins and pips_count(rules):
        ways[f"{name} 35"] = "the winner and the pips won; or tie"
    elif not rules.lowest_wins:
        ways[name] = "the winner of the round; or tie"
    if usual := usual_in_play(rules):
        bonuses = (f"{b.label} {getattr(rules, b.name)}".lower() for b in rules.bonuses)
        ways[f"{name} +{usual[0]}"] = "; ".join(bonuses) or "points scored during play"
    ways["bonus, penalty"] = f"with a name, the points and any note: penalty {name} 10 misdeal"
    if not rules.partners:
        ways["arrive, sit, leave"] = "with a name: come late, sit this round out, or go home"
    ways["fix 2, delete 2, undo"] = "change an earlier round"
    ways["end, last, play on"] = "end the match now or after this round, or take that back"
    ways["sheet, export FILE"] = "show it all, or save a copy as CSV"
    ways["target N, quit"] = "change the target, or stop"
    ways["again, again A, B"] = "start a rematch, with the same or other players"
    return [f"  {typed:<22} {meaning}" for typed, meaning in ways.items()]


def whole(sheet: Sheet) -> Iterator[str]:
    yield heading(sheet)
    for number in range(len(sheet.rounds)):
        yield account(sheet, number)
    yield ""
    rows: list[Sequence[object]] = [["Round", *map(safe, sheet.side_names)]]
    for number, scored in enumerate(sheet.rounds, 1):
        points = ((scored.points[c], c in scored.entry.away) for c, *_ in sheet.sides)
        rows.append([number, *("-" if is_away and not won else won for won, is_away in points)])
    yield from _table([*rows, ["Total", *(sheet.totals[side[0]] for side in sheet.sides)]])
    yield ""
    yield from race(sheet)
    yield outlook(sheet)


def account(sheet: Sheet, number: int) -> str:
    told = summaries.account(sheet, sheet.rounds[number]) or ("Not finished",)
    return safe(f"Round {number + 1}: " + " ".join(f"{sentence}." for sentence in told))


def outlook(sheet: Sheet) -> str:
    lead_in = "" if sheet.winners else f"Round {sheet.current + 1}: "
    return safe(f"{lead_in}{summaries.outlook(sheet)}.")


def race(sheet: Sheet) -> Iterator[str]:
    """A bar for each side, on a track that ends at the target."""
    target = sheet.rules.target
    finish = max(*sheet.totals, target or 1)
    names = [safe(name) for name in sheet.side_names]
    width = max(map(cell_len, names))
    for name, side in zip(names, sheet.sides, strict=True):
        total = sheet.totals[side[0]]
        bar = ("#" * (total * _BAR // finish)).ljust(_BAR, "." if target else " ")
        bar = "has left" if side[0] in sheet.gone else bar
        yield f"  {name}{' ' * (width - cell_len(name))} {total:>5}  {bar}".rstrip()


def history(sheets: Iterable[Sheet]) -> Iterator[str]:
    players, pairs = careers(sheets)
    if not players and not pairs:
        yield "No finished match is saved yet."
    for title, listed in (("Player", players), ("Pair", pairs)):
        if listed:
            headings = [title, "Matches", "Wins", "Shut-outs", "Shut out", "Average place"]
            for table in ([headings, *map(_career, listed)], _games(listed), _head_to_head(listed)):
                yield from _table(list(table))
                yield ""


def _name(career: Career) -> str:
    return safe(" & ".join(career.names))


def _career(c: Career) -> Sequence[object]:
    return [_name(c), c.played, c.wins, c.shut_outs, c.times_shut_out, f"{c.average_place:.1f}"]


def _games(listed: Sequence[Career]) -> Iterator[Sequence[object]]:
    places = range(1, max(max(career.places) for career in listed) + 1)
    yield ["", *(f"Place {place}" for place in places), "Average score"]
    for career in listed:
        for game in career.games.values():
            taken = (game.places[place] for place in places)
            yield [f"{_name(career)}, {game.title}", *taken, f"{game.average_score:.1f}"]


def _head_to_head(listed: Sequence[Career]) -> Iterator[Sequence[object]]:
    yield ["", "Ahead", "Behind", "Own points", "Theirs"]
    for career, other in permutations(listed, 2):
        if met := career.against.get(other.key):
            yield [f"{_name(career)} against {_name(other)}", *astuple(met)]


def _table(rows: Sequence[Sequence[object]]) -> Iterator[str]:
    widths = [max(cell_len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [
            " " * (width - cell_len(str(cell))) for cell, width in zip(row, widths, strict=True)
        ]
        rest = (f"{gap}{cell}" for gap, cell in zip(gaps[1:], row[1:], strict=True))
        yield "  ".join([f"{row[0]}{gaps[0]}", *rest])
