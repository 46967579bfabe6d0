"""Whether a table's cells hold the pips left, the points won, or the totals so far."""

from itertools import chain
from math import gcd
from typing import NamedTuple

from doublenine.messages import Message
from doublenine.sheet.errors import SheetError
from doublenine.sheet.files.cells import DASHES, amount, is_hand, read_hand, with_total
from doublenine.sheet.files.columns import SCORE, Columns
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.table import Row
from doublenine.sheet.files.words import meaning
from doublenine.sheet.sheet import Sheet

CELLS = ("pips", "points", "running")
# Totals added in the head go down by mistake now and then, but not more often than this.
_STEPS_FOR_A_SLIP = 12


class Scores(NamedTuple):
    """What the file's `cells` hold, and its `rounds` as pips left or, if `are_points`, points."""

    cells: str
    rounds: list[Row]
    are_points: bool


def scores_of(sheet: Sheet, rounds: list[Row], columns: Columns, inquiry: Inquiry) -> Scores:
    cells = told if (told := inquiry.answers.get("cells", "")) in CELLS else ""
    if parted := _parted(rounds, columns):
        pairs = ((cell, with_total(cell)) for row in rounds for cell in columns.cells(row))
        tiles = all(is_hand(cell) and max(pair) <= sheet.rules.set for cell, pair in pairs if pair)
        if tiles and columns.headed != "pips":
            cells = cells or inquiry.choose("slash", _named("running", "pips"), "cells")
        if not tiles or cells in ("running", "points"):
            rounds, slips = parted
            for row, name in slips[:1]:
                inquiry.note("total_slips", place=row.place.words, name=name)
            by_rules = cells != "pips" and _add_up_as_points(sheet, rounds, columns)
            return Scores(cells or "running", rounds, cells == "points" or by_rules)
    if not cells:
        allowed = _allowed(sheet, rounds, columns, inquiry)
        kinds = tuple(Message(f"sheet.file.could_be.{kind}") for kind in allowed)
        cells = inquiry.choose("cells", _named(*allowed), kinds=kinds)
    if cells != "running":
        return Scores(cells, rounds, cells == "points")
    rounds = _by_round(sheet, rounds, columns)
    return Scores(cells, rounds, _add_up_as_points(sheet, rounds, columns))


def ask_for_points(sheet: Sheet, inquiry: Inquiry, *options: str) -> str:
    """Pips cannot decide a game with points during play."""
    game, name = sheet.rules.policies.title, sheet.players[0]
    return inquiry.ask("in_play", _named("points", *options), "cells", game=game, name=name)


def _allowed(sheet: Sheet, rounds: list[Row], columns: Columns, inquiry: Inquiry) -> list[str]:
    """All that the headings, the rules and the look of the numbers allow."""
    rules, headed = sheet.rules, columns.headed
    if headed == "pips" or not rounds or not columns.has(SCORE) or _show_pips(rounds, columns):
        return ["pips"]
    grows = only_grows(sheet, rounds, columns)
    if headed == "running" and (grows or len(rounds) < 3):
        return ["running"]
    totals = ["running"] * grows
    one_side = not rules.lowest_wins and _one_side_scores(sheet, rounds, columns)
    scores = [cell for row in rounds for cell in columns.cells(row) if cell.strip("0")]
    signed = one_side and all(cell[0] == "+" for cell in scores if cell not in DASHES)
    if signed or (headed and one_side):
        return ["points"]
    if headed and (rules.lowest_wins or rules.count or sheet.by_teams):
        return ["points", *totals]
    if columns.has("in_play"):
        return ["pips", *totals]
    if rules.count:
        step = gcd(*rules.count.usual)
        values = [value for row in rounds for value in columns.amounts(row) if value]
        in_steps = step > 2 and len(values) > 2 and not any(value % step for value in values)
        return ["points", *totals] if in_steps else [ask_for_points(sheet, inquiry, "running")]
    unreadable = sum(not _may_be_pips(sheet, row, columns) for row in rounds)
    by_turns = all(sum(map(bool, steps)) < 2 for steps in _steps(rounds, columns))
    refuted = unreadable > 1 if one_side else unreadable and grows and by_turns and len(rounds) > 2
    return ["pips"] * (not refuted) + ["points"] * one_side + totals


def _show_pips(rounds: list[Row], columns: Columns) -> bool:
    """Tiles, or a word of who went out, are written only where hands are counted."""
    cells = (cell for row in rounds for cell in columns.cells(row))
    tiles = (meaning(cell) == "out" or (is_hand(cell) and read_hand(cell).tiles) for cell in cells)
    return columns.has("out") or any(tiles)


def _add_up_as_points(sheet: Sheet, rounds: list[Row], columns: Columns) -> bool:
    """A total so far is the score, except on a sheet that adds up each player's own pips."""
    if sheet.rules.lowest_wins or sheet.rules.count or sheet.by_teams:
        return True
    scored = (row for row in rounds if any(columns.amounts(row)))
    as_pips = all(_may_be_pips(sheet, row, columns) for row in scored)
    return not as_pips or _one_side_scores(sheet, rounds, columns)


def _one_side_scores(sheet: Sheet, rounds: list[Row], columns: Columns) -> bool:
    sides = len(sheet.sides)
    scorers = ({at % sides for at, n in enumerate(columns.amounts(row)) if n} for row in rounds)
    return max(map(len, scorers), default=0) == 1


def _may_be_pips(sheet: Sheet, row: Row, columns: Columns) -> bool:
    """One player goes out at most, and a pair's total decides a round only if it is 0."""
    cells, amounts = columns.cells(row), columns.amounts(row)
    pairs = zip(cells, amounts, strict=True)
    zeros = sum(value == 0 and cell not in DASHES for cell, value in pairs)
    if columns.has("winner"):
        return True
    if sheet.by_teams:
        return sum(map(bool, amounts)) == 1
    if sheet.rules.lowest_wins:
        return zeros < 3
    return zeros < 2 and (sum(map(bool, amounts)) + zeros > 1 or len(cells) == 2)


def _named(*kinds: str) -> dict[str, Message]:
    return {kind: Message(f"sheet.file.cells.{kind}") for kind in kinds}


def _steps(rounds: list[Row], columns: Columns) -> list[list[int | None]]:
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
    grown = _steps(rounds, columns)[1:]
    known = [step for row in grown for step in row if step is not None]
    falls = sum(step < 0 and step != -sheet.rules.out_bonus for step in known)
    rises = sum(any(step and step > 0 for step in row) for row in grown)
    totals = (total for row in rounds[1:] for total in columns.amounts(row))
    carried = any(s == 0 and total for s, total in zip(chain(*grown), totals, strict=True))
    return falls <= len(known) // _STEPS_FOR_A_SLIP and rises > (not carried)


def _by_round(sheet: Sheet, rounds: list[Row], columns: Columns) -> list[Row]:
    """The rows with each round's own score in place of the totals."""
    changed = []
    for row, grown in zip(rounds, _steps(rounds, columns), strict=True):
        for name, step in zip(sheet.players, grown, strict=True):
            if step and step < 0 and step != -sheet.rules.out_bonus:
                place = row.place.words
                raise SheetError("sheet.file.total_falls", place=place, name=name, by=-step)
        pairs = zip(columns.cells(row), grown, strict=True)
        changed.append(columns.with_scores(row, [c if s is None else str(s) for c, s in pairs]))
    return changed


def _parted(rounds: list[Row], columns: Columns) -> tuple[list[Row], list[tuple[Row, str]]] | None:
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
