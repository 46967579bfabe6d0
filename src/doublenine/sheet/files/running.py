"""Cells that hold the total so far: alone, or after the round's own score, as in "12/31"."""

from itertools import chain

from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.cells import DASHES, amount, is_hand, with_total
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.table import Row
from doublenine.sheet.sheet import Sheet

# Totals added in the head go down by mistake now and then, but not more often than this.
_STEPS_FOR_A_SLIP = 12


def steps(rounds: list[Row], columns: Columns) -> list[list[int | None]]:
    """How much each cell has grown since the player's last. A blank or a dash has no step."""
    so_far, grown = [0] * len(columns.players), []
    for row in rounds:
        totals = [None if cell in DASHES else amount(cell) for cell in columns.cells(row)]
        pairs = list(zip(totals, so_far, strict=True))
        grown.append([None if total is None else total - had for total, had in pairs])
        so_far = [had if total is None else total for total, had in pairs]
    return grown


def only_grows(sheet: Sheet, rounds: list[Row], columns: Columns) -> bool:
    """Whether the numbers rise as totals do, for longer than scores would by chance."""
    grown = steps(rounds, columns)[1:]
    known = [step for row in grown for step in row if step is not None]
    falls = sum(step < 0 and step != -sheet.rules.out_bonus for step in known)
    rises = sum(any(step and step > 0 for step in row) for row in grown)
    totals = (total for row in rounds[1:] for total in columns.amounts(row))
    carried = any(s == 0 and total for s, total in zip(chain(*grown), totals, strict=True))
    return falls <= len(known) // _STEPS_FOR_A_SLIP and rises > (not carried)


def by_round(sheet: Sheet, rounds: list[Row], columns: Columns) -> list[Row]:
    """The rows with each round's own score in place of the totals."""
    changed = []
    for row, grown in zip(rounds, steps(rounds, columns), strict=True):
        for name, step in zip(sheet.players, grown, strict=True):
            if step and step < 0 and step != -sheet.rules.out_bonus:
                place = row.place.words
                raise SheetError("sheet.file.total_falls", place=place, name=name, by=-step)
        pairs = zip(columns.cells(row), grown, strict=True)
        changed.append(columns.with_scores(row, [c if s is None else str(s) for c, s in pairs]))
    return changed


def parted(rounds: list[Row], columns: Columns) -> tuple[list[Row], list[tuple[Row, str]]] | None:
    """The rows with "12" for "12/31", and where those do not add up. None, if not so kept."""
    so_far = dict.fromkeys(columns.players, 0)
    changed, wrong, right, telling = [], [], 0, False
    for row in rounds:
        scores = []
        for name, cell in zip(columns.players, columns.cells(row), strict=True):
            pair = with_total(cell)
            score, total = pair or (amount(cell) or 0, so_far[name] + (amount(cell) or 0))
            if so_far[name] + score != total:
                wrong.append((row, name))
            elif pair:
                right, telling = right + 1, telling or score != total or not is_hand(cell)
            so_far[name] = total
            scores.append(str(score) if pair else cell)
        changed.append(columns.with_scores(row, scores))
    return (changed, wrong) if telling and right > 2 * len(wrong) else None
