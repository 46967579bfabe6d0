"""The options that several commands share."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from doublenine.rules.errors import InvalidRules, quoted
from doublenine.rules.games import BLOCK, GAMES, game_named
from doublenine.rules.games.named import NAMED, named_like
from doublenine.rules.options import OPTIONS, option_named
from doublenine.rules.ruleset import Rules


def complete_game(incomplete: str) -> list[str]:
    return [name for name in GAMES if name.startswith(incomplete)]


def _complete_rule(incomplete: str) -> list[str]:
    settings = [
        f"{name}={str(choice).lower()}"
        for name, option in OPTIONS.items()
        for choice in option.choices or ((True, False) if option.type is bool else ("",))
    ]
    return [setting for setting in settings if setting.startswith(incomplete)]


Game = Annotated[
    str | None,
    typer.Option(
        "--game",
        metavar="GAME",
        autocompletion=complete_game,
        help=f"{', '.join(GAMES)}. By default, {BLOCK.name}.",
    ),
]
Rule = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="KEY=VALUE",
        autocompletion=_complete_rule,
        help="A house rule, such as doubles=line; repeat for more. "
        "`doublenine rules GAME --options` lists them.",
    ),
]
HouseRules = Annotated[
    Path | None,
    typer.Option(
        "--house-rules",
        metavar="FILE",
        help=f"A TOML file with a game and its options, or {', '.join(NAMED)}.",
    ),
]
Target = Annotated[
    int | None, typer.Option("--target", metavar="N", help=str(OPTIONS["target"].help))
]
Players = Annotated[
    int | None, typer.Option("--players", metavar="N", help=str(OPTIONS["players"].help))
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Plain = Annotated[
    bool, typer.Option("--plain", help="Sentences and no drawing, for a screen reader.")
]
Ascii = Annotated[bool, typer.Option("--ascii", help="Draw with ASCII characters only.")]
Numerals = Annotated[bool, typer.Option("--numerals", help="Show numbers in place of pips.")]


def chosen_rules(
    game: str | None,
    settings: Sequence[str] | None = None,
    house_rules: Path | None = None,
    **flags: object,
) -> Rules:
    """The rules that a command line asks for. `flags` are options with a flag of their own."""
    game, options = chosen_options(game, settings, house_rules, **flags)
    return Rules.preset(game, **options)


def chosen_options(
    game: str | None, settings: Sequence[str] | None, house_rules: Path | None, **flags: object
) -> tuple[str, dict[str, object]]:
    """The game, and the options that were named. The command line overrides a file."""
    options: dict[str, object] = {}
    for setting in settings or ():
        key, equals, value = setting.partition("=")
        if not equals:
            raise InvalidRules("options.not_a_setting", setting=quoted(setting))
        options[option_named(key).name] = value
    for name, flag in flags.items():
        if flag is not None:
            if name in options and OPTIONS[name].read(options[name]) != flag:
                said = {"option": name, "one": flag, "other": quoted(options[name])}
                raise InvalidRules("options.two_values", **said)
            options[name] = flag
    if house_rules is None:
        return game_named(BLOCK.name if game is None else game).name, options
    from doublenine.records import load_house_rules

    named = None if house_rules.exists() else named_like(str(house_rules))
    house = named or load_house_rules(house_rules)
    if game is not None and game_named(game).name != house.game:
        raise InvalidRules("options.other_game", game=game_named(game).name, file=house.game)
    return house.game, {**house.options, **options}


def print_json(value: object) -> None:
    """ASCII only, so that it reads the same whatever the encoding of the pipe."""
    typer.echo(json.dumps(value))
