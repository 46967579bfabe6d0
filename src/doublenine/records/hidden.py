"""A record with `?` for the tiles that one seat has not seen, read as that seat's view."""

from doublenine.records.errors import RecordError, within
from doublenine.records.files import Where, read_bytes
from doublenine.records.guess import Guess
from doublenine.records.reading import (
    MAY_BE_LEFT_OUT,
    check_mover,
    place_of,
    play_rounds,
)
from doublenine.records.script import Script, read_script
from doublenine.rules.errors import DominoError
from doublenine.rules.move import DRAW, Move
from doublenine.rules.position import Position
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
    if last.position and not last.position.is_full:
        return _view_from(last.position, script), script.players
    if any(None in slots for slots in (*last.hands, last.boneyard)):
        return _hidden_view(script), script.players
    round_ = play_rounds(script, script.rounds)[-1]
    return round_.view(round_.turn), script.players


def _view_from(position: Position, script: Script) -> View:
    """The view after the moves from a position with hidden hands. `boneyard` has each draw."""
    written, names = script.rounds[-1], script.players
    draws = iter(written.boneyard)
    for count, (word, mover) in enumerate(zip(written.moves, written.movers, strict=True), 1):
        with within("move", round=1, move=count):
            move = Move.parse(word, script.rules.set)
            while left_out := _left_out(position, move, mover):
                position = position.play(left_out)
            check_mover(position, move, mover, names)
            position = position.play(move, next(draws, None) if move is DRAW else None)
    if position.hands[position.turn] is None and not position.is_over:
        raise RecordError("records.hidden_on_turn", name=names[position.turn])
    return position.view()


def _left_out(position: Position, move: Move, mover: int | None) -> Move | None:
    legal, is_another = position.legal_moves(), mover not in (None, position.turn)
    if position.hands[position.turn] is None and is_another:
        legal = tuple(one for one in legal if (one,) in MAY_BE_LEFT_OUT)
    return legal[0] if legal in MAY_BE_LEFT_OUT and (legal != (move,) or is_another) else None


def _hidden_view(script: Script) -> View:
    *earlier, last = script.rounds
    place = place_of(last, play_rounds(script, earlier), script.players)
    moves = []
    for count, word in enumerate(last.moves, 1):
        with within("move", round=len(script.rounds), move=count):
            moves.append(Move.parse(word, script.rules.set))
    leaders = range(script.rules.players) if place["leader"] is None else [place["leader"]]
    if place["leader"] is None and last.movers and last.movers[0] is not None:
        leaders = [last.movers[0]]
    faults: list[tuple[int, DominoError]] = []
    # A reading in which every pass was written beats one in which some were left out.
    for lenient in (False, True):
        views = []
        for leader in leaders:
            guess = Guess(script, {**place, "leader": leader}, lenient)
            try:
                views.append(guess.follow(moves))
            except DominoError as error:
                faults.append((guess.progress, error))
        if len(views) > 1:
            raise RecordError("records.who_led", round=len(script.rounds))
        if views:
            return views[0]
    raise max(faults, key=lambda fault: fault[0])[1]
