"""A position in words. What happened in it is told by `rules.text.narration`."""

from collections.abc import Sequence
from itertools import groupby

from doublenine.messages import Message
from doublenine.rules.move import MEXICAN, Move, Train
from doublenine.rules.table import End
from doublenine.rules.text import narration
from doublenine.rules.view import View

Names = Sequence[str]

_KINDS_OF_END = {"tip": "the tip of ", "spin": "the side of ", "side": "the side of "}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + "s" * (count != 1)


def listed(items: Sequence[object]) -> str:
    *most, last = map(str, items)
    return f"{', '.join(most)} and {last}" if most else last


def sentence(message: Message | str) -> str:
    """A message with a full stop. Its first letter is left alone, as it may be a name's."""
    text = str(message)
    return text if text.endswith((".", "?", "!", ":")) else f"{text}."


def capitalised(reason: object) -> str:
    text = str(reason)
    return sentence(text[:1].upper() + text[1:])


def heading(view: View) -> list[str]:
    """The game, the round and what is played to."""
    rules = view.rules
    limit = f" of {rules.round_limit}" if rules.round_limit else ""
    parts = [str(rules.policies.title), f"round {view.number + 1}{limit}"]
    if rules.target:
        parts.append(f"to {rules.target}")
    return [*parts, "lowest wins"] if rules.lowest_wins else parts


def events(view: View, names: Names) -> list[str]:
    return [sentence(event) for event in narration.events(view, names)]


def news(view: View, names: Names) -> list[str]:
    """The events since the seat last laid a tile, that one included, with draws told together."""
    own = [i for i, e in enumerate(view.history) if e.seat == view.seat and e.move.tile]
    recent = list(zip(view.history, events(view, names), strict=True))[own[-1] if own else 0 :]
    told: list[str] = []
    for (seat, kind), group in groupby(recent, lambda pair: (pair[0].seat, pair[0].move.kind)):
        run, sentences = zip(*group, strict=True)
        if kind != "draw" or len(run) == 1:
            told += sentences
        elif run[0].drawn:
            told.append(f"{names[seat]} drew {listed([event.drawn for event in run])}.")
        else:
            told.append(f"{names[seat]} drew {len(run)} tiles.")
    return told


def ends(view: View) -> list[str]:
    """The open ends, their count where the game keeps one, and any double that binds."""
    table = view.table
    if not table.open:
        return []
    numbers = view.ends
    if view.seat is not None and view.seat == view.turn:
        numbers = view.phase.reach(view.front, view.seat, 0).numbers
    label = "Open to you" if numbers != view.ends else "Ends" if len(numbers) > 1 else "End"
    parts = [f"{label}: {', '.join(map(str, numbers))}"]
    if table.count is not None:
        parts.append(f"Count: {table.count}")
    double, kind = table.open[0].tile, table.open[0].kind
    if kind == "place":
        parts.append(f"{double} needs {counted(len(table.open), 'more tile')}")
    elif kind == "cover":
        parts.append(f"{double} must be covered")
    return parts


def trains(view: View, names: Names) -> list[str]:
    return [
        f"{_train(end.train, view, names)} ends in {end.number}"
        + (", and is marked." if end.train in view.table.marked else ".")
        for end in sorted(
            view.table.ends, key=lambda end: (end.train == MEXICAN, str(end.train).zfill(2))
        )
        if end.train is not None
    ]


def _train(train: Train, view: View, names: Names) -> str:
    if train == MEXICAN:
        return "The Mexican train"
    return "Your train" if train == view.seat else f"{names[int(train)]}'s train"


def boneyard(view: View) -> str:
    if view.rules.stuck == "pass":
        return f"{view.boneyard_size} unused" if view.boneyard_size else ""
    return f"{view.boneyard_size} in the boneyard"


def others(view: View, names: Names) -> list[str]:
    """A sentence for each other seat: its tiles and its passes."""
    told = []
    for seat, count in enumerate(view.counts):
        if seat != view.seat:
            is_partner = view.seat in view.rules.side_of(seat)
            who = f"{names[seat]}, your partner," if is_partner else names[seat]
            numbers = view.passed_on(seat)
            passes = f", and has passed on {listed(numbers)}" if numbers else ""
            told.append(f"{who} has {counted(count, 'tile')}{passes}.")
    return told


def placing(move: Move, view: View, names: Names) -> str:
    """Where a legal move would put its tile."""
    end = _end_of(move, view)
    if end.train is not None:
        train = _train(end.train, view, names)
        where = train[0].lower() + train[1:] if end.train in (MEXICAN, view.seat) else train
    elif move.named and end.tile.is_double:
        where = f"{_KINDS_OF_END.get(end.kind, '')}{end.tile}"
    else:
        where = f"the {end.number}" + (f" of {end.tile}" if move.named else "")
    return f"on {where}, leaving {move.shows}"


def _end_of(move: Move, view: View) -> End:
    alike = [
        (named, end)
        for named, end in view.placements()
        if (named.joins, named.shows) == (move.joins, move.shows)
    ]
    return next((end for named, end in alike if named is move), alike[0][1])


def side(seats: Sequence[int], names: Names) -> str:
    return listed([names[seat] for seat in seats])


def score(view: View, names: Names) -> str:
    sides = view.rules.sides
    return f"Score: {', '.join(f'{side(s, names)} {view.totals[s[0]]}' for s in sides)}."
