"""A round's story: its log while it is played, and everything about it once it is over."""

from collections.abc import Iterator, Sequence

from doublenine import Round, View
from doublenine.messages import Message
from doublenine.rules import narration
from doublenine.rules.view import Event
from doublenine.service.present.moves import kind_of
from doublenine.service.present.table import table_of
from doublenine.service.protocol.state import FinishedRound, LogLine, Proof, Result, ScoreRow, Step
from doublenine.service.rooms.fairness import Seeding, redeals
from doublenine.service.rooms.past import PastMatch
from doublenine.service.rooms.seating import names_of
from doublenine.service.rooms.state import RoomState


class LogWriter:
    """Words each line of a round once, for one language and one set of names."""

    def __init__(self, names: Sequence[str], lang: str, club: bool) -> None:
        self._names, self._lang, self._club = names, lang, club
        self._lines: dict[str, LogLine] = {}

    def log(self, state: RoomState, view: View) -> list[LogLine]:
        self._lines = {line.key: line for line in self._all_lines(state, view)}
        lines = list(self._lines.values())
        return _last_circuit(lines, len(state.seats)) if self._club and not view.is_over else lines

    def _all_lines(self, state: RoomState, view: View) -> Iterator[LogLine]:
        unworded = (at for at, mark in enumerate(state.marks) if mark.key not in self._lines)
        first = next(unworded, len(state.marks))
        sentences = narration.events(view, self._names, first)
        for moves, (mark, event) in enumerate(zip(state.marks, view.history, strict=True)):
            if state.notes:
                yield from self._notes(state, moves)
            if mark.key in self._lines:
                yield self._lines[mark.key]
                continue
            sentence = sentences[moves - first]
            if self._club and event.move.kind == "pass":
                sentence = Message("event.pass", name=self._names[event.seat])
            if mark.by == "timer":
                sentence = Message("server.note.timer", event=sentence)
            yield _line(mark.key, event, sentence.render(self._lang))
        yield from self._notes(state, len(state.marks))

    def _notes(self, state: RoomState, moves: int) -> Iterator[LogLine]:
        for note in state.notes:
            if note.moves == moves:
                text = Message(f"server.note.{note.what}", name=self._names[note.seat])
                yield self._lines.get(note.key) or LogLine(
                    key=note.key,
                    kind="note",
                    seat=note.seat,
                    tile=None,
                    points=0,
                    text=text.render(self._lang),
                )


def _last_circuit(lines: list[LogLine], players: int) -> list[LogLine]:
    """The last turn of each seat: enough to hear what happened, too little to count from."""
    turns = 0
    for index in range(len(lines) - 1, 0, -1):
        turns += lines[index].seat != lines[index - 1].seat
        if turns == players:
            return lines[index:]
    return lines


def _line(key: str, event: Event, text: str) -> LogLine:
    tile = str(event.move.tile) if event.move.tile else None
    kind = kind_of(event.move)
    return LogLine(key=key, kind=kind, seat=event.seat, tile=tile, points=event.points, text=text)


def score_row(round_: Round) -> ScoreRow:
    ending, winners, _, points = round_.result
    assert ending is not None
    return ScoreRow(
        ending=ending, winners=list(winners), points=list(points), totals=list(round_.totals)
    )


def result_of(round_: Round, seeding: Seeding | None, names: Sequence[str], lang: str) -> Result:
    """Shows every tile, so it is for finished rounds only."""
    ending, winners, pips, points = round_.result
    assert ending is not None
    headline, *arithmetic = (sentence.render(lang) for sentence in narration.ending(round_, names))
    return Result(
        ending=ending,
        winners=list(winners),
        pips=list(pips),
        points=list(points),
        hands=_hands(round_.hands),
        headline=headline,
        arithmetic=arithmetic,
        proof=_proof(round_, seeding) if seeding else None,
    )


def _proof(round_: Round, seeding: Seeding) -> Proof:
    deal = round_.dealt
    return Proof(
        commitment=seeding.commitment,
        secret=seeding.secret,
        randomness=seeding.values,
        set=deal.rules.set,
        aside=str(deal.centre) if deal.centre else None,
        hand_size=deal.rules.hand_size,
        redeals=redeals(seeding.seed, deal),
        hands=_hands(deal.hands),
    )


def finished_round(past: PastMatch, number: int, lang: str) -> FinishedRound:
    last, names = past.round(number), names_of(past.seats, lang)
    sentences = narration.events(last.view(None), names)
    position, line = Round(last.dealt), None
    steps = []
    for moves in range(len(last.moves) + 1):
        if moves:
            event = last.history[moves - 1]
            position = position.play(event.move)
            line = _line(str(moves), event, sentences[moves - 1].render(lang))
        steps.append(
            Step(
                line=line,
                turn=None if position.is_over else position.turn,
                hands=_hands(position.hands),
                table=table_of(position, names, lang),
            )
        )
    result = result_of(last, past.seedings[number], names, lang)
    return FinishedRound(
        number=number, rounds=len(past.rounds), names=list(names), steps=steps, result=result
    )


def _hands(hands: Sequence[Sequence[object]]) -> list[list[str]]:
    return [[str(tile) for tile in hand] for hand in hands]
