"""A sheet as the browser gets it, with every sentence worded."""

from functools import lru_cache
from itertools import islice

from doublenine.messages import Message
from doublenine.rules.errors import DominoError
from doublenine.rules.ruleset import Rules
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.sheets.book import Book
from doublenine.service.sheets.changes import Award
from doublenine.service.sheets.commands import key_of
from doublenine.service.sheets.entries import form_of
from doublenine.service.sheets.merging import Crossed
from doublenine.service.sheets.page import Page
from doublenine.service.sheets.protocol import (
    SheetAward,
    SheetBonus,
    SheetFact,
    SheetNeeds,
    SheetQuestion,
    SheetRound,
    SheetState,
)
from doublenine.service.sheets.questions import open_question, sentence
from doublenine.service.sheets.rounds import Settled
from doublenine.sheet import Doubtful, Sheet, Undecided, summaries
from doublenine.sheet.doubts import always_asked, doubts, pips_count
from doublenine.sheet.seating import for_players

MOST_QUESTIONS = 20
"""Listed at once. The others follow as these are answered."""


def state_of(
    book: Book, match: str | int | None, lang: str, by: str | None = None, last: int | None = None
) -> SheetState:
    """One of the book's matches as a device sees it, with only its `last` rounds if so asked."""
    page = book.page(match)
    assert page.start
    sheet, lineup, rules = page.sheet, page.lineup, page.sheet.rules
    current: Settled | None = page.current(by)
    if current and (sheet.winners or current.number >= (rules.round_limit or current.number + 1)):
        current = None
    earlier = max(len(page.rounds) - last, 0) if last else 0
    earlier = min(earlier, page.missing.number) if page.missing else earlier
    listed = [round_ for round_ in page.rounds[earlier:] if round_ is not current]
    double = summaries.opening_double(sheet, current.number) if current else None
    surplus = summaries.uncounted(sheet)
    options = {
        name: value for name, value in lineup.usual.rules.changes.items() if name != "players"
    }
    return SheetState(
        id=book.id,
        version=len(book.replica.changes),
        match=book.pages.index(page) if match is not None else _place_of_latest(book, page),
        matches=len(book.pages),
        started=page.start.at,
        game=rules.game,
        title=rules.policies.title.render(lang),
        goal=summaries.goal(sheet).render(lang),
        target=rules.target,
        needs=_needs(rules, lang),
        players=list(sheet.players),
        partners=rules.partners,
        sides=[list(side) for side in sheet.sides],
        rounds=[_round(book, page, round_, lang) for round_ in listed],
        current=_round(book, page, current, lang) if current else None,
        totals=list(sheet.totals),
        winners=list(page.winners),
        outlook=_outlook(page, current).render(lang),
        double=str(double) if double else None,
        uncounted=surplus.render(lang) if surplus else None,
        earlier=earlier,
        match_id=page.key,
        latest=page is book.latest,
        closed=page.seen is not None,
        heading=page.start.heading,
        fixed=page.start.fixed,
        lineup=lineup.players,
        rules=HouseRules(game=rules.game, options=options),
        lowest_wins=rules.lowest_wins,
        gone=list(sheet.gone),
        starting_score=_starting_score(sheet),
        ends_after=lineup.ends_after or None,
        questions=[
            open_question(book, *asked, lang) for asked in islice(book.questions(), MOST_QUESTIONS)
        ],
        clock=book.clock,
        seen=page.latest_clocks,
        unsent=len(book.replica.unsent),
    )


def _place_of_latest(book: Book, page: Page) -> int:
    return next(at for at in reversed(range(len(book.pages))) if book.pages[at] is page)


def _outlook(page: Page, current: Settled | None) -> Message:
    if current is None and page.missing:
        return Message("sheet.waiting_for", number=page.missing.number + 1)
    return summaries.outlook(page.sheet, current.number if current else None)


def _starting_score(sheet: Sheet) -> int | None:
    try:
        for_players(sheet.rules, sheet.rules.players + 1)
    except DominoError:
        return None
    return sheet.worst_total


@lru_cache(maxsize=64)
def _needs(rules: Rules, lang: str) -> SheetNeeds:
    asked = always_asked(rules)
    return SheetNeeds(
        top=rules.set,
        one_number=not rules.lowest_wins,
        pips_count=pips_count(rules),
        in_play=list(rules.count.usual if rules.count else ()),
        bonuses={fact.name: fact.label.render(lang) for fact in rules.facts if fact.kind == "flag"},
        double_blank=rules.double_blank,
        facts=[SheetFact(name=fact.name, label=fact.label.render(lang)) for fact in asked],
        taps=[
            SheetBonus(label=bonus.label.render(lang), points=getattr(rules, bonus.name))
            for bonus in rules.bonuses
        ],
    )


def _round(book: Book, page: Page, round_: Settled, lang: str) -> SheetRound:
    sheet, entry, number = page.sheet, round_.entry, round_.number
    is_scored = round_.is_round and number < len(sheet.rounds)
    scored = sheet.rounds[number] if is_scored else None
    doubted = doubts(sheet.rules, sheet.players, entry, number)
    return SheetRound(
        id=round_.key,
        key=key_of(page, round_.key),
        number=number + 1,
        entry=form_of(entry),
        in_play=list(entry.in_play),
        finished=bool(scored.ending) if scored else entry.is_complete,
        counted=scored is not None or not sheet.winners,
        pips=[hand.pips if hand else None for hand in entry.hands],
        points=list(scored.points if scored else (0,) * len(sheet.players)),
        totals=list(scored.totals if scored else sheet.totals),
        account=[
            line.render(lang) for line in (summaries.account(sheet, scored) if scored else ())
        ],
        doubts=[sentence(doubt.message, lang) for doubt in doubted],
        written=round_.written,
        heads=[head.id for head in round_.heads],
        marks=[mark.id for mark in round_.marks],
        awards=[
            SheetAward(
                id=change.id,
                column=page.lineup.ids.index(award.player),
                points=award.points,
                in_play=award.type == "score",
                note=award.note,
            )
            for change in round_.awards
            if isinstance(award := change.action, Award)
        ],
        absent=list(entry.absent),
        gone=list(entry.gone),
        unsent=any(mark.id in book.replica.unsent for mark in round_.marks),
    )


def question_of(error: Doubtful | Undecided | Crossed, lang: str) -> SheetQuestion:
    """Why a command was not obeyed."""
    message = sentence(error.message, lang)
    if not isinstance(error, Undecided):
        doubt = isinstance(error, Doubtful)
        return SheetQuestion(kind="doubt" if doubt else "crossed", message=message, choices=[])
    choices = list(error.choices)
    if error.field in ("out", "winner"):
        is_out = error.field == "out"
        return SheetQuestion(kind="out" if is_out else "winner", message=message, choices=choices)
    return SheetQuestion(kind="fact", fact=error.field, message=message, choices=choices)
