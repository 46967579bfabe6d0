"""A record with `?` for the tiles that one seat has not seen, read as that seat's view."""

from collections.abc import Sequence

from doublenine.records.errors import RecordError, within
from doublenine.records.files import Where, read_bytes
from doublenine.records.reading import (
    MAY_BE_LEFT_OUT,
    at_move,
    check_mover,
    place_of,
    play_rounds,
    refusal,
)
from doublenine.records.script import Script, Slots, read_script
from doublenine.rules.deal import each_once
from doublenine.rules.driver import Place
from doublenine.rules.errors import DominoError, IllegalMove
from doublenine.rules.hidden.guess import Guess
from doublenine.rules.hidden.places import Places
from doublenine.rules.move import DRAW, PASS, Move
from doublenine.rules.round import Round
from doublenine.rules.tile import Tile, tiles_of
from doublenine.rules.view import View


def load_view(path: Where) -> tuple[View, tuple[str, ...]]:
    """The view of the seat on turn at the end of a record in a file, and the players' names."""
    return loads_view(read_bytes(path))


def loads_view(data: bytes | str) -> tuple[View, tuple[str, ...]]:
    """The view of the seat on turn at the end of a record, and the players' names.

    In the last round, `?` may stand for any tile which that seat has not seen.
    """
    script = read_script(data)
    last = script.rounds[-1]
    if last.position and last.position.is_over and not (last.position.is_full or last.moves):
        return last.position.view(), script.players
    is_hidden = last.position and not last.position.is_full
    if is_hidden or any(None in slots for slots in (*last.hands, last.boneyard)):
        return _hidden_view(script), script.players
    round_ = play_rounds(script, script.rounds)[-1]
    return round_.view(round_.turn), script.players


def _hidden_view(script: Script) -> View:
    number, moves = len(script.rounds), []
    for count, word in enumerate(script.rounds[-1].moves, 1):
        with within("move", round=number, move=count):
            moves.append(Move.parse(word, script.rules.set))
    starts, faults = _starts(script, moves), list[tuple[int, DominoError]]()
    # A reading in which every pass was written beats one in which some were left out.
    for lenient in (False, True):
        views = []
        for start in starts:
            reading = _Reading(script, start, lenient)
            try:
                views.append(reading.follow(moves))
            except DominoError as error:
                faults.append((reading.progress, error))
        if len(views) > 1:
            raise RecordError("records.who_led", round=number)
        if views:
            return views[0]
    raise max(faults, key=lambda fault: fault[0])[1]


def _starts(script: Script, moves: Sequence[Move]) -> list[Guess]:
    """The last round before its moves, once for each seat that may have led."""
    *earlier, last = script.rounds
    if last.position and last.position.is_over:
        raise at_move(RecordError("records.after_the_end", move=moves[0]), 1, 1)
    if last.position:
        return [last.position.guess]
    place, starts = place_of(last, play_rounds(script, earlier), script.players), []
    said = next((seat for seat in (place["leader"], *last.movers[:1]) if seat is not None), None)
    with within("round", round=len(script.rounds)):
        deal, dealt = Round.deal(script.rules, 0, **place).dealt, _places(script, place)
        must_lead = moves and moves[0].tile and script.rules.lead_order(deal.number)
        for leader in range(script.rules.players) if said is None else [said]:
            places = dealt.awaiting_lead(leader, is_fresh=True)
            guess = Guess(deal._replace(leader=leader), places)
            if guess.fits and not (must_lead and not guess.supposing(moves[0]).fits):
                starts.append(guess)
        if not starts:
            raise RecordError("records.no_deal_fits")
    return starts


def _places(script: Script, place: Place) -> Places:
    rules, written = script.rules, script.rounds[-1]
    centre = rules.policies.opening.centre(rules, place["number"])
    named = [tile for slots in (*written.hands, written.boneyard) for tile in slots if tile]
    down = centre.bit if centre else 0
    unseen = rules.mask & ~each_once(named, rules.set, centre) & ~down
    if (spare := rules.undealt - len(written.boneyard)) < 0:
        raise RecordError("records.long_boneyard", most=rules.undealt)

    def masks(slots: Slots) -> list[int]:
        return [tile.bit if tile else unseen for tile in slots]

    hands, boneyard = [*map(masks, written.hands)], masks(written.boneyard) + [unseen] * spare
    return Places.dealt(rules, place["number"], hands, boneyard, down)


class _Reading:
    """One way to read the moves. If `lenient`, a hidden hand's passes may be left out too."""

    def __init__(self, script: Script, guess: Guess, lenient: bool) -> None:
        self.script, self.guess, self.lenient, self.progress = script, guess, lenient, 0

    def follow(self, moves: Sequence[Move]) -> View:
        written, names = self.script.rounds[-1], self.script.players
        draws = iter(written.boneyard)
        for self.progress, (move, mover) in enumerate(zip(moves, written.movers, strict=True), 1):
            drawn = next(draws, None) if move is DRAW else None
            is_led_next = any(later.tile for later in moves[self.progress : self.progress + 1])
            if move is DRAW and is_led_next and (sought := self.guess.places.sought):
                drawn = drawn or tiles_of(sought)[0]
            try:
                while not self.guess.is_over and (left_out := self._left_out(move, mover)):
                    self.guess = self.guess.play(left_out)
                check_mover(self.guess.round, move, mover, names)
                self._play(move, drawn)
            except DominoError as error:
                raise at_move(error, len(self.script.rounds), self.progress) from error
        self.progress += 1
        guess = self.guess
        seat = min(range(len(names)), key=guess.unknown) if guess.is_over else guess.turn
        if guess.unknown(seat):
            raise RecordError("records.hidden_on_turn", name=names[seat])
        return guess.round.view(seat)

    def _play(self, move: Move, drawn: Tile | None) -> None:
        guess = self.guess
        if move is PASS and guess.is_over and guess.round.result.ending == "blocked":
            return
        try:
            self.guess = guess.play(move, drawn)
        except IllegalMove as error:
            raise refusal(error, guess, move, self.script.players) from error

    def _left_out(self, move: Move, mover: int | None) -> Move | None:
        """The forced pass that must have come before this move, if one must."""
        guess, seat = self.guess, self.guess.turn
        if not guess.unknown(seat):
            legal = guess.legal_moves()
            is_another = legal != (move,) or mover not in (None, seat)
            return legal[0] if legal in MAY_BE_LEFT_OUT and is_another else None
        if mover == seat or not guess.places.down:
            return None
        if mover is None and not (self.lenient and move.bit & guess.places.lacks(seat)):
            return None
        return guess.stuck if (guess.stuck,) in MAY_BE_LEFT_OUT else None
