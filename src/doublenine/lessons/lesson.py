"""A game's lesson, worded in one language. Its numbers come from the game's own rules."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from doublenine.lessons import tables
from doublenine.lessons.figures import Figure
from doublenine.lessons.outlines import OUTLINES
from doublenine.messages import Message, catalogue, render
from doublenine.rules.errors import InvalidRules
from doublenine.rules.game import Game
from doublenine.rules.games import game_named
from doublenine.rules.options import OPTIONS, Option, Value
from doublenine.rules.ruleset import Rules


@dataclass(frozen=True)
class Step:
    heading: str
    text: str
    figure: Figure | None
    is_house_rule: bool = False
    """It says something else than at a table with the usual rules."""


@dataclass(frozen=True)
class OptionLine:
    """An option that the game accepts. Each choice is a value, with its meaning if it is a word."""

    name: str
    label: str
    default: str
    choices: tuple[tuple[str, str], ...]
    help: str


@dataclass(frozen=True)
class Change:
    """An option that a table has changed, with its `value` in words."""

    label: str
    value: str


@dataclass(frozen=True)
class Lesson:
    game: str
    title: str
    summary: str
    top: int
    """The highest number in the set."""
    steps: tuple[Step, ...]
    options: tuple[OptionLine, ...]
    changes: tuple[Change, ...] = ()


def lesson(game: str | Rules, language: str = "en") -> Lesson:
    """How to play a game, or by one table's rules. A game from outside has just its options."""
    if isinstance(game, str):
        return _lesson(game_named(game), language)
    usual = _lesson(game.policies, language)
    changes = tuple(
        Change(
            OPTIONS[name].label.render(language),
            tables.in_words(OPTIONS[name], value).render(language),
        )
        for name, value in game.changes.items()
        if name != "players"
    )
    steps = _steps_at(game, language) if changes and usual.steps else usual.steps
    return replace(usual, top=game.set, steps=steps, changes=changes)


def _steps_at(rules: Rules, language: str) -> tuple[Step, ...]:
    usual = Rules.preset(rules.policies)
    with suppress(InvalidRules):
        usual = Rules.preset(rules.policies, players=rules.players)
    as_usual = [part.sentences for part in tables.parts(usual)]
    return tuple(
        Step(
            part.heading.render(language),
            " ".join(sentence.render(language) for sentence in part.sentences),
            part.scene.figure(rules, language) if part.scene else None,
            part.sentences not in as_usual,
        )
        for part in tables.parts(rules)
    )


@lru_cache(maxsize=64)
def _lesson(game: Game, language: str) -> Lesson:
    rules = Rules.preset(game)
    facts = _facts(rules)
    steps = tuple(
        Step(
            render(f"lessons.steps.{topic}.heading", language),
            render(f"lessons.steps.{topic}.text", language, **facts),
            scene.figure(rules, language) if scene else None,
        )
        for topic, scene in OUTLINES.get(game.name, {}).items()
    )
    options = tuple(_option_line(OPTIONS[name], rules, language) for name in rules.options)
    summary = catalogue(language).get(f"game.{game.name}.summary", "")
    return Lesson(game.name, game.title.render(language), summary, rules.set, steps, options)


def _facts(rules: Rules) -> dict[str, object]:
    """What the texts may quote."""
    sizes = list(_tables(rules.policies))
    hands: list[Message] = []
    for size, same in groupby(sizes, key=lambda table: table.hand_size):
        fewest, *more = (table.players for table in same)
        players = Message("lessons.span", fewest=fewest, most=more[-1]) if more else fewest
        code = "lessons.other_hand_size" if hands else "lessons.hand_size"
        hands.append(Message(code, size=size, players=players))
    return {
        **rules.options,
        "tiles": len(rules.tiles),
        "top": rules.set,
        "sum": rules.set + 1,
        "hands": tuple(hands),
        "crowd_target": sizes[-1].target,
    }


def _tables(game: Game) -> Iterator[Rules]:
    """The game for each number of players that it takes as it stands."""
    for players in range(OPTIONS["players"].least, OPTIONS["players"].most + 1):
        with suppress(InvalidRules):
            yield Rules.preset(game, players=players)


def _option_line(option: Option, rules: Rules, language: str) -> OptionLine:
    values = rules.policies.choices.get(option.name, option.choices)
    choices = tuple(
        (_written(value), option.describe(value).render(language) if isinstance(value, str) else "")
        for value in (values if option.type is str else sorted(values, key=lambda v: int(v or 0)))
    )
    default = _written(rules.options[option.name])
    label, help_ = option.label.render(language), option.help.render(language)
    return OptionLine(option.name, label, default, choices, help_)


def _written(value: Value) -> str:
    """A value as it is typed after `--rule`."""
    return str(value).lower() or "none"
