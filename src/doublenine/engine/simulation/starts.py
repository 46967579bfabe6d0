"""What simulated rounds start from, in the form that the kernels take. Plain Python."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np

from doublenine.engine.arrays import Decks, Ints, ints
from doublenine.engine.coverage import kernel_for
from doublenine.engine.inference.deals import decks_of
from doublenine.engine.kernel.compact import bridge as compact
from doublenine.engine.kernel.general import bridge as general
from doublenine.rules.errors import IllegalMove
from doublenine.rules.events import Start
from doublenine.rules.hidden.places import Places
from doublenine.rules.legality.choices import refusal
from doublenine.rules.move import Move
from doublenine.rules.round import Round
from doublenine.rules.ruleset import Rules
from doublenine.rules.view import View

_NOTHING, _FRESH = ints([]), np.zeros((1, 0), np.uint8)


class Beginning(NamedTuple):
    """The kernels start where the history of `at` does, with the decks of a count and a seed.

    `owners` and `moves` are a slice's. `scored` has the points by seat that come before all that.
    """

    at: Rules | View
    decks: Callable[[int, int], Decks]
    owners: Ints = _NOTHING
    moves: Ints = _NOTHING
    scored: tuple[int, ...] = ()


def from_rules(rules: Rules) -> Beginning:
    return Beginning(rules, lambda count, seed: _FRESH)


def from_round(round_: Round, replays: bool) -> Beginning:
    view, deal = round_.view(None), round_.dealt
    deck = np.array([[tile.index for tile in chain(*deal.hands, deal.boneyard)]], np.uint8)
    return _beginning(view, Places.shown(view), lambda count, seed: deck, [], replays)


def from_view(view: View, first: Move | str | None, replays: bool) -> Beginning:
    if view.is_over:
        raise IllegalMove("move.round_over")
    places, moves = Places.of(view), [] if first is None else [_code(view, first)]
    decks = partial(decks_of, view, places, has_past=replays)
    return _beginning(view, places, decks, moves, replays)


def _beginning(
    view: View, places: Places, decks: Callable[[int, int], Decks], moves: list[int], replays: bool
) -> Beginning:
    """The history is only replayed for the networks, which go by who played what."""
    owners = [0] * len(places.in_hands)
    for seat, own in enumerate(places.given):
        for place in own:
            owners[place] = seat
    if replays:
        bridge = compact if kernel_for(view.rules) == "compact" else general
        dealt = owners[: sum(view.start_counts)]
        return Beginning(view, decks, ints(dealt), ints([*bridge.coded_history(view), *moves]))
    now = Start(view.table, view.front, view.phase, view.turn, view.counts, view.start_lacks)
    scored = view.scored if view.rules.scores_in_play else ()
    return Beginning(replace(view, start=now, history=()), decks, ints(owners), ints(moves), scored)


def _code(view: View, given: Move | str) -> int:
    move = given if isinstance(given, Move) else Move.parse(str(given), view.rules.set)
    if view.seat != view.turn:
        raise IllegalMove("engine.first_off_turn", turn=view.turn)
    bridge = compact if kernel_for(view.rules) == "compact" else general
    codes: dict[Move, int] = {listed: code for code, listed in bridge.coded_moves(view).items()}
    if move in codes:
        return codes[move]
    effect = view.effect(move)
    for listed, code in codes.items():
        if view.effect(listed) == effect:
            return code
    raise refusal(move, view.legal_moves(), view.rules, view.boneyard_size)
