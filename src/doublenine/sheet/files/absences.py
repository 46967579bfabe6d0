"""Empty cells and dashes, which people write both for going out and for not being there.

This only says who was away. The sheet itself scores that, as it does when it is kept live.
"""

from dataclasses import replace

from doublenine.messages import Message
from doublenine.sheet.entry import Adjustment
from doublenine.sheet.files.cells import DASHES, absence, amount
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.table import Row
from doublenine.sheet.files.words import word
from doublenine.sheet.hand import LARGEST_NUMBER
from doublenine.sheet.sheet import Sheet

_GAPS = ("", "x", "X", *DASHES)
_MOST_NAMED = 6

# The scores of each round that has any, by its number.
Written = dict[int, list[str]]


def without_gaps(sheet: Sheet, rounds: list[Row], columns: Columns, inquiry: Inquiry) -> list[Row]:
    """The rows with 0 in each gap, or the word for sitting out or for being gone."""
    # A round that is written as one number, or as tiles, has its gaps by right.
    written = {
        number: cells
        for number, row in enumerate(rounds)
        if any(cells := columns.cells(row)) and not any(columns.cells(row, "tiles"))
    }
    filled = {number: list(cells) for number, cells in written.items()}
    may_miss = len(sheet.players) > 2 and not sheet.rules.partners
    for column, name in enumerate(sheet.players):
        gaps = _gaps(written, column, may_miss)
        if doubtful := [number for number, kind in gaps.items() if kind is None]:
            key, said = f"gap:{column + 1}", {"name": name, "rounds": _rounds(doubtful)}
            settle = inquiry.choose if may_miss else inquiry.ask
            taken = settle("gap", ("away", "out")[not may_miss :], key, **said)
            gaps |= dict.fromkeys(doubtful, taken)
        if away := [number for number, kind in gaps.items() if kind == "away"]:
            inquiry.note("away", name=name, rounds=_rounds(away))
        there = written.keys() - away
        first, last = min(there, default=0), max(there, default=0)
        for number, kind in gaps.items():
            missed = "absent" if first < number < last else "gone"
            missed = absence(written[number][column]) or missed
            filled[number][column] = word(missed, "en") if kind == "away" else "0"
    return [columns.with_scores(r, filled[n]) if n in filled else r for n, r in enumerate(rounds)]


def with_their_cost(sheet: Sheet, inquiry: Inquiry) -> Sheet:
    """A sheet charges for a missed round and a late start, but people on paper may not have."""
    charged = [n for n, scored in enumerate(sheet.rounds) if scored.entry.absent and scored.forfeit]
    for number in charged[:1]:
        name = sheet.players[sheet.entries[number].absent[0]]
        if inquiry.choose("sat_out", ("worst", "nothing"), name=name, round=number + 1) != "worst":
            entries = list(sheet.entries)
            for each in charged:
                entry, forfeit = entries[each], min(sheet.rounds[each].forfeit, LARGEST_NUMBER)
                back = (Adjustment(column, -forfeit) for column in entry.absent)
                entries[each] = replace(entry, adjustments=(*back, *entry.adjustments))
            sheet = replace(sheet, entries=tuple(entries))
    started = {made.column for entry in sheet.entries for made in entry.adjustments if made.start}
    for came, entry in enumerate(sheet.entries[: len(sheet.rounds)]):
        for column in sorted(set(sheet.entries[0].gone) - set(entry.gone) - started):
            started.add(column)
            worst, key = sheet.spliced(came, ()).worst_total, f"start:{column + 1}"
            said = {"name": sheet.players[column], "points": worst, "round": came + 1}
            if worst and inquiry.choose("start", ("worst", "nothing"), key, **said) == "worst":
                made = (Adjustment(column, worst, start=True), *sheet.entries[came].adjustments)
                later = sheet.entries[came + 1 :]
                sheet = sheet.spliced(came, (replace(entry, adjustments=made), *later))
    return sheet


def _gaps(written: Written, column: int, may_miss: bool) -> dict[int, str | None]:
    """Whether each of one player's gaps means "out" or "away", by round. None, if either may."""
    own = {number: cells[column] for number, cells in written.items()}
    gaps = [number for number, cell in own.items() if cell in _GAPS or absence(cell)]
    played = own.keys() - gaps
    first, last = min(played, default=max(gaps, default=0) + 1), max(played, default=-1)
    found = {n: _by_its_row(written[n], column, may_miss, not first < n < last) for n in gaps}
    # Accounting formats show every 0 as a dash.
    has_zeros = gaps and any(_is_out(cell) for cells in written.values() for cell in cells)
    edges = [[n for n in gaps if n < first], [n for n in gaps if n > last]]
    for run in (*edges, [n for n in gaps if first < n < last]) if may_miss else ():
        at_an_edge = run in edges
        left = at_an_edge and any(absence(own[number]) == "gone" for number in run)
        # A blocked round has no 0 either, so a gap among others that mean "away" is in doubt.
        missed = at_an_edge and any(found[number] == "away" for number in run)
        odd_dashes = has_zeros or (at_an_edge and len(run) > 1)
        for number in run:
            if left:
                found[number] = "away"
            elif found[number] == "out" and (missed or (own[number] in DASHES and odd_dashes)):
                found[number] = None
    return found


def _by_its_row(cells: list[str], column: int, may_miss: bool, at_an_edge: bool) -> str | None:
    is_dash = cells[column] in DASHES
    if absence(cells[column]):
        return "away"
    if is_dash and not may_miss:
        return "out"
    if any(map(_is_out, cells)):
        return "away" if may_miss and (at_an_edge or is_dash) else None
    return "out" if sum(cell in _GAPS for cell in cells) == 1 else None


def _is_out(cell: str) -> bool:
    return cell not in _GAPS and (value := amount(cell)) is not None and value <= 0


def _rounds(numbers: list[int]) -> Message:
    shown = tuple(number + 1 for number in numbers[:_MOST_NAMED])
    code = "many_rounds" if len(numbers) > _MOST_NAMED else "rounds"
    return Message(f"sheet.file.{code}", numbers=shown, count=len(shown))
