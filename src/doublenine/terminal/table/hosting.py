"""Around a sitting: choosing how to show it, and leaving the terminal and the match in order."""

import signal
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from doublenine import bots
from doublenine.analysis.arena.faults import FailedBot
from doublenine.messages.escaping import safe
from doublenine.rules.errors import DominoError
from doublenine.rules.match import Match
from doublenine.terminal import results
from doublenine.terminal.display import Display
from doublenine.terminal.table.front import Front, Quit
from doublenine.terminal.table.saving import for_a_shell, new_file
from doublenine.terminal.table.screen import Screen
from doublenine.terminal.table.seats import Seat, is_built_in, seats_argument
from doublenine.terminal.table.sitting import Sitting
from doublenine.terminal.table.transcript import Transcript

INTERRUPTED = 130
_PACE = 0.8


def host(
    match: Match,
    seats: Sequence[Seat],
    path: Path | None,
    display: Display,
    pace: float | None,
    about: Mapping[str, str] | None = None,
) -> int:
    """Play a match, saving it to `path` or to a new file, and return the exit status."""
    people = sum(seat.bot is None for seat in seats)
    if people > 1 and display.has_keyboard and not display.has_screen and not match.is_over:
        raise DominoError("terminal.cannot_hide")
    watched = display.has_screen and display.has_keyboard and (people > 0 or bool(pace))
    drawn = watched and not display.plain
    sitting = Sitting(match, seats, display, _PACE * drawn if pace is None else pace)
    sitting.about = about or {}
    path = path or new_file(match.rules.game)
    if not match.is_over:
        sitting.save(path)
        display.write(f"The match is saved after every move, in {safe(path)}")
    searches = any(seat.bot and seat.bot.lower().startswith(("hard", "expert")) for seat in seats)
    if searches or watched:
        # Hints use the same search.
        bots.warm_up(match.rules)
    front: Front = Transcript(display, sitting.names, pauses=watched and people > 1)
    if drawn:
        offered = ["hint", "track", *["undo"] * (people == 1), "help", "quit"]
        front = Screen(display, sitting.names, offered if people else [])
    elif people:
        display.write("Type help at the prompt to see what else you can type.")
    status = 0
    try:
        with ExitStack() as stack:
            stack.enter_context(_signals_as_interrupts())
            if drawn or (people > 1 and display.has_screen):
                stack.enter_context(display.second_screen())
            with suppress(EOFError, Quit):
                sitting.play(front, path)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except FailedBot as failed:
        print(failed.trace, end="\n" * bool(failed.trace), file=sys.stderr)
        sitting.save(path)
        again = _resume_command(seats, path)
        raise DominoError("terminal.bot_failed", fault=failed.message, command=again) from failed
    if status or sitting.unsaved:
        # An interrupt can come between a move and its saving.
        sitting.save(path)
    _say_goodbye(sitting, seats, path)
    return status


def _say_goodbye(sitting: Sitting, seats: Sequence[Seat], path: Path) -> None:
    match, display = sitting.match, sitting.display
    if any(round_.is_over for round_ in match.rounds):
        display.write("", *results.score_sheet(match, sitting.names, display), "")
        display.write(*results.verdict(match, sitting.names))
        if sitting.people:
            display.write(f"To learn from it: doublenine review {safe(for_a_shell(path))}")
    if not match.is_over:
        display.write(f"Saved. To play on: {safe(_resume_command(seats, path))}")


def _resume_command(seats: Sequence[Seat], path: Path) -> str:
    command = f"doublenine play --resume {for_a_shell(path)}"
    if all(is_built_in(seat.bot) for seat in seats if seat.bot):
        return command
    return f"{command} --seats {for_a_shell(seats_argument(seats))}"


@contextmanager
def _signals_as_interrupts() -> Iterator[None]:
    """Leave by the same door as Ctrl-C, so that no hand stays on the screen."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
