"""Games and their options, worded for the set-up form."""

from functools import cache

from doublenine import InvalidRules, Rules, bots
from doublenine.messages import render
from doublenine.rules.game import Game
from doublenine.rules.games import GAMES
from doublenine.rules.games.named import NAMED
from doublenine.rules.options import OPTIONS, Option, Value
from doublenine.service.protocol.catalogue import (
    BotInfo,
    Catalogue,
    Choice,
    GameInfo,
    NamedRules,
    OptionInfo,
)
from doublenine.service.protocol.setup import DEFAULT_BOT, HouseRules

# Tables disagree on doubles more than on anything else, so that is the first question.
_IN_THE_OPEN = ("doubles", "target")
_NEXT = ("rounds", "hand_size", "set")


@cache
def catalogue(lang: str) -> Catalogue:
    levels = [
        BotInfo(
            id=name,
            name=render(f"server.level.{name}.name", lang),
            help=render(f"server.level.{name}.help", lang),
        )
        for name in bots.LEVELS
    ]
    games = [_game_info(game, lang) for game in GAMES.values()]
    named = [
        NamedRules(
            id=house.name,
            summary=house.summary.render(lang),
            rules=HouseRules(
                name=house.title.render(lang), game=house.game, options={**house.options}
            ),
        )
        for house in NAMED.values()
    ]
    return Catalogue(games=games, bots=levels, default_bot=DEFAULT_BOT, house_rules=named)


def _game_info(game: Game, lang: str) -> GameInfo:
    seats = OPTIONS["players"]
    most = max(n for n in game.choices.get(seats.name, (seats.most,)) if isinstance(n, int))
    first = (*game.asked_first, *_IN_THE_OPEN)
    own = [name for name, option in OPTIONS.items() if option.special]
    asked = [
        name
        for name in dict.fromkeys((*first, *_NEXT, *own, *OPTIONS))
        if name != seats.name and name in game.accepts and len(game.choices.get(name, ())) != 1
    ]
    return GameInfo(
        id=game.name,
        name=game.title.render(lang),
        summary=render(f"game.{game.name}.summary", lang),
        players=[n for n in range(seats.least, most + 1) if _can_seat(game, n)],
        most_players=most,
        default_players=Rules.preset(game).players,
        options=[_option_info(game, OPTIONS[name], lang) for name in asked],
        asked_first=[name for name in asked if name in first],
    )


def _can_seat(game: Game, players: int) -> bool:
    try:
        Rules.preset(game, players=players)
    except InvalidRules:
        return False
    return True


def _option_info(game: Game, option: Option, lang: str) -> OptionInfo:
    default = game.defaults.get(option.name, option.default)
    values = game.choices.get(option.name, option.choices)
    kind = "choice" if values else option.kind
    is_number = kind == "number"
    return OptionInfo(
        key=option.name,
        label=option.label.render(lang),
        help=option.help.render(lang),
        kind=kind,
        default=None if callable(default) else default,
        choices=[_choice(option, value, lang) for value in values],
        minimum=option.least if is_number else None,
        maximum=option.most if is_number else None,
        example=next(iter(option.examples), None),
    )


def _choice(option: Option, value: Value, lang: str) -> Choice:
    if not isinstance(value, str):
        return Choice(value=value, label=str(value), help="")
    label, _, explanation = option.describe(value).render(lang).partition(": ")
    return Choice(value=value, label=label, help=explanation[:1].upper() + explanation[1:])
