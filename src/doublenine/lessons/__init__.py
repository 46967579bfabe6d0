"""A short illustrated rules page for each game, made from positions that the library plays."""

from doublenine.lessons.figures import Figure, Hand
from doublenine.lessons.lesson import Change, Lesson, OptionLine, Step, lesson
from doublenine.lessons.pages import options_page, page

__all__ = [
    "Change",
    "Figure",
    "Hand",
    "Lesson",
    "OptionLine",
    "Step",
    "lesson",
    "options_page",
    "page",
]
