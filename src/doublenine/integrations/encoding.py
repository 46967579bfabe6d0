"""Views as arrays and moves as numbers, the same in PettingZoo, OpenSpiel and `engine.Batch`."""

import numbers
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from doublenine.engine.batch.compact import observation as first
from doublenine.engine.batch.compact.actions import ACTION_OF_MOVE, ACTIONS
from doublenine.engine.batch.general import observation as second
from doublenine.engine.batch.general.actions import SPOKEN, action_of_move, numbering_of
from doublenine.engine.coverage import kernel_for
from doublenine.engine.kernel.compact import bridge as compact
from doublenine.engine.kernel.general import bridge as general
from doublenine.rules.errors import IllegalMove, quoted, require
from doublenine.rules.move import Move
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.view import View

__all__ = [
    "ACTIONS",
    "VERSION",
    "action_count",
    "action_mask",
    "action_of",
    "actions",
    "encode",
    "layout",
    "move_of",
    "version",
]

# The version that ACTIONS belongs to. Rules that it cannot express have version 2.
VERSION = 1


def version(rules: Rules) -> int:
    """The version of the encoding that these rules have."""
    return VERSION if kernel_for(rules) == "compact" else 2


def action_count(rules: Rules) -> int:
    return ACTIONS if version(rules) == 1 else numbering_of(rules).first_spoken + len(SPOKEN)


def encode(view: View) -> NDArray[np.float32]:
    """What a seat knows, as whole numbers in a flat array. A watcher looks on from seat 0."""
    require("view", view, View)
    if version(view.rules) == 1:
        return first.encode(view)
    return second.encode(view, layout(view.rules))


def layout(rules: Rules) -> dict[str, slice]:
    """Where each field lies in an observation. `count_1` is that of the seat after the observer."""
    widths = (first.field_widths if version(rules) == 1 else second.field_widths)(rules)
    stops = zip(widths.items(), accumulate(widths.values()), strict=True)
    return {name: slice(stop - width, stop) for (name, width), stop in stops}


def actions(position: View | Round) -> dict[int, Move]:
    """The legal moves by action, in rising order. A seat that is not on turn has none."""
    require("position", position, View, Round)
    if version(position.rules) == 1:
        coded = compact.coded_moves(position)
    else:
        coded = general.coded_moves(position if isinstance(position, View) else _movers(position))
    by_action = {_action(position.rules, position.turn, code): m for code, m in coded.items()}
    return dict(sorted(by_action.items()))


def actions_made(round_: Round) -> list[int]:
    """The action of each move of the history."""
    coded_history = compact.coded_history if version(round_.rules) == 1 else general.coded_history
    made = zip(round_.history, coded_history(_movers(round_)), strict=True)
    return [_action(round_.rules, event.seat, code) for event, code in made]


def action_mask(view: View) -> NDArray[np.int8]:
    """1 for each legal action. All 0 off turn, when a mask would give tiles away."""
    require("view", view, View, Round)
    mask = np.zeros(action_count(view.rules), np.int8)
    mask[list(actions(view))] = 1
    return mask


def move_of(position: View | Round, action: int) -> Move:
    """The move that an action stands for. Raises `IllegalMove` unless it is legal."""
    require("position", position, View, Round)
    if isinstance(action, np.ndarray) and action.size == 1:
        action = action.item()
    count = action_count(position.rules)
    if not isinstance(action, numbers.Integral) or not 0 <= action < count:
        raise IllegalMove("engine.no_such_action", action=quoted(action), last=count - 1)
    move = actions(position).get(int(action))
    if move is None:
        raise IllegalMove("engine.illegal_action", action=int(action))
    return move


def action_of(position: View | Round, move: Move) -> int:
    """The action of one of `legal_moves()`."""
    for action, legal in actions(position).items():
        if legal is move:
            return action
    raise IllegalMove("engine.illegal_action", action=quoted(move))


def _action(rules: Rules, seat: int, code: int) -> int:
    if version(rules) == 1:
        return int(ACTION_OF_MOVE[code])
    return action_of_move(numbering_of(rules), seat, code)


def _movers(round_: Round) -> View:
    return round_.view(round_.turn)
