"""Lessons as text for the terminal."""

import textwrap
from itertools import chain

from doublenine import pictures
from doublenine.lessons.figures import Figure
from doublenine.lessons.lesson import OptionLine, lesson
from doublenine.rules.ruleset import Rules

_SCREEN_ROWS, _LEAST_ROWS, _MOST_ROWS = 21, 7, 12
_INDENT = "  "


def page(game: str | Rules, *, width: int = 80, ascii: bool = False) -> str:
    """How to play, with one picture: the last position that the lesson sets up."""
    taught = lesson(game)
    is_set_up = [step.figure and not step.figure.is_ending for step in taught.steps]
    drawn = max((at for at, shown in enumerate(is_set_up) if shown), default=None)
    title = _wrapped(f"{taught.title.upper()}  {taught.summary}", width)
    texts = [_wrapped(f"{step.heading}. {step.text}", width) for step in taught.steps]
    spare = _SCREEN_ROWS - len(title) - sum(map(len, texts))
    # The picture shrinks only where that brings the page onto one screen.
    height = min(spare, _MOST_ROWS) if spare >= _LEAST_ROWS else _MOST_ROWS
    if drawn is not None and (figure := taught.steps[drawn].figure):
        texts[drawn] += _figure(figure, width, height, ascii)
    return "\n".join(chain(title, *texts))


def options_page(game: str, *, width: int = 80) -> str:
    """Each option that the game accepts, with its default and its choices."""
    return "\n".join(line for option in lesson(game).options for line in _option(option, width))


def _figure(figure: Figure, width: int, height: int, ascii: bool) -> list[str]:
    drawn = []
    if figure.view:
        room = width - len(_INDENT)
        table = pictures.draw_table(
            figure.view, width=room, height=height, ascii=ascii, names=figure.names
        )
        drawn = [_INDENT + line for line in table.lines]
    return [*drawn, *_wrapped(figure.caption, width, _INDENT)]


def _option(option: OptionLine, width: int) -> list[str]:
    plain = ", ".join(value for value, meaning in option.choices if not meaning)
    text = f"{option.name}={option.default}  {option.help}" + (f" ({plain})" if plain else "")
    lines = _wrapped(text, width)
    for value, meaning in option.choices:
        if meaning:
            lines += _wrapped(f"{value}  {meaning}", width, 2 * _INDENT)
    return lines


def _wrapped(text: str, width: int, indent: str = "") -> list[str]:
    return textwrap.wrap(
        text,
        width,
        initial_indent=indent,
        subsequent_indent=indent + _INDENT,
        break_on_hyphens=False,
    )
