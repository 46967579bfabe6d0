"""A sheet and a history as the browser gets them, with every sentence worded."""

from collections.abc import Sequence

from doublenine.messages import Message
from doublenine.rules.options import OPTIONS
from doublenine.service.sheets.book import Book, form_of
from doublenine.service.sheets.merging import Crossed
from doublenine.service.sheets.protocol import (
    SheetCareer,
    SheetHistory,
    SheetMatch,
    SheetNeeds,
    SheetQuestion,
    SheetRound,
    SheetState,
)
from doublenine.sheet import Doubtful, Sheet, Undecided, telling
from doublenine.sheet.doubts import bonuses_of, doubts, pips_count
from doublenine.sheet.history import careers, is_shut_out


def state_of(book: Book, match: int | None, lang: str) -> SheetState:
    """One of the book's matches; by default, the latest."""
    match = len(book.pages) - 1 if match is None else match
    page = book.page(match)
    sheet, rules, keys = page.sheet, page.sheet.rules, [*page.keys, len(page.written)]
    listed = len(sheet.entries) if sheet.winners else sheet.current
    double, surplus = telling.opening_double(sheet, sheet.current), telling.uncounted(sheet)
    return SheetState(
        id=book.id,
        version=book.length,
        match=match,
        matches=len(book.pages),
        started=page.started,
        game=rules.game,
        title=rules.policies.title.render(lang),
        goal=telling.goal(sheet).render(lang),
        target=rules.target,
        needs=SheetNeeds(
            top=rules.set,
            one_number=not rules.lowest_wins,
            pips_count=pips_count(rules),
            in_play=list(rules.count.usual if rules.count else ()),
            bonuses={bonus: OPTIONS[bonus].label.render(lang) for bonus in bonuses_of(rules)},
            double_blank=rules.double_blank,
        ),
        players=list(sheet.players),
        partners=rules.partners,
        sides=[list(side) for side in sheet.sides],
        rounds=[_round(sheet, number, keys[number], lang) for number in range(listed)],
        current=None if sheet.winners else _round(sheet, listed, keys[listed], lang),
        totals=list(sheet.totals),
        winners=list(sheet.winners),
        outlook=telling.outlook(sheet).render(lang),
        double=str(double) if double else None,
        uncounted=surplus.render(lang) if surplus else None,
    )


def _round(sheet: Sheet, number: int, key: int, lang: str) -> SheetRound:
    entry = sheet.entry(number)
    scored = sheet.rounds[number] if number < len(sheet.rounds) else None
    doubted = doubts(sheet.rules, sheet.players, entry, number)
    return SheetRound(
        key=key,
        number=number + 1,
        entry=form_of(entry),
        in_play=list(entry.in_play),
        finished=bool(scored.ending) if scored else entry.is_complete,
        counted=scored is not None or not sheet.winners,
        pips=[hand.pips if hand else None for hand in entry.hands],
        points=list(scored.points if scored else (0,) * len(sheet.players)),
        totals=list(scored.totals if scored else sheet.totals),
        account=[line.render(lang) for line in (telling.account(sheet, scored) if scored else ())],
        doubts=[_sentence(doubt.message, lang) for doubt in doubted],
    )


def question_of(error: Doubtful | Undecided | Crossed, lang: str) -> SheetQuestion:
    message = _sentence(error.message, lang)
    if isinstance(error, Undecided):
        return SheetQuestion(kind=error.field, message=message, choices=list(error.choices))
    doubt = isinstance(error, Doubtful)
    return SheetQuestion(kind="doubt" if doubt else "crossed", message=message, choices=[])


def _sentence(message: Message, lang: str) -> str:
    text = message.render(lang)
    return text[:1].upper() + text[1:]


def history_of(books: Sequence[Book], lang: str) -> SheetHistory:
    matches = [_match(book, match, lang) for book in books for match in range(len(book.pages))]
    players, pairs = careers(page.sheet for book in books for page in book.pages)
    return SheetHistory(
        matches=sorted(matches, key=lambda match: (-match.started, -match.match)),
        players=[SheetCareer(names=list(career.names), **vars(career)) for career in players],
        pairs=[SheetCareer(names=list(career.names), **vars(career)) for career in pairs],
    )


def _match(book: Book, match: int, lang: str) -> SheetMatch:
    page = book.pages[match]
    sheet = page.sheet
    return SheetMatch(
        sheet=book.id,
        match=match,
        latest=page is book.pages[-1],
        started=page.started,
        title=sheet.rules.policies.title.render(lang),
        sides=list(sheet.side_names),
        totals=[sheet.totals[side[0]] for side in sheet.sides],
        winners=[index for index, side in enumerate(sheet.sides) if side[0] in sheet.winners],
        shut_out=is_shut_out(sheet),
    )
