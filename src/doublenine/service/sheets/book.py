"""One link's matches, rebuilt from its log."""

from dataclasses import dataclass, field, replace
from typing import Any

from doublenine.rules.ruleset import Rules
from doublenine.service.errors import Refused
from doublenine.service.journal import Entry as Logged
from doublenine.service.sheets.protocol import SheetEntry
from doublenine.sheet import Entry, Hand, Sheet

FORMAT = 1

Event = dict[str, Any]


def entry_of(form: SheetEntry) -> Entry:
    hands = tuple(Hand.parse(text) if text.strip() else None for text in form.hands)
    return Entry(
        hands if any(hands) else (),
        out=form.out,
        winner=form.winner,
        number=form.number,
        double_blank=form.double_blank,
        bonuses=(form.bonus,) if form.bonus else (),
    )


def form_of(entry: Entry) -> SheetEntry:
    # Unchecked, since "9-8" may be written back longer than it was allowed to be typed.
    return SheetEntry.model_construct(
        hands=[str(hand or "") for hand in entry.hands],
        out=entry.out,
        winner=entry.winner,
        number=entry.number,
        double_blank=entry.double_blank,
        bonus=next(iter(entry.bonuses), None),
    )


def match_event(match: int, sheet: Sheet) -> Event:
    """Starts a match, or changes its names or its target."""
    rules = {"game": sheet.rules.game, "options": sheet.rules.options}
    return {"type": "match", "format": FORMAT, "match": match, "players": sheet.players, **rules}


def round_event(match: int, key: int, entry: Entry, *, deleted: bool = False) -> Event:
    """All of a round as it now stands, so that reading a log takes no decisions."""
    written = {"entry": form_of(entry).model_dump(exclude_defaults=True), "in_play": entry.in_play}
    return {"type": "round", "match": match, "key": key, "deleted": deleted, **written}


@dataclass
class Page:
    """One match. A round's key is its place in `written`, where deleted rounds stay."""

    started: float
    blank: Sheet
    written: list[Entry] = field(default_factory=list)
    deleted: set[int] = field(default_factory=set)
    _sheet: Sheet | None = None

    @property
    def keys(self) -> list[int]:
        return [key for key in range(len(self.written)) if key not in self.deleted]

    @property
    def sheet(self) -> Sheet:
        if self._sheet is None:
            entries = tuple(self.written[key] for key in self.keys)
            self._sheet = replace(self.blank, entries=entries)
        return self._sheet

    def entry(self, key: int) -> Entry:
        return self.written[key] if key < len(self.written) else Entry()

    def number(self, key: int) -> int:
        return key - sum(gone < key for gone in self.deleted)

    def write(self, event: Event) -> None:
        key, entry = event["key"], entry_of(SheetEntry.model_construct(**event["entry"]))
        in_play = tuple((column, points) for column, points in event["in_play"])
        self.written[key : key + 1] = [replace(entry, in_play=in_play)]
        (self.deleted.add if event["deleted"] else self.deleted.discard)(key)
        self._sheet = None

    def amend(self, blank: Sheet) -> None:
        self.blank, self._sheet = blank, None


@dataclass
class Book:
    id: str
    length: int = 0
    pages: list[Page] = field(default_factory=list)
    obeyed: set[str] = field(default_factory=set)

    def page(self, match: int) -> Page:
        if not 0 <= match < len(self.pages):
            raise Refused("sheet.no_such_match", 404)
        return self.pages[match]

    def apply(self, logged: Logged) -> None:
        """Entries that it has seen are skipped, so two readers may catch it up at once."""
        if logged.seq != self.length:
            return
        event = logged.data
        if event.get("format", FORMAT) > FORMAT:
            raise Refused("sheet.file.newer", 409, found=event["format"], known=FORMAT)
        if event["type"] == "round":
            self.pages[event["match"]].write(event)
        else:
            blank = Sheet(Rules.preset(event["game"], **event["options"]), tuple(event["players"]))
            if event["match"] == len(self.pages):
                self.pages.append(Page(logged.at, blank))
            else:
                self.pages[event["match"]].amend(blank)
        self.obeyed.add(event.get("id", ""))
        self.length += 1
