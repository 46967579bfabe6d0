"""The match as lines that follow one another: for a pipe, or in words for a screen reader."""

from collections.abc import Sequence

from rich.text import Text

from doublenine import pictures
from doublenine.rules.match import Match
from doublenine.rules.round import Round
from doublenine.rules.view import View
from doublenine.terminal import panels, results, words
from doublenine.terminal.display import Display, Line
from doublenine.terminal.paint import painted
from doublenine.terminal.table.front import QUIT_WORDS, Question, Quit
from doublenine.terminal.words import Names

_TABLE_ROWS = 22
_HAND_ROWS = 6


class Transcript:
    """It `pauses` after each round where the next hand-over would wipe the result."""

    def __init__(self, display: Display, names: Names, *, pauses: bool = False) -> None:
        self.display, self.names, self.pauses = display, names, pauses
        self._described: View | None = None
        self._typed_ahead = ""
        self._was_wiped = False

    def begin(self, view: View) -> None:
        self._described = None
        self.display.write(Text(f"{', '.join(words.heading(view))}.", "bold"))
        self.display.write(*words.events(view, self.names))

    def moved(self, view: View) -> None:
        self.display.write(words.events(view, self.names)[-1])

    def warn(self, warning: str) -> None:
        self.display.write(warning)

    def hand_over(self, view: View) -> None:
        name = self.names[view.turn]
        if self.display.has_screen:
            self.display.wipe()
            self.display.write(*words.events(view, self.names)[-1:])
            self._was_wiped = True
        answer = self._pause(f"{name}'s turn. {name}, press Enter to see your hand. ")
        # A script's next move is not swallowed by a pause that is meant for people.
        self._typed_ahead = "" if self.display.has_keyboard else answer

    def ask(self, view: View, question: Question) -> str:
        if self._was_wiped:
            self.display.write(*words.news(view, self.names))
            self._was_wiped = False
        if view != self._described:
            self._position(view)
        if question.notice:
            self.display.write(question.notice)
        self.display.write(*(f"{n}: {choice}." for n, choice in enumerate(question.choices, 1)))
        answer, self._typed_ahead = self._typed_ahead, ""
        return answer or self.display.read(question.prompt)

    def page(self, lines: Sequence[Line]) -> None:
        self.display.write(*lines)

    def wait(self, view: View, notice: str) -> None:
        self.display.write(notice)

    def advise(self, view: View, lines: Sequence[str]) -> None:
        self.display.write(*lines)

    def describe(self, view: View) -> None:
        if self.display.plain:
            self.display.write(words.sentence(pictures.description(view)))
        self._position(view)

    def round_over(self, match: Match) -> None:
        self.result(match.round)
        if self.pauses:
            self.display.write(*results.verdict(match, self.names))
            self._pause("Press Enter to go on. ")

    def result(self, round_: Round) -> None:
        self.table(round_.view(None))
        self.display.write(*results.round_result(round_, self.names, self.display), "")

    def table(self, view: View) -> None:
        if view.table.tiles and not self.display.plain:
            drawing = panels.table(view, self.names, self.display, self.display.width, _TABLE_ROWS)
            self.display.write("", *painted(drawing), "")

    def _position(self, view: View) -> None:
        display, self._described = self.display, view
        self.table(view)
        if display.plain:
            display.write(*words.trains(view, self.names))
        told = [*map(words.sentence, words.ends(view)), *words.others(view, self.names)]
        if view.rules.stuck != "pass":
            told.append(words.sentence(words.boneyard(view)))
        if not display.plain:
            display.write(*display.wrapped([" ".join(told)]))
            display.write(*panels.hand(view, display, _HAND_ROWS, choosing=True))
            return
        choices = "; ".join(f"{n}: {tile}" for n, tile in enumerate(panels.playable(view), 1))
        display.write(*told, f"Your hand: {words.listed(view.hand)}.", f"You can play {choices}.")

    def _pause(self, prompt: str) -> str:
        answer = self.display.read(prompt)
        if answer.lower() in QUIT_WORDS:
            raise Quit
        return answer
