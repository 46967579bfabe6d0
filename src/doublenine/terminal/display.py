"""The terminal itself: what it can show, writing to it, and reading a line from it."""

import os
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from doublenine.messages.escaping import safe

Line = Text | str

_DRAWING_CHARACTERS = "╭┏┆●⠿"
_LONGEST_ANSWER = 1000
_LONGEST_NAME = 40
_NARROWEST = 20
_SPELLINGS = {
    **{"æ": "ae", "Æ": "Ae", "ø": "o", "Ø": "O", "ß": "ss", "±": "+/-", "…": "...", "×": "x"},
    **{"–": "-", "—": "-", "−": "-", "’": "'", "‘": "'", "“": '"', "”": '"', "·": "|", "▶": ">"},
}
_HOME, _ERASE_LINE, _ERASE_BELOW = "\x1b[H", "\x1b[2K", "\x1b[J"
# Some terminals move a screen that is erased whole, or lines that leave its top, to the scrollback.
# So the first row is erased apart from the rest, and stays still when they scroll.
_BLANK = f"\x1b[2r\x1b[2H{_ERASE_BELOW}{_HOME}{_ERASE_LINE}"


class Display:
    """Text only ever reaches Rich as `Text`, so nothing in it is taken for markup."""

    def __init__(self, *, plain: bool = False, ascii: bool = False, numerals: bool = False) -> None:
        self.plain, self.numerals = plain, numerals
        self.encoding = "ascii" if ascii or _in_the_c_locale() else sys.stdout.encoding or "utf-8"
        self.ascii = not self._can_show(_DRAWING_CHARACTERS)
        self.has_keyboard = sys.stdin is not None and sys.stdin.isatty()
        self.has_screen = sys.stdout.isatty() and os.environ.get("TERM") not in ("dumb", "unknown")
        colourless = plain or bool(os.environ.get("NO_COLOR"))
        self.console = Console(color_system=None if colourless else "auto", highlight=False)
        self.has_screen &= not self.console.legacy_windows

    @property
    def width(self) -> int:
        return max(self.console.width, _NARROWEST)

    @property
    def height(self) -> int:
        return self.console.height

    def spelled(self, text: str) -> str:
        """The text with the nearest letters that the terminal has."""
        if self._can_show(text):
            return text
        return "".join(letter if self._can_show(letter) else _nearest(letter) for letter in text)

    def names(self, players: Sequence[str]) -> tuple[str, ...]:
        """The players' names, as this terminal can safely show them."""
        return shown_names([self.spelled(name) for name in players])

    def wrapped(self, lines: Iterable[Line], width: int | None = None) -> list[Text]:
        """Each line broken between words, to the screen's width."""
        texts = (Text(self.spelled(line)) if isinstance(line, str) else line for line in lines)
        width = width or self.width
        return [
            row
            for text in texts
            for row in ([text] if text.cell_len <= width else text.wrap(self.console, width))
        ]

    def write(self, *lines: Line) -> None:
        """Write lines as they are; the terminal breaks any that is too long."""
        for line in lines:
            if isinstance(line, str) or self.console.color_system is None:
                sys.stdout.write(self.spelled(str(line)).rstrip(" ") + "\n")
            else:
                self.console.print(line, soft_wrap=True)
        sys.stdout.flush()

    def paint(self, lines: Sequence[Text]) -> None:
        """Replace the screen, line by line, so that it neither flickers nor scrolls."""
        with self.console.capture() as captured:
            for line in lines:
                self.console.print(line, no_wrap=True, overflow="crop")
        rows = "".join(f"{_ERASE_LINE}{row}\n" for row in captured.get().split("\n")[:-1])
        sys.stdout.write(_HOME + self.spelled(rows) + _ERASE_BELOW)
        sys.stdout.flush()

    def wipe(self) -> None:
        """Leave nothing to be read, on the screen or in the scrollback."""
        if self.has_screen:
            sys.stdout.write(_BLANK)
            sys.stdout.flush()

    def read(self, prompt: str) -> str:
        """A line of input. Raises `EOFError` when there is no more."""
        sys.stdout.write(self.spelled(prompt))
        sys.stdout.flush()
        line = rest = "" if sys.stdin is None else sys.stdin.readline(_LONGEST_ANSWER)
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_ANSWER)
        answer = line.lstrip("\ufeff").strip()
        if not (line and self.has_keyboard and sys.stdout.isatty()):
            self.write(safe(answer))
        if not line:
            raise EOFError
        return answer

    @contextmanager
    def second_screen(self) -> Iterator[None]:
        """Use the terminal's alternate screen, which has no scrollback and goes when left."""
        sys.stdout.write("\x1b[?1049h" + _BLANK)
        try:
            yield
        finally:
            sys.stdout.write(_BLANK + "\x1b[r\x1b[?1049l")
            sys.stdout.flush()

    def _can_show(self, text: str) -> bool:
        try:
            text.encode(self.encoding)
        except UnicodeEncodeError:
            return False
        return True


def shown_names(names: Sequence[str]) -> tuple[str, ...]:
    """Players' names, safe to show, and short enough to leave room for the sentence around them."""
    shown = (safe(name).strip() or f"Player {seat + 1}" for seat, name in enumerate(names))
    return tuple(
        name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 3]}..." for name in shown
    )


def _in_the_c_locale() -> bool:
    """Python writes UTF-8 there, though the user has said that the terminal may not read it."""
    return (os.environ.get("LC_ALL") or os.environ.get("LANG")) in ("C", "POSIX")


def _nearest(letter: str) -> str:
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _SPELLINGS.get(letter) or bare or "?"
