"""What a match needs from whatever shows it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from doublenine.rules.match import Match
from doublenine.rules.view import View
from doublenine.terminal.display import Line


class Question(NamedTuple):
    """A `prompt`, the numbered `choices` that it is about, and a `notice` on the last answer."""

    prompt: str
    choices: Sequence[str] = ()
    notice: str = ""


class Front(Protocol):
    """Until a round is over, a front is given views alone."""

    def begin(self, view: View) -> None:
        """A round starts, or is taken up again."""

    def moved(self, view: View) -> None:
        """A move was made."""

    def hand_over(self, view: View) -> None:
        """Hide all hands, and wait until the seat on turn has the keyboard."""

    def ask(self, view: View, question: Question) -> str:
        """Show a seat its position, and read its answer."""

    def page(self, lines: Sequence[Line]) -> None:
        """Show something that a player asked for."""

    def wait(self, view: View, notice: str) -> None:
        """Say that an answer will take a moment."""

    def advise(self, view: View, lines: Sequence[str]) -> None:
        """Show the coach's words about a position."""

    def describe(self, view: View) -> None:
        """Show the whole position again."""

    def warn(self, warning: str) -> None:
        """Tell the table of trouble that does not stop the match."""

    def round_over(self, match: Match) -> None:
        """Show every hand, the arithmetic and the score."""


class Quit(Exception):
    """A player has asked to stop."""


QUIT_WORDS = ("quit", "q", "exit")
