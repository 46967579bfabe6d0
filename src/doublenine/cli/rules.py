"""`doublenine rules`."""

from typing import Annotated

import typer

from doublenine.cli.options import Ascii, HouseRules, Plain, Rule, chosen_rules, complete_game
from doublenine.rules.games import BLOCK, GAMES
from doublenine.rules.games.named import NAMED


def rules(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="[GAME]",
            autocompletion=complete_game,
            help=f"Which game. By default, {BLOCK.name}.",
        ),
    ] = None,
    options: Annotated[bool, typer.Option("--options", help="List its house rules.")] = False,
    whole_set: Annotated[bool, typer.Option("--set", help="Show every tile of its set.")] = False,
    games: Annotated[bool, typer.Option("--games", help="List the games.")] = False,
    rule: Rule = None,
    house_rules: HouseRules = None,
    plain: Plain = False,
    ascii: Ascii = False,
) -> None:
    """Learn how a game is played, with any house rules, and its options."""
    from doublenine import lessons, pictures
    from doublenine.terminal.display import Display
    from doublenine.terminal.paint import painted
    from doublenine.terminal.table.commands import rules_page

    display, usual = Display(plain=plain, ascii=ascii), chosen_rules(game, rule, house_rules)
    if games:
        widest = max(map(len, GAMES))
        display.write(*(f"{name:{widest}}  {lessons.lesson(name).summary}" for name in GAMES))
        display.write("", "Sets of house rules, for --house-rules:")
        display.write(*(f"{name}  {named.summary}" for name, named in NAMED.items()))
    if whole_set:
        pips = sum(tile.pips for tile in usual.tiles)
        display.write(f"A double-{usual.set} set has {len(usual.tiles)} tiles and {pips} pips.")
        if plain:
            display.write(f"{', '.join(map(str, usual.tiles))}.")
        else:
            drawing = pictures.draw_set(usual.set, width=display.width, ascii=display.ascii)
            display.write(*painted(drawing))
    if options:
        display.write(lessons.options_page(usual.game, width=display.width))
    if not (games or whole_set or options):
        display.write(*rules_page(usual, display))
        display.write(
            "More: --options for the house rules, --set for the tiles, --games for others."
        )
