"""`doublenine puzzles`."""

from typing import Annotated

import typer

from doublenine.cli.options import (
    AsJson,
    Game,
    HouseRules,
    Players,
    Rule,
    chosen_rules,
    print_json,
)

MOST = 1000


def puzzles(
    game: Game = None,
    count: Annotated[int, typer.Option(metavar="N", min=1, max=MOST, help="How many.")] = 5,
    seed: Annotated[str, typer.Option(metavar="S", help="The same seed, the same puzzles.")] = "0",
    players: Players = None,
    rule: Rule = None,
    house_rules: HouseRules = None,
    as_json: AsJson = False,
) -> None:
    """Find positions with one clearly best move. The answers come last."""
    from doublenine import Position, pictures
    from doublenine.analysis.coach.naming import seat_names
    from doublenine.analysis.coach.puzzles import making
    from doublenine.terminal.display import Display
    from doublenine.terminal.progress import progress_bar

    rules, found = chosen_rules(game, rule, house_rules, players=players), []
    with progress_bar("Puzzles found") as advance:
        advance(0, count)
        for puzzle in making.puzzles(rules, count, seed):
            found.append(puzzle)
            advance(len(found), count)
    if as_json:
        print_json([puzzle.as_json() for puzzle in found])
        return
    display = Display()
    for number, puzzle in enumerate(found, 1):
        position = Position.parse(puzzle.position)
        view, names = position.view(), seat_names(position)
        table = pictures.text(view, width=display.width, ascii=display.ascii, names=names)
        display.write(f"Puzzle {number}, grade {puzzle.grade} of 3", *table.splitlines())
        for seat, name in enumerate(names):
            if seat != view.seat:
                lacks = " ".join(map(str, view.passed_on(seat)))
                display.write(f"{name}: {view.counts[seat]} in hand" + (lacks and f", no {lacks}"))
        display.write(f"You hold {' '.join(map(str, view.hand))}.", "")
    display.write("Answers, which `doublenine hint --position` explains:")
    for number, puzzle in enumerate(found, 1):
        display.write(f'{number}: {puzzle.best}, by {puzzle.gap} points  "{puzzle.position}"')
