"""The rules pages: each game's lesson, with its pictures as SVG."""

from collections.abc import Callable
from functools import lru_cache, partial

from doublenine import Rules, lessons, pictures
from doublenine.messages import render
from doublenine.rules.errors import InvalidRules
from doublenine.rules.tile import full_set
from doublenine.service.errors import Refused
from doublenine.service.jobs import Jobs
from doublenine.service.protocol.base import Sent
from doublenine.service.protocol.catalogue import RulesQuestion
from doublenine.service.rooms.seating import chosen_options, rules_for
from doublenine.service.routing import Lang, Part, Router

router = Router()


class Picture(Sent):
    svg: str
    paper: str
    """The same on a pale ground, for printing."""
    description: str
    """The picture in words."""


class LessonHand(Sent):
    name: str
    tiles: list[str]
    pips: int


class LessonFigure(Sent):
    table: Picture | None
    hands: list[LessonHand]
    """What each player has left when the round ends."""
    caption: str


class LessonStep(Sent):
    heading: str
    text: str
    figure: LessonFigure | None
    is_house_rule: bool
    """The step says something else than with the usual rules."""


class LessonChange(Sent):
    label: str
    value: str


class LessonOption(Sent):
    label: str
    help: str
    choices: list[str]
    """What each choice means, where the choices are words."""
    usual: str
    """The default: one of `choices`, a number, "true", "false" or "none"."""


class Lesson(Sent):
    game: str
    title: str
    summary: str
    steps: list[LessonStep]
    options: list[LessonOption]
    changes: list[LessonChange]
    """The table's house rules, in words."""
    whole_set: Picture


@router.get("/lessons/{game}")
async def get_lesson(game: str, jobs: Part[Jobs], lang: Lang) -> Lesson:
    """How to play a game."""
    try:
        rules = Rules.preset(game)
    except InvalidRules as error:
        raise Refused(error.message.code, status=404, **error.message.params) from error
    return await jobs.aside(_lesson, rules, lang, room="lesson")


@router.post("/lessons")
async def lesson_for_a_table(question: RulesQuestion, jobs: Part[Jobs], lang: Lang) -> Lesson:
    """How to play by house rules. With 0 `players`, it is for as many as the game usually has."""
    house = question.rules
    if question.players:
        rules = rules_for(house, question.players)
    else:
        rules = Rules.preset(house.game, **chosen_options(house))
    return await jobs.aside(_lesson, rules, lang, room="lesson")


@lru_cache(maxsize=64)
def _lesson(rules: Rules, language: str) -> Lesson:
    taught = lessons.lesson(rules, language)
    in_words = render("pictures.set", language, count=len(full_set(taught.top)), top=taught.top)
    return Lesson(
        game=rules.game,
        title=taught.title,
        summary=taught.summary,
        steps=[_step(step, language) for step in taught.steps],
        options=[_option(option) for option in taught.options],
        changes=[LessonChange(label=one.label, value=one.value) for one in taught.changes],
        whole_set=_picture(partial(pictures.set_svg, taught.top, language=language), in_words),
    )


def _picture(draw: Callable[..., str], description: str) -> Picture:
    return Picture(svg=draw(), paper=draw(paper=True), description=description)


def _step(step: lessons.Step, language: str) -> LessonStep:
    figure = _figure(step.figure, language) if step.figure else None
    return LessonStep(
        heading=step.heading, text=step.text, figure=figure, is_house_rule=step.is_house_rule
    )


def _figure(figure: lessons.Figure, language: str) -> LessonFigure:
    table = None
    if figure.view:
        draw = partial(pictures.svg, figure.view, names=figure.names, language=language)
        table = _picture(draw, pictures.description(figure.view, language))
    hands = [
        LessonHand(name=name, tiles=list(map(str, tiles)), pips=pips)
        for name, tiles, pips in figure.hands
    ]
    return LessonFigure(table=table, hands=hands, caption=figure.caption)


def _option(option: lessons.OptionLine) -> LessonOption:
    meanings = {value: meaning for value, meaning in option.choices if meaning}
    return LessonOption(
        label=option.label,
        help=option.help,
        choices=list(meanings.values()),
        usual=meanings.get(option.default, option.default),
    )
