"""Whether a table's cells hold the pips left, the points won, or the totals so far."""

from math import gcd
from typing import Any, Literal, NamedTuple, cast, get_args

from doublenine.messages import Message
from doublenine.sheet.files import running
from doublenine.sheet.files.cells import DASHES, is_hand, read_hand
from doublenine.sheet.files.columns import SCORE, Columns
from doublenine.sheet.files.inquiry import Inquiry
from doublenine.sheet.files.sums import column_sums, is_impossible
from doublenine.sheet.files.table import Row
from doublenine.sheet.files.totals import Rows
from doublenine.sheet.files.words import meaning
from doublenine.sheet.sheet import Sheet

Cells = Literal["pips", "points", "running"]
CELLS: tuple[Cells, ...] = get_args(Cells)


class Scores(NamedTuple):
    """What the file's `cells` hold, and its `rounds` as pips left or, if `are_points`, points."""

    cells: Cells
    rounds: list[Row]
    are_points: bool


def scores_of(sheet: Sheet, rows: Rows, columns: Columns, inquiry: Inquiry) -> Scores:
    rounds, told = rows.rounds, inquiry.answers.get("cells")
    cells = told if told in CELLS else None
    if (slips := running.slips(rounds, columns)) is not None:
        tiles = running.could_be_tiles(sheet, rounds, columns)
        if tiles and columns.headed != "pips":
            cells = cells or _ask(inquiry, "slash", ("running", "pips"), "pips")
        if not tiles or cells in ("running", "points"):
            for row, name in slips[:1]:
                inquiry.note("total_slips", place=row.place, name=name)
            rounds = running.without_totals(rounds, columns)
            as_points = cells == "points" or (
                cells != "pips" and _add_up_as_points(sheet, rounds, columns)
            )
            return Scores(cells or "running", rounds, as_points)
    cells = cells or _recognise(sheet, rows, columns, inquiry)
    if cells != "running":
        return Scores(cells, rounds, cells == "points")
    rounds = running.by_round(sheet, rounds, columns)
    return Scores(cells, rounds, _add_up_as_points(sheet, rounds, columns))


def _recognise(sheet: Sheet, rows: Rows, columns: Columns, inquiry: Inquiry) -> Cells:
    rounds = rows.rounds
    if columns.headed == "pips" or not columns.has(SCORE) or _show_pips(rounds, columns):
        return "pips"
    if columns.headed == "running" and (
        len(rounds) < 3 or running.only_grows(sheet, rounds, columns)
    ):
        return "running"
    as_points = not sheet.rules.lowest_wins and _one_side_scores(sheet, rounds, columns)
    if columns.headed and as_points:
        return "points"
    if columns.headed and (sheet.rules.lowest_wins or sheet.rules.count or sheet.by_teams):
        return "running" if _are_totals(sheet, rows, columns, inquiry) else "points"
    if as_points and len(sheet.players) == 2:
        return _of_two_sides(sheet, rows, columns, inquiry)
    if _are_totals(sheet, rows, columns, inquiry):
        return "running"
    if sheet.rules.count and not columns.has("in_play"):
        return _of_a_counting_game(sheet, rounds, columns, inquiry)
    if as_points and sum(not _may_be_pips(sheet, row, columns) for row in rounds) > 1:
        inquiry.note("only_points")
        return "points"
    return "pips"


def _show_pips(rounds: list[Row], columns: Columns) -> bool:
    """Tiles, or a word of who went out, are written only where hands are counted."""
    cells = (cell for row in rounds for cell in columns.cells(row))
    return columns.has("out") or any(
        meaning(cell) == "out" or (is_hand(cell) and read_hand(cell).tiles) for cell in cells
    )


def _are_totals(sheet: Sheet, rows: Rows, columns: Columns, inquiry: Inquiry) -> bool:
    rounds = rows.rounds
    foot = columns.amounts(rows.totals[-1]) if rows.totals else None
    if not running.only_grows(sheet, rounds, columns) or foot == column_sums(rounds, columns):
        return False
    if foot == columns.amounts(rounds[-1]):
        inquiry.note("only_running")
        return True
    if columns.headed:
        return _ask(inquiry, "running", ("running", "points"), "points") == "running"
    readable = all(_may_be_pips(sheet, row, columns) for row in rounds)
    by_turns = all(sum(map(bool, steps)) < 2 for steps in running.steps(rounds, columns))
    too_many = is_impossible(sheet, rounds[-1], columns, len(rounds) - 1)
    if len(rounds) > 2 and (too_many or (by_turns and not readable)):
        inquiry.note("only_running")
        return True
    return _ask(inquiry, "running", ("running", "pips"), "pips" if readable else None) == "running"


def _of_two_sides(sheet: Sheet, rows: Rows, columns: Columns, inquiry: Inquiry) -> Cells:
    """One number a row is the loser's pips or the winner's points, and the two are opposites."""
    rounds = rows.rounds
    if columns.has("winner"):
        named = [(row.cell(columns.of_the_round["winner"]).casefold(), row) for row in rounds]
        scored = (
            bool(value)
            for winner, row in named
            for name, value in zip(sheet.players, columns.amounts(row), strict=True)
            if name.casefold() == winner
        )
        return "points" if set(scored) == {True} else "pips"
    if sheet.rules.count and not columns.has("in_play"):
        return _of_a_counting_game(sheet, rounds, columns, inquiry)
    sums = column_sums(rounds, columns)
    if rows.totals and sums != sums[::-1] == columns.amounts(rows.totals[-1]):
        return "pips"
    grows = running.only_grows(sheet, rounds, columns)
    options = CELLS if grows else CELLS[:2]
    readable = all(all(columns.cells(row)) and any(columns.amounts(row)) for row in rounds)
    topic = "points_or_running" if grows else "points"
    return _ask(inquiry, topic, options, "pips" if readable else None)


def _of_a_counting_game(
    sheet: Sheet, rounds: list[Row], columns: Columns, inquiry: Inquiry
) -> Cells:
    """Pips cannot decide a game with points during play, so its sheets mostly hold points."""
    step = gcd(*sheet.rules.count.usual) if sheet.rules.count else 1
    scores = [value for row in rounds for value in columns.amounts(row) if value]
    if step > 2 and len(scores) > 2 and not any(value % step for value in scores):
        inquiry.note("only_points")
        return "points"
    said = {"game": sheet.rules.policies.title, "name": sheet.players[0]}
    return _ask(inquiry, "in_play", ("points", "running"), None, **said)


def _add_up_as_points(sheet: Sheet, rounds: list[Row], columns: Columns) -> bool:
    """A total so far is the score, except on a sheet that adds up each player's own pips."""
    rules = sheet.rules
    if (
        rules.lowest_wins
        or rules.count
        or sheet.by_teams
        or _one_side_scores(sheet, rounds, columns)
    ):
        return True
    return not all(_may_be_pips(sheet, row, columns) for row in rounds if any(columns.amounts(row)))


def _one_side_scores(sheet: Sheet, rounds: list[Row], columns: Columns) -> bool:
    sides = len(sheet.sides)
    scorers = [
        len({column % sides for column, value in enumerate(columns.amounts(row)) if value})
        for row in rounds
    ]
    return max(scorers, default=0) == 1


def _may_be_pips(sheet: Sheet, row: Row, columns: Columns) -> bool:
    """One player goes out at most, and a pair's total decides a round only if it is 0."""
    if columns.has("winner"):
        return True
    cells, amounts = columns.cells(row), columns.amounts(row)
    zeros = sum(
        value == 0 and cell not in DASHES for cell, value in zip(cells, amounts, strict=True)
    )
    if sheet.by_teams:
        return sum(map(bool, amounts)) == 1
    if sheet.rules.lowest_wins:
        return zeros < 3
    return zeros < 2 and (sum(map(bool, amounts)) + zeros > 1 or len(cells) == 2)


def _ask(
    inquiry: Inquiry, topic: str, options: tuple[Cells, ...], default: Cells | None, **said: Any
) -> Cells:
    labels: dict[str, Message] = {
        option: Message(f"sheet.file.cells.{option}") for option in options
    }
    return cast(Cells, inquiry.ask(topic, labels, default, key="cells", **said))
