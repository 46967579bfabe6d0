"""Lessons as text for the terminal."""

import textwrap

from doublenine import pictures
from doublenine.lessons.figures import Figure, Scene
from doublenine.lessons.lesson import OptionLine, lesson
from doublenine.lessons.outlines import OUTLINES
from doublenine.rules.ruleset import Rules

_FIGURE_ROWS = 12
_INDENT = "  "


def page(game: str | Rules, *, width: int = 80, ascii: bool = False) -> str:
    """How to play, with one picture: the last position that the lesson sets up."""
    taught = lesson(game)
    scenes = [isinstance(scene, Scene) for scene in OUTLINES.get(taught.game, {}).values()]
    if taught.changes:
        scenes = [bool(step.figure and step.figure.view) for step in taught.steps]
    drawn = max((at for at, is_set_up in enumerate(scenes) if is_set_up), default=None)
    lines = _wrapped(f"{taught.title.upper()}  {taught.summary}", width)
    for index, step in enumerate(taught.steps):
        lines += _wrapped(f"{step.heading}. {step.text}", width)
        if index == drawn and step.figure:
            lines += _figure(step.figure, width, ascii)
    return "\n".join(lines)


def options_page(game: str, *, width: int = 80) -> str:
    """Each option that the game accepts, with its default and its choices."""
    return "\n".join(line for option in lesson(game).options for line in _option(option, width))


def _figure(figure: Figure, width: int, ascii: bool) -> list[str]:
    drawn = []
    if figure.view:
        room = width - len(_INDENT)
        table = pictures.draw_table(
            figure.view, width=room, height=_FIGURE_ROWS, ascii=ascii, names=figure.names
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
