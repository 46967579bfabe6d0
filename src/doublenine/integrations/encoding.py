"""Views as arrays and moves as numbers, the same in PettingZoo, OpenSpiel and `engine.Batch`."""

import numbers

import numpy as np
from numpy.typing import NDArray

from doublenine.engine.batch import observation
from doublenine.engine.batch.actions import ACTION_OF_MOVE, ACTIONS
from doublenine.engine.coverage import require_covered
from doublenine.engine.kernel.compact.bridge import coded_history, coded_moves, from_view
from doublenine.rules.errors import IllegalMove, quoted
from doublenine.rules.move import Move
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.view import View

__all__ = [
    "ACTIONS",
    "VERSION",
    "action_mask",
    "action_of",
    "actions",
    "encode",
    "layout",
    "move_of",
]

VERSION = 1


def encode(view: View) -> NDArray[np.float32]:
    """What a seat knows, as whole numbers in a flat array. A watcher looks on from seat 0."""
    kernel_rules, state = from_view(view)
    notes = np.zeros((kernel_rules.players, observation.NOTE_COLUMNS), np.int64)
    notes[:, observation.TILES_HELD] = view.counts
    notes[:, observation.TOTAL] = view.totals
    for event, move in zip(view.history, coded_history(view), strict=True):
        observation.note_move(notes, event.seat, move, sum(1 << end for end in set(event.ends)))
    row = np.zeros(observation.observation_size(kernel_rules.players), np.float32)
    observation.observe(kernel_rules, state, notes, view.seat or 0, row)
    return row


def layout(rules: Rules) -> dict[str, slice]:
    """Where each field lies in an observation. `count_1` is that of the seat after the observer."""
    require_covered(rules)
    widths = observation.COMMON_FIELDS | {
        f"{name}_{place}": width
        for place in range(rules.players)
        for name, width in observation.SEAT_FIELDS.items()
    }
    fields, start = {}, 0
    for name, width in widths.items():
        fields[name] = slice(start, start + width)
        start += width
    return fields


def actions(position: View | Round) -> dict[int, Move]:
    """The legal moves by action, in rising order. A seat that is not on turn has none."""
    require_covered(position.rules)
    by_action = {int(ACTION_OF_MOVE[code]): move for code, move in coded_moves(position).items()}
    return dict(sorted(by_action.items()))


def action_mask(view: View) -> NDArray[np.int8]:
    """1 for each legal action. All 0 off turn, when a mask would give tiles away."""
    mask = np.zeros(ACTIONS, np.int8)
    mask[list(actions(view))] = 1
    return mask


def move_of(position: View | Round, action: int) -> Move:
    """The move that an action stands for. Raises `IllegalMove` unless it is legal."""
    if isinstance(action, np.ndarray) and action.size == 1:
        action = action.item()
    if not isinstance(action, numbers.Integral) or not 0 <= action < ACTIONS:
        raise IllegalMove("engine.no_such_action", action=quoted(action), last=ACTIONS - 1)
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
