"""What a sheet asks, in words, with the actions that the answers stand for."""

from collections.abc import Iterator
from typing import Literal

from doublenine.messages import Message
from doublenine.service.protocol.base import Sent
from doublenine.service.sheets.book import Book
from doublenine.service.sheets.changes import (
    Action,
    Attend,
    Award,
    EndMatch,
    Mark,
    MoveLines,
    StartMatch,
    Write,
    Written,
)
from doublenine.service.sheets.items import Item
from doublenine.service.sheets.merge import Stretch
from doublenine.service.sheets.page import Page
from doublenine.service.sheets.rounds import Objection, Round
from doublenine.sheet import NOBODY, Doubtful, Undecided

_MOST_LINES = 500
"""In one question. The others follow when it is answered."""


class SheetChoice(Sent):
    label: str
    actions: list[Action]


class AskedLine(Sent):
    text: str
    clock: int
    by: list[str]
    """The devices that wrote it."""
    ticked: bool
    """False for a likely repeat, which does not count meanwhile."""
    marks: list[str]


class OpenQuestion(Sent):
    """Either `lines` that were written apart, or the `choices` for one that cannot be scored.

    Lines are answered with a `move` that has the `marks` of each in `keep` or in `drop`.
    """

    kind: Literal["apart", "doubt", "undecided", "fault"]
    match: str
    """The first that it bears on."""
    about: list[str]
    message: str
    lines: list[AskedLine]
    round: int | None
    """The number of the round. Correcting that answers it too."""
    choices: list[SheetChoice]


def sentence(message: Message, lang: str) -> str:
    text = message.render(lang)
    return text[:1].upper() + text[1:]


def questions(book: Book, lang: str) -> Iterator[OpenQuestion]:
    """Those of every match."""
    yield from (_about_stretch(book, stretch, lang) for stretch in book.in_doubt)
    for page in book.objecting():
        # What the rules have against a line can wait until it is known to stay.
        for round_, objection in () if page.doubted else page.objections:
            yield _about_item(page, round_, objection, lang)


def _about_stretch(book: Book, stretch: Stretch, lang: str) -> OpenQuestion:
    first = book.pages[0].start if book.pages else None
    items = [i for i in stretch.items if i.action.type != "amend" and i.action is not first]
    if len(items) > _MOST_LINES:
        items = sorted(items, key=lambda item: bool(item.lines[0].kept))[:_MOST_LINES]
    lines = [
        AskedLine(
            text=sentence(_told(item, book.page_of(item) or book.latest), lang),
            clock=item.clock,
            by=list({line.change.by: None for line in item.lines}),
            ticked=not item.is_repeat,
            marks=item.marks,
        )
        for item in items
    ]
    return OpenQuestion(
        kind="apart",
        match=book.page_before(stretch.items[0].clock).key,
        about=[head for item in items for head in item.heads],
        message=Message(f"sheet.open.{'apart' if len(lines) > 1 else 'deleted'}").render(lang),
        lines=lines,
        round=None,
        choices=[],
    )


def _about_item(page: Page, round_: Round, objection: Objection, lang: str) -> OpenQuestion:
    item, error = objection
    said = {"number": round_.number + 1, "entry": _told(item, page), "reason": error.message}
    is_doubt, is_undecided = isinstance(error, Doubtful), isinstance(error, Undecided)
    return OpenQuestion(
        kind="doubt" if is_doubt else "undecided" if is_undecided else "fault",
        match=page.key,
        about=item.heads,
        message=sentence(Message("sheet.open.reason", **said), lang),
        lines=[],
        round=round_.number + 1,
        choices=[
            SheetChoice(label=label.render(lang), actions=[action])
            for label, action in _choices(page, objection)
        ],
    )


def _choices(page: Page, objection: Objection) -> Iterator[tuple[Message, Action]]:
    (item, error), lineup = objection, page.lineup
    assert isinstance(item.action, Mark)
    anyway = item.action.model_copy(update={"sure": True, "replaces": item.heads[:100]})
    if isinstance(error, Undecided) and isinstance(anyway, Write):
        names = lineup.blank.side_names if error.field == "winner" else lineup.blank.players
        for column in error.choices:
            player = "" if column == NOBODY else lineup.ids[column]
            said: dict[str, object] = {"facts": anyway.entry.facts | {error.field: player}}
            if error.field in ("out", "winner"):
                said = {error.field: player}
            name = Message("sheet.choice.name", name=names[column])
            label = Message("sheet.choice.nobody") if column == NOBODY else name
            yield label, anyway.model_copy(update={"entry": anyway.entry.model_copy(update=said)})
        return
    if not (isinstance(error, Doubtful) and isinstance(anyway, Write)):
        drop = MoveLines(type="move", match=page.key, drop=item.marks[:600])
        yield Message("sheet.choice.drop"), drop
    if isinstance(error, Doubtful):
        yield Message("sheet.choice.anyway"), anyway


def _told(item: Item, page: Page) -> Message:
    names = {player.id: player.name for player in page.lineup.players}
    match item.action:
        case Write(entry=entry):
            return _ending(entry, names)
        case Award(type=kind, player=player, points=points):
            return Message(f"sheet.line.{kind}", name=names.get(player, "?"), points=f"{points:+}")
        case Attend(newcomer=newcomer, start=start) if newcomer:
            return Message("sheet.line.arrives", name=newcomer.name, points=str(start))
        case Attend(player=player, status=status):
            return Message(f"sheet.line.{status}", name=names.get(player, "?"))
        case StartMatch(players=players):
            return Message("sheet.line.start", names=tuple(player.name for player in players))
        case EndMatch(finish_round=True):
            return Message("sheet.line.last_round")
    return Message("sheet.line.end")


def _ending(written: Written, names: dict[str, str]) -> Message:
    players = [player for player in names | written.hands if player in written.hands]
    told = [f"{names.get(player, '?')} {written.hands[player]}" for player in players]
    bonus = filter(None, [written.bonus])
    if told:
        return Message("sheet.line.hands", hands=(*told, *bonus))
    if not written.winner:
        return Message("sheet.line.tie")
    number = "" if written.number is None else f" +{written.number}"
    return Message("sheet.line.won", won=(names.get(written.winner, "?") + number, *bonus))
