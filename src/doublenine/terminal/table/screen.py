"""The match as one screen, drawn again after every move."""

from collections.abc import Sequence

from rich.text import Text

from doublenine.rules.match import Match
from doublenine.rules.view import View
from doublenine.terminal import panels, results, words
from doublenine.terminal.display import Display, Line
from doublenine.terminal.paint import NOTICE, QUIET, centred, spread
from doublenine.terminal.table.front import QUIT_WORDS, Question, Quit
from doublenine.terminal.words import Names

_LEAST_TABLE = 3
_TALL = 38


class Screen:
    def __init__(self, display: Display, names: Names, commands: Sequence[str] = ()) -> None:
        self.display, self.names, self.commands = display, names, commands
        self.warning = ""
        self._advice: list[Text] = []

    @property
    def _rows(self) -> int:
        """All but the prompt's."""
        return max(self.display.height - 1, 6)

    def begin(self, view: View) -> None:
        self._show(view)

    def moved(self, view: View) -> None:
        self._show(view)

    def describe(self, view: View) -> None:
        room = self._rows - 1
        felt = panels.felt(view, self.names, self.display, self.display.width, room)
        self.page([panels.heading(view, self.names, self.display), *felt])

    def warn(self, warning: str) -> None:
        self.warning = warning

    def hand_over(self, view: View) -> None:
        name = self.names[view.turn]
        self.display.wipe()
        cover = [Text(f"{name}'s turn. Everybody else, look away.", "bold")]
        self._show(view, instead_of_hand=cover)
        self._pause(f"{name}, press Enter to see your hand. ")

    def ask(self, view: View, question: Question) -> str:
        advice, self._advice = self._advice, []
        if advice and not self._show(view, question, advice=advice):
            self.page(advice)
            advice = []
        if not advice:
            self._show(view, question)
        self.warning = ""
        return self.display.read(f" {question.prompt}")

    def page(self, lines: Sequence[Line]) -> None:
        self._pages(lines, "Press Enter to go back. ")

    def wait(self, view: View, notice: str) -> None:
        self._show(view, Question("", notice=notice))

    def advise(self, view: View, lines: Sequence[str]) -> None:
        """Advice takes the table's place until the next answer, so that one can act on it."""
        self._advice = _indented(self.display.wrapped(lines, self.display.width - 2))

    def round_over(self, match: Match) -> None:
        display, view = self.display, match.round.view(None)
        told = results.round_result(match.round, self.names, display)
        told += [Text(display.spelled(line), NOTICE) for line in results.verdict(match, self.names)]
        below = _indented(display.wrapped(told, display.width - 1))
        room = self._rows - 2 - len(below)
        above = []
        if room >= _LEAST_TABLE:
            above = panels.felt(view, self.names, display, display.width, room)
            above += _indented(panels.latest(words.news(view, self.names), display, 1))
        onward = "Press Enter to finish. " if match.is_over else "Press Enter for the next round. "
        self._pages([panels.heading(view, self.names, display), *above, *below], onward)

    def _show(
        self,
        view: View,
        question: Question | None = None,
        instead_of_hand: Sequence[Text] = (),
        advice: Sequence[Text] = (),
    ) -> bool:
        """Draw a position, unless there is `advice` that does not fit on the screen with it."""
        display = self.display
        hand_rows = 10 if self._rows >= _TALL else 6 if self._rows >= 20 else 1
        hand = panels.hand(view, display, hand_rows, choosing=question is not None)
        hand = list(instead_of_hand) or hand
        news = panels.latest(words.news(view, self.names), display, 2)
        notice = (question.notice if question else "") or self.warning
        asked = [Text(display.spelled(notice), NOTICE)] if notice else []
        if question and question.choices:
            choices = (f"{number}: {choice}" for number, choice in enumerate(question.choices, 1))
            asked.append(Text(display.spelled("   ".join(choices)), "bold"))
        if asked:
            # A notice takes the place of the news, so that the table stays where it is.
            news = display.wrapped(asked, display.width - 1)
            news += [Text()] * (2 - len(news))
        below = [
            self._ends(view),
            *_indented(news),
            *centred(hand, display.width, len(hand) if view.hand else hand_rows),
        ]
        room = max(self._rows - 1 - len(below), _LEAST_TABLE)
        if advice:
            spare = room + len(news) - len(advice)
            if spare < 0:
                return False
            below[1 : 1 + len(news)] = advice
            room = spare
        table = [Text()] * room
        if room >= _LEAST_TABLE:
            table = panels.table_and_seats(view, self.names, display, room)
        display.paint([panels.heading(view, self.names, display), *table, *below][-self._rows :])
        return True

    def _ends(self, view: View) -> Text:
        ends = Text(" " + "   ".join(words.ends(view)), "bold")
        commands = Text(" ".join(self.commands) + " ", QUIET)
        if ends.cell_len + commands.cell_len + 2 > self.display.width:
            return ends
        return spread(ends, commands, self.display.width)

    def _pages(self, lines: Sequence[Line], last_prompt: str) -> None:
        rows = self.display.wrapped(lines)
        while len(rows) > self._rows:
            self.display.paint(rows[: self._rows])
            rows = rows[self._rows :]
            self._pause("Press Enter for more. ")
        self.display.paint([*rows, Text()][: self._rows])
        self._pause(last_prompt)

    def _pause(self, prompt: str) -> None:
        if self.display.read(f" {prompt}").lower() in QUIT_WORDS:
            raise Quit


def _indented(lines: Sequence[Text]) -> list[Text]:
    return [Text.assemble(" ", line) for line in lines]
