"""A score sheet's file, as it was read."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from doublenine.rules.options import option_named
from doublenine.service.errors import problem_of
from doublenine.service.protocol.base import printable
from doublenine.service.sheet_files.protocol import (
    FileAnswer,
    FilePreview,
    FileQuestion,
    FileRound,
    FileScore,
    HowToRead,
)
from doublenine.service.sheets.importing import actions_of
from doublenine.sheet import Sheet
from doublenine.sheet.files.inquiry import Question, Unclear
from doublenine.sheet.files.reading import Attempt, SheetFile
from doublenine.sheet.summaries import outlook

_MOST_ROUNDS = 300
_MOST_BYTES = 2**20
_LINES, _CELLS, _LETTERS = 12, 16, 40
_MOST_TRIED = 3
_LAYOUTS: dict[str | None, Literal["down", "across"]] = {"down": "down", "across": "across"}


def preview_of(data: bytes, how: HowToRead, lang: str) -> FilePreview:
    """Raises if the file is no table at all; any later fault is the preview's `problem`."""
    chosen = how.rules.options.items() if how.rules else ()
    options = {key: v for key, v in chosen if v is not None and option_named(key).name != "players"}
    file = SheetFile(data, _MOST_BYTES, _MOST_ROUNDS)
    read = partial(file.read, how.rules.game if how.rules else None, options)
    attempt = read(how.answers)
    sheet = attempt.sheet or attempt.empty_sheet
    fault = None if isinstance(attempt.error, Unclear) else attempt.error
    questions = [question for question in attempt.inquiry.questions if question.key != "game"]
    first_open = next((question for question in questions if not question.answered), None)

    def totals_if(question: Question, answer: str) -> str | None:
        if question is not first_open or len(question.options) > _MOST_TRIED:
            return None
        return _totals(read({**how.answers, question.key: answer}))

    return FilePreview(
        lines=[[printable(c)[:_LETTERS] for c in r.cells[:_CELLS]] for r in attempt.rows[:_LINES]],
        is_export=attempt.is_export,
        game=how.rules.game if how.rules else attempt.named_game,
        options=sheet.rules.options if sheet else {},
        layout=None if attempt.is_export else _LAYOUTS.get(attempt.layout),
        cells=attempt.cells,
        questions=[_question(question, totals_if, lang) for question in questions],
        notes=[note.render(lang) for note in attempt.inquiry.notes],
        problem=problem_of(fault, lang) if fault else None,
        score=_score(attempt.sheet, lang) if attempt.sheet else None,
        actions=actions_of(attempt.sheet) if attempt.sheet else [],
    )


def _question(
    question: Question, totals_if: Callable[[Question, str], str | None], lang: str
) -> FileQuestion:
    answers = [
        FileAnswer(value=value, label=label.render(lang), totals=totals_if(question, value))
        for value, label in question.options.items()
    ]
    return FileQuestion(
        key=question.key,
        message=question.doubt.render(lang),
        answers=answers,
        answer=question.taken if question.answered else None,
    )


def _totals(attempt: Attempt) -> str | None:
    if not (sheet := attempt.sheet):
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
