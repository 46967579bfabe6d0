"""Cells that hold the total so far: alone, or after the round's own score, as in "12/31"."""

from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.cells import DASHES, amount, is_hand, read_hand, with_total
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.table import Row
from doublenine.sheet.sheet import Sheet

# Totals added in the head go down by mistake now and then, but not more often than this.
_STEPS_FOR_A_SLIP = 12


def steps(rounds: list[Row], columns: Columns) -> list[list[int | None]]:
    """How much each cell has grown since the player's last. A blank or a dash has no step."""
    so_far = [0] * len(columns.players)
    grown = []
    for row in rounds:
        totals = [None if cell in DASHES else amount(cell) for cell in columns.cells(row)]
        pairs = list(zip(totals, so_far, strict=True))
        grown.append([None if total is None else total - had for total, had in pairs])
        so_far = [had if total is None else total for total, had in pairs]
    return grown


def only_grows(sheet: Sheet, rounds: list[Row], columns: Columns) -> bool:
    """Whether the numbers rise as totals do, for longer than scores would by chance."""
    grown = steps(rounds, columns)
    known = [step for row in grown[1:] for step in row if step is not None]
    falls = sum(step < 0 and step != -sheet.rules.out_bonus for step in known)
    rises = sum(any(step and step > 0 for step in row) for row in grown[1:])
    if falls > len(known) // _STEPS_FOR_A_SLIP or not rises:
        return False
    carried = any(
        step == 0 and total
        for row, own in zip(rounds, grown, strict=True)
        for step, total in zip(own, columns.amounts(row), strict=True)
    )
    return rises > 1 or carried


def by_round(sheet: Sheet, rounds: list[Row], columns: Columns) -> list[Row]:
    """The rows with each round's own score in place of the totals."""
    changed = []
    for row, grown in zip(rounds, steps(rounds, columns), strict=True):
        for name, step in zip(sheet.players, grown, strict=True):
            if step and step < 0 and step != -sheet.rules.out_bonus:
                raise SheetError("sheet.file.total_falls", place=row.place, name=name, by=-step)
        pairs = zip(columns.cells(row), grown, strict=True)
        scores = [cell if step is None else str(step) for cell, step in pairs]
        changed.append(columns.with_scores(row, scores))
    return changed


def slips(rounds: list[Row], columns: Columns) -> list[tuple[Row, str]] | None:
    """Where cells such as "12/31" do not add up, by row and name. None if they are not so kept."""
    so_far = dict.fromkeys(columns.players, 0)
    wrong, right, telling = [], 0, False
    for row in rounds:
        for name, cell in zip(columns.players, columns.cells(row), strict=True):
            pair = with_total(cell)
            if pair is None:
                so_far[name] += amount(cell) or 0
                continue
            score, total = pair
            if so_far[name] + score == total:
                right, telling = right + 1, telling or score != total or not is_hand(cell)
            else:
                wrong.append((row, name))
            so_far[name] = total
    return wrong if telling and right > 2 * len(wrong) else None


def could_be_tiles(sheet: Sheet, rounds: list[Row], columns: Columns) -> bool:
    cells = (cell for row in rounds for cell in columns.cells(row) if with_total(cell))
    top = sheet.rules.set
    return all(is_hand(c) and all(t.high <= top for t in read_hand(c).tiles) for c in cells)


def without_totals(rounds: list[Row], columns: Columns) -> list[Row]:
    """The rows with "12" in place of "12/31"."""

    def score(cell: str) -> str:
        return str(pair[0]) if (pair := with_total(cell)) else cell

    return [columns.with_scores(row, list(map(score, columns.cells(row)))) for row in rounds]
