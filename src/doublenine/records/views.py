"""A view as plain data, so that a bot in another program gets the one that it would get here."""

from typing import Any

from doublenine.rules.events import Event, Start
from doublenine.rules.legality import choices
from doublenine.rules.legality.frontier import Frontier, lay
from doublenine.rules.move import Move
from doublenine.rules.policies.bonuses import Award
from doublenine.rules.policies.turns import Phase
from doublenine.rules.position import Position, notation
from doublenine.rules.ruleset import Rules
from doublenine.rules.table import Table, first_table, next_table
from doublenine.rules.tile import Tile, mask_of, tiles_of
from doublenine.rules.view import View


def view_to_data(view: View) -> dict[str, Any]:
    """Fit for JSON. `start` is the position that the history begins from, if not a deal."""
    return {
        "game": view.rules.game,
        "options": dict(view.rules.options),
        "seat": view.seat,
        "number": view.number,
        "leader": view.leader,
        "turn": view.turn,
        "hand": list(map(str, view.hand)),
        "counts": list(view.counts),
        "boneyard": view.boneyard_size,
        "totals": list(view.totals),
        "totals_in_play": list(view.totals_in_play),
        "ending": view.ending,
        "start": _start_of(view),
        "history": [
            {
                "seat": event.seat,
                "move": str(event.move),
                "ends": list(event.ends),
                "drawn": str(event.drawn) if event.drawn else None,
                "points": event.points,
                "lacked": list(map(str, tiles_of(event.lacked))),
            }
            for event in view.history
        ],
        "bonuses": [
            {"index": index, **award._asdict()}
            for index, event in enumerate(view.history)
            for award in event.bonuses
        ],
        "legal": list(map(str, view.legal_moves())),
    }


def _start_of(view: View) -> str | None:
    if view.start is None:
        return None
    hidden, zeros = (None,) * view.rules.players, (0,) * view.rules.players
    position = Position(view.rules, view.number, view.leader, zeros, hidden, (), view.start)
    return notation.write(position, whole=False)


def view_from_data(data: dict[str, Any]) -> View:
    rules = Rules.preset(data["game"], **data["options"])
    top = rules.set
    history = tuple(
        Event(
            event["seat"],
            Move.parse(event["move"], top),
            tuple(event["ends"]),
            Tile.parse(event["drawn"], top) if event["drawn"] else None,
            event["points"],
            mask_of(Tile.parse(tile, top) for tile in event["lacked"]),
            tuple(
                Award(award["seat"], award["name"], award["points"])
                for award in data["bonuses"]
                if award["index"] == index
            ),
        )
        for index, event in enumerate(data["history"])
    )
    start = Position.parse(data["start"], rules).start if data["start"] else None
    table, front, phase = _laid_out(rules, data["number"], start, history)
    return View(
        seat=data["seat"],
        rules=rules,
        number=data["number"],
        leader=data["leader"],
        turn=data["turn"],
        hand=tuple(Tile.parse(tile, top) for tile in data["hand"]),
        counts=tuple(data["counts"]),
        boneyard_size=data["boneyard"],
        history=history,
        totals=tuple(data["totals"]),
        ending=data["ending"],
        start=start,
        totals_in_play=tuple(data["totals_in_play"]),
        table=table,
        down=mask_of(laid.tile for laid in table.tiles),
        front=front,
        phase=phase,
        _legal=tuple(Move.parse(move, top) for move in data["legal"]),
    )


def _laid_out(
    rules: Rules, number: int, start: Start | None, history: tuple[Event, ...]
) -> tuple[Table, Frontier, Phase]:
    """Where the moves lead. These three are public, so no hand is needed beyond the tile laid."""
    front, phase = rules.start(number)
    table = first_table(front, rules.policies.opening.centre(rules, number))
    if start:
        table, front, phase = start.table, start.front, start.phase
    for seat, move, *_ in history:
        step = None
        if tile := move.tile:
            reach = phase.reach(front, seat, tile.bit)
            _, index = choices.find_end(move, tile, reach, table, tile.bit)
            step = lay(front, index, move)
            front = step.front
            if front.unsettled:
                front = front.released(tile.bit | mask_of(laid.tile for laid in table.tiles))
        phase, _ = phase.after(move, seat, step, 0)
        table = next_table(table, seat, move, step, front, phase.marked)
    return table, front, phase
