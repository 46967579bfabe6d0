"""A sheet as the browser gets it, with every sentence worded."""

from functools import lru_cache
from itertools import islice

from doublenine.messages import Message
from doublenine.rules.errors import DominoError
from doublenine.rules.ruleset import Rules
from doublenine.service.protocol.setup import HouseRules
from doublenine.service.sheets.changes import MOST_DEVICES, Attend, Award
from doublenine.service.sheets.page import Page
from doublenine.service.sheets.questions import questions, sentence
from doublenine.service.sheets.rounds import Round
from doublenine.service.sheets.state import (
    MOST_LISTED,
    SheetBonus,
    SheetFact,
    SheetLine,
    SheetNeeds,
    SheetRound,
    SheetState,
)
from doublenine.service.sheets.store import Opened
from doublenine.sheet import Sheet, summaries
from doublenine.sheet.doubts import always_asked, doubts, pips_count
from doublenine.sheet.seating import for_players

MOST_QUESTIONS = 20
"""Listed at once. The others follow as these are answered."""


def state_of(
    opened: Opened,
    match: str | int | None,
    lang: str,
    by: str | None = None,
    rounds: int = MOST_LISTED,
    before: int | None = None,
) -> SheetState:
    """One of the sheet's matches as a device sees it, with so many `rounds`: the last `before`."""
    book = opened.book
    page = book.page(match)
    sheet, lineup, rules = page.sheet, page.lineup, page.sheet.rules
    current, place = page.current(by), book.pages.index(page)
    end = len(sheet.entries) if before is None else min(before, len(sheet.entries))
    earlier = max(end - rounds, 0)
    if page.missing:
        earlier = max(min(earlier, page.missing.number), end - MOST_LISTED)
    listed = [round_ for round_ in page.rounds[earlier:end] if round_ is not current]
    double = summaries.opening_double(sheet, current.number) if current else None
    surplus = summaries.uncounted(sheet)
    options = {name: value for name, value in rules.changes.items() if name != "players"}
    following = [] if page is book.latest else book.pages[place + 1 : place + 2] or [book.latest]
    return SheetState(
        id=opened.id,
        may_write=opened.may_write,
        match=place,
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
        rounds=[_round(page, round_, lang) for round_ in listed],
        current=_round(page, current, lang) if current else None,
        totals=list(sheet.totals),
        winners=list(page.winners),
        outlook=_outlook(page, current).render(lang),
        double=str(double) if double else None,
        uncounted=surplus.render(lang) if surplus else None,
        earlier=earlier,
        match_id=page.key,
        next_match=following[0].key if following else None,
        heading=page.start.heading,
        fixed=page.start.fixed,
        club=lineup.club,
        lineup=lineup.players,
        rules=HouseRules(game=rules.game, options=options),
        lowest_wins=rules.lowest_wins,
        gone=list(sheet.gone),
        starting_score=_starting_score(sheet),
        ends=[mark for item in page.endings for mark in item.marks],
        questions=list(islice(questions(book, lang), MOST_QUESTIONS)),
        clock=book.clock,
        seen=dict(sorted(book.seen.items(), key=lambda each: each[::-1])[-MOST_DEVICES:]),
    )


def _outlook(page: Page, current: Round | None) -> Message:
    if current is None and page.is_questioned:
        return Message("sheet.undecided")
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
        facts=[SheetFact(name=fact.name, label=fact.label.render(lang)) for fact in asked],
        taps=[
            SheetBonus(label=bonus.label.render(lang), points=getattr(rules, bonus.name))
            for bonus in rules.bonuses
        ],
    )


def _round(page: Page, round_: Round, lang: str) -> SheetRound:
    sheet, entry, number, ending = page.sheet, round_.entry, round_.number, round_.ending
    scored = sheet.rounds[number] if round_.items and number < len(sheet.rounds) else None
    is_open = not ending and number >= len(page.rounds) - 1
    return SheetRound(
        id=None if is_open else round_.items[-1].key,
        number=number + 1,
        finished=bool(scored.ending) if scored else entry.is_complete,
        counted=scored is not None or not sheet.winners,
        pips=[hand.pips if hand else None for hand in entry.hands],
        points=list(scored.points if scored else (0,) * len(sheet.players)),
        totals=list(scored.totals if scored else sheet.totals),
        account=[s.render(lang) for s in (summaries.account(sheet, scored) if scored else ())],
        doubts=[
            sentence(d.message, lang) for d in doubts(sheet.rules, sheet.players, entry, number)
        ],
        lines=[
            SheetLine(action=item.action, heads=item.heads, marks=item.marks)
            for item in round_.items
            if isinstance(item.action, Award | Attend)
        ],
        written=round_.written,
        heads=ending.heads if ending else [],
        marks=ending.marks if ending else [],
        absent=list(entry.absent),
        gone=list(entry.gone),
    )
