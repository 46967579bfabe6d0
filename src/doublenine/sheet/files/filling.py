"""Writing a table's rounds onto a sheet, and asking what they leave open."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from doublenine.messages import Message
from doublenine.rules.errors import DominoError, InvalidRules
from doublenine.rules.ruleset import Rules
from doublenine.sheet.doubts import always_asked, check_form
from doublenine.sheet.entry import NOBODY, Adjustment, Entry
from doublenine.sheet.errors import Doubtful, SheetError, Undecided
from doublenine.sheet.files.columns import Columns
from doublenine.sheet.files.entries import adjustments_of, entry_of, entry_of_points
from doublenine.sheet.files.inquiry import Inquiry, Unclear
from doublenine.sheet.files.numbers import Scores
from doublenine.sheet.files.table import Row
from doublenine.sheet.files.words import word
from doublenine.sheet.hand import LARGEST_NUMBER
from doublenine.sheet.scored import forfeit_in
from doublenine.sheet.seating import seating_for
from doublenine.sheet.sheet import Sheet
from doublenine.sheet.summaries import uncounted


def filled(
    sheet: Sheet,
    scores: Scores,
    adjustments: list[tuple[str, Row]],
    columns: Columns,
    inquiry: Inquiry,
) -> Sheet:
    read = entry_of_points if scores.are_points else entry_of
    entries = []
    for number, row in enumerate(scores.rounds):
        with _at(row, number):
            entry = read(sheet, columns, row)
            if number < len(scores.rounds) - 1:
                _check_filled(sheet, entry)
            entries.append(_settled(sheet, entry, number, row, inquiry))
    for number, made in _adjustments(sheet, scores.rounds, adjustments, columns).items():
        entries += [Entry()] * (number == len(entries))
        entries[number] = replace(
            entries[number], adjustments=(*entries[number].adjustments, *made)
        )
    return _with_the_winning_score_last(replace(sheet, entries=tuple(entries)))


def with_rounds_sat_out(sheet: Sheet, inquiry: Inquiry) -> Sheet:
    """A file's dash adds nothing, so unless asked to, the sheet gives back what it would charge."""
    missed = [n for n, entry in enumerate(sheet.entries) if entry.absent and entry.is_complete]
    if not sheet.rules.lowest_wins or not missed:
        return sheet
    if inquiry.ask("sat_out", ("nothing", "worst"), "nothing", round=missed[0] + 1) == "worst":
        return sheet
    entries = list(sheet.entries)
    for number in missed:
        entry = entries[number]
        end = seating_for(sheet.rules, sheet.players, entry).ending(entry, number)
        if forfeit := min(forfeit_in(sheet.rules, end), LARGEST_NUMBER):
            back = (Adjustment(column, -forfeit) for column in entry.absent)
            entries[number] = replace(entry, adjustments=(*back, *entry.adjustments))
    return replace(sheet, entries=tuple(entries))


def with_starting_scores(sheet: Sheet, inquiry: Inquiry) -> Sheet:
    """Where the lowest total wins, a latecomer who starts on 0 gains by missing rounds."""
    if not sheet.rules.lowest_wins or not sheet.entries:
        return sheet
    for column in sheet.entries[0].gone:
        own = [
            made for entry in sheet.entries for made in entry.adjustments if made.column == column
        ]
        came = next((n for n, r in enumerate(sheet.rounds) if column not in r.entry.gone), None)
        if came is None or any(made.start for made in own):
            continue
        name, worst = sheet.players[column], sheet.spliced(came, ()).worst_total
        said = {"name": name, "points": worst, "round": came + 1}
        if (
            inquiry.ask("start", ("nothing", "worst"), "nothing", key=f"start:{name}", **said)
            == "worst"
        ):
            entry, start = sheet.entries[came], Adjustment(column, worst, start=True)
            entry = replace(entry, adjustments=(start, *entry.adjustments))
            sheet = sheet.spliced(came, (entry, *sheet.entries[came + 1 :]))
    return sheet


def with_every_round(sheet: Sheet, inquiry: Inquiry) -> Sheet:
    """Where rounds come after the end of the match, it may have been a longer one."""
    if not (surplus := uncounted(sheet)):
        return sheet
    count = len(sheet.entries)
    try:
        options = {**sheet.rules.options, "target": None, "rounds": count}
        longer = Rules.preset(sheet.rules.policies, **options)
    except InvalidRules:
        inquiry.notes.append(surplus)
        return sheet
    topic = "more_rounds" if len(sheet.rounds) == sheet.rules.round_limit else "past_target"
    said = {"uncounted": surplus, "rounds": count}
    answer = inquiry.ask(topic, ("stop", "all"), "stop", key="length", **said)
    return replace(sheet, rules=longer) if answer == "all" else sheet


def check_pips_decide(sheet: Sheet, columns: Columns, inquiry: Inquiry) -> None:
    """Pips alone do not give the points during play, or facts such as who held 0-0."""
    rules, game = sheet.rules, sheet.rules.policies.title
    if rules.count and not columns.has("in_play"):
        points = {"points": Message("sheet.file.cells.points")}
        inquiry.ask("in_play", points, key="cells", game=game, name=sheet.players[0])
    for fact in always_asked(rules):
        if columns.has(fact.name) or any(fact.name in e.implied() for e in sheet.entries):
            continue
        if any(entry.leaves_open(fact.name) for entry in sheet.entries):
            included = {"points": Message("sheet.file.ask.fact.included")}
            said = {"game": game, "label": fact.label, "column": fact.column}
            inquiry.ask("fact", included, key="cells", **said)


@contextmanager
def _at(row: Row, number: int) -> Iterator[None]:
    try:
        yield
    except Unclear:
        raise
    except DominoError as error:
        said = {"place": row.place, "round": number + 1, "reason": error.message}
        raise SheetError("sheet.file.in_round", **said) from error


def _settled(sheet: Sheet, entry: Entry, number: int, row: Row, inquiry: Inquiry) -> Entry:
    """The entry with the answers to whatever the sheet asks about it."""
    said: dict[str, Any] = {"place": row.place, "round": number + 1}
    while True:
        try:
            sheet.check(entry, number)
        except Doubtful as doubt:
            if not any(question.key == "sure" for question in inquiry.questions):
                inquiry.ask("sure", ("yes",), reason=doubt.message, **said)
            entry = replace(entry, sure=True)
        except Undecided as asked:
            nobody = Message("sheet.file.ask.who.nobody")
            options = {
                str(c): nobody if c == NOBODY else Message("sheet.file.name", name=sheet.players[c])
                for c in asked.choices
            }
            field = asked.field
            about = {"reason": asked.message, "column": word(field, "en"), **said}
            answer = int(inquiry.ask("who", options, key=f"{field}:{row.line}", **about))
            entry = entry.answering(field, answer)
        else:
            return entry


def _check_filled(sheet: Sheet, entry: Entry) -> None:
    for column, hand in enumerate(entry.hands):
        if hand is None and column not in entry.away:
            raise SheetError("sheet.file.blank", name=sheet.players[column])


def _adjustments(
    sheet: Sheet, rounds: list[Row], rows: list[tuple[str, Row]], columns: Columns
) -> dict[int, list[Adjustment]]:
    """By round. A row belongs to the round above it, or at the top to the first."""
    found: dict[int, list[Adjustment]] = {}
    number = 0
    for kind, row in rows:
        while number + 1 < len(rounds) and rounds[number + 1].line < row.line:
            number += 1
        with _at(row, number):
            made = tuple(adjustments_of(sheet, columns, kind, row))
            check_form(sheet.rules, sheet.players, Entry(adjustments=made))
        if made:
            found.setdefault(number, []).extend(made)
    return found


def _with_the_winning_score_last(sheet: Sheet) -> Sheet:
    """A row does not say in which order points were scored, but none came after the match ended."""
    if not sheet.rounds or sheet.rounds[-1].ending != "target":
        return sheet
    number, entry = len(sheet.rounds) - 1, sheet.rounds[-1].entry
    for last in dict.fromkeys(column for column, _ in entry.in_play):
        in_play = tuple(sorted(entry.in_play, key=lambda scored: scored[0] == last))
        ordered = sheet.correct(number, replace(entry, in_play=in_play))
        if ordered.rounds[-1].in_play == in_play:
            return ordered
    if len({column for column, _ in entry.in_play}) > 1:
        raise SheetError("sheet.file.who_first", round=number + 1)
    return sheet
