"""What a player may type at the prompt besides a move."""

from collections.abc import Callable
from typing import NoReturn

from doublenine import lessons
from doublenine.rules.match import Match
from doublenine.rules.ruleset import Rules
from doublenine.rules.view import View
from doublenine.terminal import results, words
from doublenine.terminal.coach import hint_lines, tracker_lines, wait_for_the_search
from doublenine.terminal.display import Display, Line
from doublenine.terminal.table.front import QUIT_WORDS, Front, Quit
from doublenine.terminal.table.prompt import Command
from doublenine.terminal.words import Names

_HELP = (
    "A number plays the tile that is marked with it.",
    "A tile, such as 9-4, 9 4 or 94, is played with its first number touching, if it can be.",
    "Enter plays the only tile that fits. Passes and draws happen by themselves.",
    "",
    "hint   ranks your moves, from what you can see.",
    "track  lists the unseen tiles, and what each player lacks.",
    "undo   takes back your last move of the round, when you are the only person.",
    "table  shows the whole table.",
    "log    lists the moves of the round.",
    "score  shows the score sheet.",
    "rules  explains the game, as this table plays it.",
    "quit   stops. The match is saved after every move.",
)


def commands(
    match: Match, names: Names, front: Front, display: Display, undo: Command
) -> dict[str, Command]:
    """The words that the seat on turn may type."""
    view = match.round.view(match.round.turn)

    def paged(lines: Callable[[], list[Line]]) -> Command:
        return lambda: front.page(lines())

    def coached(lines: Callable[[View, Names], list[str]]) -> Command:
        def command() -> None:
            wait_for_the_search(view, front)
            front.wait(view, "Thinking.")
            front.advise(view, lines(view, names))

        return command

    def rules() -> list[Line]:
        return [*rules_page(view.rules, display), *_house_rules(match)]

    return {
        "hint": coached(hint_lines),
        **dict.fromkeys(("track", "tracker"), coached(tracker_lines)),
        "undo": undo,
        **dict.fromkeys(("table", "hand", "ends"), lambda: front.describe(view)),
        "log": paged(lambda: [*(words.events(view, names) or ["Nobody has moved yet."])]),
        "score": paged(lambda: results.score_sheet(match, names, display)),
        "rules": paged(rules),
        **dict.fromkeys(("help", "h", "?"), paged(lambda: [*_HELP])),
        **dict.fromkeys(QUIT_WORDS, _quit),
    }


def rules_page(game: str | Rules, display: Display) -> list[str]:
    if not display.plain:
        return lessons.page(game, width=display.width, ascii=display.ascii).split("\n")
    lesson = lessons.lesson(game)
    steps = (f"{step.heading}. {step.text}" for step in lesson.steps)
    return [f"{lesson.title}. {lesson.summary}", *steps]


def _house_rules(match: Match) -> list[str]:
    changes = [f"{one.label}: {one.value}" for one in lessons.lesson(match.rules).changes]
    return [f"At this table. {'; '.join(changes)}."] if changes else []


def _quit() -> NoReturn:
    raise Quit
