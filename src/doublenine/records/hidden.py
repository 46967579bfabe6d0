"""A record with `?` for the tiles that one seat has not seen, read as that seat's view."""

from doublenine.records.errors import RecordError, within
from doublenine.records.files import Where, read_bytes
from doublenine.records.guess import Guess
from doublenine.records.reading import (
    place_of,
    play_rounds,
)
from doublenine.records.script import Script, read_script
from doublenine.rules.errors import DominoError
from doublenine.rules.move import Move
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
    if any(None in slots for slots in (*last.hands, last.boneyard)):
        return _hidden_view(script), script.players
    round_ = play_rounds(script, script.rounds)[-1]
    return round_.view(round_.turn), script.players


def _hidden_view(script: Script) -> View:
    *earlier, last = script.rounds
    place = place_of(last, play_rounds(script, earlier), script.players)
    moves = []
    for count, word in enumerate(last.moves, 1):
        with within("move", round=len(script.rounds), move=count):
            moves.append(Move.parse(word, script.rules.set))
    leaders = range(script.rules.players) if place["leader"] is None else [place["leader"]]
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
