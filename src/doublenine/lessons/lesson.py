"""A game's lesson, worded in one language. Its numbers come from the game's own rules."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from doublenine.lessons.figures import Figure
from doublenine.lessons.parts import in_words, parts
from doublenine.messages import catalogue
from doublenine.rules.errors import InvalidRules
from doublenine.rules.games import GAMES, game_named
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
    return _lesson(Rules.preset(game_named(game)) if isinstance(game, str) else game, language)


@lru_cache(maxsize=64)
def _lesson(rules: Rules, language: str) -> Lesson:
    game, usual = rules.policies, Rules.preset(rules.policies)
    summary = catalogue(language).get(f"game.{game.name}.summary", "")
    is_ours = summary and GAMES.get(game.name) == game
    return Lesson(
        game.name,
        game.title.render(language),
        summary,
        rules.set,
        steps=_steps(rules, language) if is_ours else (),
        options=tuple(_option_line(OPTIONS[name], usual, language) for name in usual.options),
        changes=tuple(
            _change(OPTIONS[name], value, language)
            for name, value in rules.changes.items()
            if name != "players"
        ),
    )


def _steps(rules: Rules, language: str) -> tuple[Step, ...]:
    usual = Rules.preset(rules.policies)
    with suppress(InvalidRules):
        usual = Rules.preset(rules.policies, players=rules.players)
    as_usual = [part.sentences for part in parts(usual)]
    return tuple(
        Step(
            part.heading.render(language),
            " ".join(sentence.render(language) for sentence in part.sentences),
            next(filter(None, (scene.figure(rules, language) for scene in part.scenes)), None),
            part.sentences not in as_usual,
        )
        for part in parts(rules)
    )


def _change(option: Option, value: Value, language: str) -> Change:
    return Change(option.label.render(language), in_words(option, value).render(language))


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
