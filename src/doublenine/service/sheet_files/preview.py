"""A score sheet's file or a roster, as it was read."""

from typing import Literal, cast

from doublenine.clubs.roster import roster_lines
from doublenine.rules.options import option_named
from doublenine.service.errors import problem_of
from doublenine.service.protocol.base import printable
from doublenine.service.sheet_files.protocol import (
    Cells,
    FileAnswer,
    FileLine,
    FilePart,
    FilePreview,
    FileQuestion,
    FileRound,
    FileScore,
    HowToRead,
    Role,
    RosterEntry,
    RosterPreview,
)
from doublenine.service.sheets.importing import actions_of
from doublenine.sheet import Sheet
from doublenine.sheet.files.inquiry import Inquiry, Question
from doublenine.sheet.files.reading import SheetFile
from doublenine.sheet.files.table import Place
from doublenine.sheet.summaries import outlook

_MOST_BYTES, _MOST_ROUNDS = 2**20, 300
_LINES, _CELLS, _LETTERS = 400, 60, 40
_LAYOUTS: dict[str | None, Literal["down", "across"]] = {"down": "down", "across": "across"}
_OF_A_ROUND: list[Role] = ["round", "totals", "bonus", "penalty", "start", "names", "skip"]
_OF_A_PLAYER: list[Role] = ["player", "skip"]


def preview_of(data: bytes, how: HowToRead, lang: str) -> FilePreview:
    """Raises if the file is no table at all; any later fault is the preview's `problem`."""
    chosen = how.rules.options.items() if how.rules else ()
    options = {key: v for key, v in chosen if v is not None and option_named(key).name != "players"}
    game = how.rules.game if how.rules else None
    reading = SheetFile(data, _MOST_BYTES, _MOST_ROUNDS).read(game, options, how.answers)
    found, asked = reading.found, reading.question
    sheet, fault = (None, None) if asked else (reading.sheet, reading.error)
    rows = found.rows[:_LINES]
    width = min(max((len(row.cells) for row in rows), default=0), _CELLS)
    lines = [
        FileLine(
            cells=[printable(cell)[:_LETTERS] for cell in row.cells[:_CELLS]],
            **dict(_part(reading, row.place)),
        )
        for row in rows
    ]
    # The page asks for the game in its own way, and shows lines and columns in the grid.
    settled = [q for q in reading.settled if not q.key.startswith(("line:", "column:"))]
    questions = [q for q in (*settled, asked) if q and q.key != "game"]
    return FilePreview(
        lines=lines,
        columns=[_part(reading, Place("column", number)) for number in range(1, width + 1)],
        is_export=found.is_export,
        game=game or found.game,
        options=found.rules.options if found.rules else {},
        layout=None if found.is_export else _LAYOUTS.get(found.layout),
        cells=cast(Cells | None, found.cells),
        questions=[_question(question, lang) for question in questions],
        notes=[note.render(lang) for note in reading.notes],
        problem=problem_of(fault, lang) if fault else None,
        score=_score(sheet, lang) if sheet else None,
        actions=actions_of(sheet) if sheet else [],
    )


def roster_of(data: bytes, lang: str) -> RosterPreview:
    entries = [
        RosterEntry(
            line=line.number,
            text=printable(line.text),
            names=[printable(name) for name in line.names],
            status=line.status,
            why=line.why.render(lang) if line.why else None,
        )
        for line in roster_lines(data)
    ]
    return RosterPreview(entries=entries)


def _part(reading: Inquiry, place: Place) -> FilePart:
    layout, key, role = reading.found.layout, str(place), reading.roles.get(place)
    choices = _OF_A_ROUND if (place.unit == "line") != (layout == "across") else _OF_A_PLAYER
    if layout == "listed":  # Its lines and columns are not those of the table that is scored.
        kept: Role = "score" if place.unit == "line" else "details"
        choices, role = [kept, "skip"], role if role in ("title", "names") else kept
    if reading.answers.get(key) == "skip":
        role = "skip"
    elif reading.question and reading.question.key == key:
        role = "open"
    role = role or ("skip" if reading.sheet else "open")
    choices = [] if reading.found.is_export else choices
    return FilePart(key=key, number=place.number, role=cast(Role, role), choices=choices)


def _question(question: Question, lang: str) -> FileQuestion:
    answers = [
        FileAnswer(
            value=value, label=label.render(lang), totals=_totals(question.totals.get(value))
        )
        for value, label in question.options.items()
    ]
    message = question.doubt.render(lang)
    return FileQuestion(key=question.key, message=message, answers=answers, answer=question.taken)


def _totals(sheet: Sheet | None) -> str | None:
    if sheet is None:
        return None
    sides = zip(sheet.side_names, sheet.sides, strict=True)
    return " · ".join(f"{printable(name)} {sheet.totals[side[0]]}" for name, side in sides)


def _score(sheet: Sheet, lang: str) -> FileScore:
    rounds = [
        FileRound(
            pips=list(scored.pips),
            points=[
                None if column in scored.entry.away and not points else points
                for column, points in enumerate(scored.points)
            ],
        )
        for scored in sheet.rounds
    ]
    return FileScore(
        players=[printable(name) for name in sheet.players],
        rounds=rounds,
        totals=list(sheet.totals),
        winners=list(sheet.winners),
        outcome=outlook(sheet).render(lang) if sheet.winners else None,
    )
