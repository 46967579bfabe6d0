"""A question in words, with the actions that each answer stands for."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from doublenine.messages import Message
from doublenine.service.sheets.book import Book
from doublenine.service.sheets.changes import (
    Action,
    Attend,
    Award,
    Move,
    SheetChange,
    Write,
    Written,
    order_of,
)
from doublenine.service.sheets.entries import players_in
from doublenine.service.sheets.page import Page
from doublenine.service.sheets.protocol import OpenQuestion, SheetChoice
from doublenine.service.sheets.rounds import Question, Settled, replaced_by
from doublenine.sheet import NOBODY, Undecided

Choice = tuple[Message, list[Action]]

_MOST_MOVED = 500


def sentence(message: Message, lang: str) -> str:
    text = message.render(lang)
    return text[:1].upper() + text[1:]


def open_question(book: Book, page: Page, question: Question, lang: str) -> OpenQuestion:
    asking = _Asking(book, page, question)
    return OpenQuestion(
        kind=question.kind,
        match=page.key,
        round=question.round,
        about=[change.id for change in question.about],
        message=sentence(asking.message(), lang),
        choices=[SheetChoice(label=m.render(lang), actions=a) for m, a in asking.choices()],
        may_correct=asking.is_the_ending,
    )


class _Asking:
    def __init__(self, book: Book, page: Page, question: Question) -> None:
        self.book, self.page, self.question = book, page, question
        self.round = page.round(question.round)
        self.first = question.about[0]
        self.is_write = isinstance(self.first.action, Write)
        self.is_the_ending = self.is_write and question.error is not None
        self.where: dict[str, Any] = {"match": page.key, "round": question.round}

    def message(self) -> Message:
        kind, number = self.question.kind, self.round.number + 1
        if kind in ("surplus", "apart"):
            count, names = len(self._rounds()), self.page.sheet.side_names
            return Message(f"sheet.open.{kind}", count=count, last=number - 1, names=names)
        said = {"number": number, "entry": self._told(), "reason": self.question.reason}
        if kind == "rival":
            return Message("sheet.open.rival", counted=self._ending(self.round.written), **said)
        return Message(f"sheet.open.{'reason' if self.question.error else kind}", **said)

    def choices(self) -> Iterator[Choice]:
        kind = self.question.kind
        if kind in ("surplus", "apart"):
            yield from self._for_rounds()
            return
        mine = self._with_earlier(self.question.about)
        if kind == "undecided":
            yield from self._deciding()
        elif self.question.error is None:
            yield from self._merging(mine)
        elif kind == "doubt" and self.is_write:
            yield Message("sheet.choice.anyway"), [self._rewritten(sure=True)]
        else:
            is_whole = self.is_write and not self.round.awards
            yield Message("sheet.choice.drop"), [self._move(drop=mine, deleted=is_whole or None)]
            if kind == "doubt":
                yield Message("sheet.choice.anyway"), [self._move(put=mine)]

    def _merging(self, mine: list[str]) -> Iterator[Choice]:
        theirs = self._with_earlier(self.round.heads) if self.is_write else []
        only_mine = [each for each in mine if each not in theirs]
        only_theirs = [each for each in theirs if each not in mine]
        if theirs:
            keep = Message("sheet.choice.keep", entry=self._ending(self.round.written))
            use = Message("sheet.choice.use", entry=self._told())
        else:
            keep, use = Message("sheet.choice.drop"), Message("sheet.choice.count")
        yield keep, [self._move(drop=only_mine, put=theirs)]
        # A hand that completes the round is added to it, and takes nobody's place.
        adds = self.is_write and self._adds_hands()
        yield use, [self._move(drop=[] if adds else only_theirs, put=mine, deleted=False)]
        # A correction of the round that counts is the same round.
        if only_mine != mine or adds:
            return
        if theirs and not self.page.sheet.winners:
            number, is_plain, _ = order_of(self.round.key)
            own = Move(
                type="move", match=self.page.key, round=f"{number + is_plain}.{mine[0]}", put=mine
            )
            yield Message("sheet.choice.both"), [self._move(put=theirs), own]
        if onward := self._onward([(self.question.about, mine)]):
            yield Message("sheet.choice.next"), onward

    def _adds_hands(self) -> bool:
        assert isinstance(self.first.action, Write)
        mine, theirs = self.first.action.entry, self.round.written
        return mine.part and bool(theirs.hands) and mine.hands.keys().isdisjoint(theirs.hands)

    def _for_rounds(self) -> Iterator[Choice]:
        rounds = [(round_, [m.id for m in round_.marks[:_MOST_MOVED]]) for round_ in self._rounds()]
        dropped: list[Action] = [
            Move(type="move", match=self.page.key, round=round_.key, drop=ids, deleted=True)
            for round_, ids in rounds
        ]
        yield Message("sheet.choice.delete", count=len(rounds)), dropped
        if onward := self._onward([(round_.marks, ids) for round_, ids in rounds]):
            yield Message("sheet.choice.next"), onward

    def _rounds(self) -> Sequence[Settled]:
        return self.page.rounds[self.round.number :]

    def _onward(self, rounds: Sequence[tuple[Sequence[SheetChange], list[str]]]) -> list[Action]:
        """The moves to the latest match, if there is one that has all who are named."""
        latest = self.book.latest
        named = {player for marks, _ in rounds for mark in marks for player in _players(mark)}
        if latest is self.page or latest.sheet.winners or not named <= set(latest.lineup.ids):
            return []
        current = latest.current(None).key
        moves: list[Action] = []
        for count, (marks, ids) in enumerate(rounds):
            has_ending = any(isinstance(mark.action, Write) for mark in marks)
            key = f"{current}.{count:04}{ids[0]}" if has_ending else current
            moves.append(Move(type="move", match=latest.key, round=key, put=ids))
        return moves

    def _deciding(self) -> Iterator[Choice]:
        asked, lineup = self.question.error, self.page.lineup
        assert isinstance(asked, Undecided)
        names = lineup.blank.side_names if asked.field == "winner" else lineup.blank.players
        for column in asked.choices:
            player = "" if column == NOBODY else lineup.ids[column]
            said: dict[str, object] = {"facts": self.round.written.facts | {asked.field: player}}
            if asked.field in ("out", "winner"):
                said = {asked.field: player}
            name = Message("sheet.choice.name", name=names[column])
            label = Message("sheet.choice.nobody") if column == NOBODY else name
            yield label, [self._rewritten(sure=True, **said)]

    def _rewritten(self, *, sure: bool, **said: Any) -> Action:
        entry = self.round.written.model_copy(update=said)
        heads, reopens = [head.id for head in self.round.heads[:100]], self.page.seen is not None
        return Write(
            type="write", entry=entry, replaces=heads, sure=sure, reopens=reopens, **self.where
        )

    def _move(self, **said: Any) -> Action:
        return Move(type="move", **self.where, **said)

    def _with_earlier(self, changes: Iterable[SheetChange]) -> list[str]:
        """The changes and all that they corrected, oldest first, since those go where they go."""
        known, found, waiting = self.book.replica.changes, {}, list(changes)
        while waiting:
            change = waiting.pop()
            if change.id not in found:
                found[change.id] = change.stamp
                waiting += [known[old] for old in replaced_by(change) if old in known]
        return sorted(found, key=found.__getitem__)[-_MOST_MOVED:]

    def _name(self, player: str) -> str:
        lineup = self.page.lineup
        return lineup.blank.players[lineup.ids.index(player)] if player in lineup.ids else "?"

    def _told(self) -> Message:
        match self.first.action:
            case Write(entry=entry):
                return self._ending(self.round.written if self.is_the_ending else entry)
            case Award(player=player, points=points):
                return Message("sheet.adjusted", name=self._name(player), points=f"{points:+}")
            case Attend(newcomer=newcomer) if newcomer:
                return Message("sheet.choice.name", name=newcomer.name)
        raise AssertionError

    def _ending(self, written: Written) -> Message:
        in_order = {player: at for at, player in enumerate(self.page.lineup.ids)}
        players = sorted(written.hands, key=lambda player: in_order.get(player, 0))
        told = [f"{self._name(player)} {written.hands[player]}" for player in players]
        if not told and not written.winner:
            return Message("sheet.entry.tie")
        if written.winner and not told:
            number = "" if written.number is None else f" +{written.number}"
            told = [self._name(written.winner) + number]
        return Message("sheet.entry.hands", hands=(*told, *filter(None, [written.bonus])))


def _players(change: SheetChange) -> set[str]:
    if isinstance(change.action, Write):
        return players_in(change.action.entry)
    return {change.action.player} if isinstance(change.action, Award) else set()
