"""`doublenine hint`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from doublenine.cli.options import AsJson, Game, HouseRules, Rule, chosen_options, print_json
from doublenine.messages.escaping import safe
from doublenine.rules.errors import DominoError, quoted
from doublenine.rules.position import Position
from doublenine.rules.ruleset import Rules

_COUNTS = re.compile(r"[\s,]*[0-9]{1,3}(?:[\s,]+[0-9]{1,3})*[\s,]*")
_LACKS = re.compile(r"\s*([0-9]{1,2})\s*:([^:]+)")


def hint(
    file: Annotated[
        Path | None, typer.Argument(help="A record. Write ? for each tile that you have not seen.")
    ] = None,
    hand: Annotated[
        str | None, typer.Option(metavar="TILES", help="Instead of a record: your tiles.")
    ] = None,
    line: Annotated[
        str | None, typer.Option(metavar="TILES", help="The table, from one end to the other.")
    ] = None,
    counts: Annotated[
        str | None,
        typer.Option(metavar="N,N", help="How many tiles the others hold, in order of play."),
    ] = None,
    lacks: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SEAT:N,N", help="Numbers that a seat passed on; you are 0. Repeat for more."
        ),
    ] = None,
    position: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Any position, in notation.")
    ] = None,
    game: Game = None,
    rule: Rule = None,
    house_rules: HouseRules = None,
    track: Annotated[
        bool, typer.Option("--track", help="Also show what is known of the hidden tiles.")
    ] = False,
    details: Annotated[
        bool, typer.Option("--details", help="Also show intervals, and a likely continuation.")
    ] = False,
    effort: Annotated[float, typer.Option(metavar="X", help="More work, less noise.")] = 1.0,
    as_json: AsJson = False,
) -> None:
    """Rank the moves of the player on turn in a record or a position, from what they have seen."""
    from doublenine import records
    from doublenine.analysis import hints, tracker
    from doublenine.analysis.coach.naming import seat_names
    from doublenine.terminal.coach import continuation_line
    from doublenine.terminal.display import Display

    if sum(source is not None for source in (file, hand, position)) != 1:
        raise DominoError("study.one_source")
    if hand is None:
        _refuse("FILE" if file else "--position", line=line, counts=counts, lacks=lacks)
    if file:
        _refuse("FILE", game=game, rule=rule, house_rules=house_rules)
        view, names = records.load_view(file)
    else:
        name, options = chosen_options(game, rule, house_rules)
        if position is None:
            given = _from_line(name, options, hand or "", line or "", counts, lacks or ())
        else:
            given = Position.parse(position, name if game or house_rules else None, **options)
        if given.hands[given.turn] is None and not given.is_over:
            raise DominoError("study.hidden_turn")
        view, names = given.view(), seat_names(given)
    if view.is_over:
        raise DominoError("coach.round_over")
    found = hints.hint(view, names, effort=effort)
    known = tracker.track(view) if track else None
    if as_json:
        moves = [advice.as_json() for advice in found.moves]
        answer = {"seat": view.seat, "best": moves[0]["move"], "deals": found.deals, "moves": moves}
        answer |= {"effective_deals": found.effective_deals, "position": str(Position.of(view))}
        print_json(answer | ({"tracker": known.as_json()} if known else {}))
        return
    ends = f" Ends: {' '.join(map(str, view.ends))}." if view.ends else ""
    holder = f"{names[view.turn]} holds" if file else "You hold"
    lines = [f"{holder} {' '.join(map(str, view.hand))}.{ends}", *found.lines(None, details)]
    lines += continuation_line(view, found.best.move, names) if details else []
    Display().write(*map(safe, (*lines, *(known.lines(names) if known else ()))))


def _refuse(source: str, **options: object) -> None:
    for name, value in options.items():
        if value:
            raise DominoError("study.not_with", option=f"--{name.replace('_', '-')}", source=source)


def _from_line(
    game: str,
    options: dict[str, object],
    hand: str,
    line: str,
    counts: str | None,
    lacks: Sequence[str],
) -> Position:
    if counts is None:
        raise DominoError("study.no_counts")
    if not _COUNTS.fullmatch(counts):
        raise DominoError("study.bad_counts", text=quoted(counts))
    others = [int(count) for count in counts.replace(",", " ").split()]
    lacked: dict[int, list[str]] = {}
    for text in lacks:
        if not (found := _LACKS.fullmatch(text)):
            raise DominoError("study.bad_lacks", text=quoted(text))
        lacked.setdefault(int(found[1]), []).append(found[2])
    rules = Rules.preset(game, **{"players": len(others) + 1, **options})
    return Position.from_line(rules, hand, line, others, lacked)
