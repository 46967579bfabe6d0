"""A round's story: its log while it is played, and everything about it once it is over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from doublenine import Round, View
from doublenine.messages import Message
from doublenine.rules.text import narration
from doublenine.service.present.moves import kind_of
from doublenine.service.present.scene import scene_of
from doublenine.service.present.table import ends_sentence, table_of
from doublenine.service.protocol.table import Table
from doublenine.service.rooms.fairness import Seeding, redeals
from doublenine.service.rooms.past import PastRound
from doublenine.service.rooms.protocol.state import (
    FinishedRound,
    LogLine,
    Proof,
    Result,
    RoundState,
    ScoreRow,
    Step,
)
from doublenine.service.rooms.state import RoomState


class RoundWriter:
    """Writes a round for one language and one set of names, redoing only what a move changes."""

    def __init__(self, names: Sequence[str], lang: str, club: bool) -> None:
        self._names, self._lang, self._club = names, lang, club
        self._settled_at = -1
        self._moves = 0
        self._lines: list[LogLine] = []
        self._lacks: list[list[int]] = []
        self._table: tuple[object, Table, str] | None = None

    def round_state(self, state: RoomState) -> RoundState | None:
        if state.latest is None or state.dealing:
            return None
        view, names, lang = state.view(None), self._names, self._lang
        if state.settled_at != self._settled_at:
            self._settled_at, self._moves, self._table = state.settled_at, 0, None
            self._lines = list(self._notes(state, 0))
            self._lacks = [[] if self._club else view.passed_on(s) for s in range(len(names))]
        self._lines += self._new_lines(state, view)
        for event in () if self._club else view.history[self._moves :]:
            if event.move.tile is None:
                self._lacks[event.seat] = view.passed_on(event.seat)
        self._moves = len(view.history)
        if self._table is None or self._table[0] is not view.table:
            table = table_of(view, names, lang, self._table[1].tiles if self._table else ())
            self._table = view.table, table, ends_sentence(view, names, lang)
        hidden = self._club and not view.is_over
        return RoundState(
            number=view.number,
            turn=None if view.is_over else view.turn,
            counts=list(view.counts),
            boneyard=view.boneyard_size,
            lacks=self._lacks,
            table=self._table[1],
            ends_text=self._table[2],
            log=_last_circuit(self._lines, len(names)) if hidden else self._lines,
            result=result_of(state.round, state.seeding, names, lang) if view.is_over else None,
        )

    def _new_lines(self, state: RoomState, view: View) -> Iterator[LogLine]:
        if self._club:
            # A pass is then told without the numbers that it was on.
            view = replace(view, history=tuple(event._replace(ends=()) for event in view.history))
        sentences = narration.events(view, self._names, self._moves)
        for index, sentence in enumerate(sentences, self._moves):
            key, by = state.marks[index]
            told = Message("rooms.note.timer", event=sentence) if by == "timer" else sentence
            yield _line(key, view, index, told.render(self._lang))
            yield from self._notes(state, index + 1)

    def _notes(self, state: RoomState, moves: int) -> Iterator[LogLine]:
        for note in state.notes:
            if note.moves == moves:
                text = Message(f"rooms.note.{note.what}", name=self._names[note.seat])
                yield LogLine(
                    key=note.key,
                    kind="note",
                    seat=note.seat,
                    tile=None,
                    points=0,
                    scorer=None,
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


def _line(key: str, view: View, index: int, text: str) -> LogLine:
    event = view.history[index]
    # An opening bonus is the leader's, though it comes with the next seat's pass.
    others = [a for a in event.bonuses if a.seat != event.seat]
    scorer, points = (others[0].seat, others[0].points) if others else (event.seat, event.points)
    return LogLine(
        key=key,
        kind=kind_of(event.move),
        seat=event.seat,
        tile=str(event.move.tile) if event.move.tile else None,
        points=points,
        scorer=scorer if points else None,
        text=text,
    )


def score_row(past: PastRound) -> ScoreRow:
    ending, winners, _, points = past.result
    assert ending is not None
    return ScoreRow(
        ending=ending, winners=list(winners), points=list(points), totals=list(past.totals)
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


def finished_round(
    past: PastRound, number: int, rounds: int, names: Sequence[str], lang: str
) -> str:
    """The JSON of a `FinishedRound`. Runs in the pool."""
    last = past.replayed()
    view = last.view(None)
    sentences = narration.events(view, names)
    position, line = Round(last.dealt), None
    steps = []
    for moves in range(len(last.moves) + 1):
        if moves:
            position = position.play(last.history[moves - 1].move)
            line = _line(str(moves), view, moves - 1, sentences[moves - 1].render(lang))
        scene = scene_of(position.view(None), names, lang)
        steps.append(Step(**dict(scene), line=line, hands=_hands(position.hands)))
    result = result_of(last, past.seeding, names, lang)
    return FinishedRound(
        number=number, rounds=rounds, names=list(names), steps=steps, result=result
    ).model_dump_json()


def _hands(hands: Sequence[Sequence[object]]) -> list[list[str]]:
    return [[str(tile) for tile in hand] for hand in hands]
