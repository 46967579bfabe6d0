"""Showing a record: all at once, or a move at a time."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace

from doublenine.rules.match import Match
from doublenine.rules.round import Round
from doublenine.rules.round import positions as positions_of
from doublenine.rules.view import View
from doublenine.terminal import results, words
from doublenine.terminal.display import Display
from doublenine.terminal.table.front import QUIT_WORDS, Question, Quit
from doublenine.terminal.table.screen import Screen
from doublenine.terminal.table.transcript import Transcript


def show(match: Match, rounds: Sequence[Round], display: Display) -> None:
    """Each round's moves, table and result, and then how the match stands."""
    names = display.names(match.players)
    transcript = Transcript(display, names)
    for round_ in rounds:
        transcript.begin(_open_view(round_, None))
        if round_.is_over:
            transcript.result(round_)
            continue
        view = round_.view(None)
        transcript.table(view)
        moves = ", ".join(map(str, round_.legal_moves()))
        display.write(*results.hands_in_words(round_, names))
        display.write(*map(words.sentence, words.ends(view)))
        display.write(f"{names[round_.turn]} is to play: {moves}.", "")
    display.write(*results.score_sheet(match, names, display), *results.verdict(match, names))


def step_through(match: Match, rounds: Sequence[Round], display: Display) -> None:
    """Every position in turn, with the hand of the seat that is to move."""
    names = display.names(match.players)
    drawn = display.has_screen and display.has_keyboard and not display.plain
    front = Screen(display, names) if drawn else Transcript(display, names)
    positions = [position for round_ in rounds for position in positions_of(round_)]
    with ExitStack() as stack, suppress(EOFError, Quit):
        if drawn:
            stack.enter_context(display.second_screen())
        at = 0
        while at < len(positions):
            round_ = positions[at]
            view = _open_view(round_, round_.turn)
            (front.moved if round_.history else front.begin)(view)
            if round_.is_over:
                front.round_over(replace(match, rounds=_up_to(match, round_)))
                at += 1
                continue
            prompt = f"{names[round_.turn]} to move (Enter for next, b for back, q to quit): "
            answer = front.ask(view, Question(prompt)).lower()
            if answer in QUIT_WORDS:
                break
            at = max(at - 1, 0) if answer in ("b", "back") else at + 1


def _open_view(round_: Round, seat: int | None) -> View:
    """A record has no secrets, so every drawn tile is named."""
    return replace(round_.view(seat), history=round_.history)


def _up_to(match: Match, round_: Round) -> tuple[Round, ...]:
    return tuple(earlier for earlier in match.rounds if earlier.number <= round_.number)
