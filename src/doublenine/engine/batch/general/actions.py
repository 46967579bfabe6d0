"""Version 2 of the public numbering of moves. Trained models depend on it, so it never changes.

With n numbers in the set, action (place × n + joins) × n + shows lays a tile. Trains are counted
from the mover's own, and the Mexican train is the last. Then come pass, draw, partner and done.
"""

from typing import NamedTuple

from doublenine.engine.jit import inline
from doublenine.engine.kernel.general.codes import PASS_CODE, joins_of, laying, place_of, shows_of
from doublenine.rules.policies.fitting import adds_up
from doublenine.rules.policies.trains import on_trains
from doublenine.rules.ruleset import Rules

SPOKEN = ("pass", "draw", "partner", "done")


class Numbering(NamedTuple):
    numbers: int
    first_spoken: int
    trains: int  # how many seats have one


def numbering_of(rules: Rules) -> Numbering:
    numbers, trains = rules.set + 1, rules.players * (rules.policies.turns is on_trains)
    places = trains + 1 if trains else numbers if rules.policies.fit is adds_up else 3
    return Numbering(numbers, places * numbers**2, trains)


@inline
def action_of_move(numbering: Numbering, seat: int, move: int) -> int:
    if move >= PASS_CODE:
        return numbering.first_spoken + move - PASS_CODE
    place = _turned(numbering, place_of(move), -seat)
    return (place * numbering.numbers + joins_of(move)) * numbering.numbers + shows_of(move)


@inline
def move_of_action(numbering: Numbering, seat: int, action: int) -> int:
    if action >= numbering.first_spoken:
        return PASS_CODE + action - numbering.first_spoken
    rest, shows = action // numbering.numbers, action % numbering.numbers
    place, joins = rest // numbering.numbers, rest % numbering.numbers
    return laying(_turned(numbering, place, seat), joins, shows)


@inline
def _turned(numbering: Numbering, place: int, seats: int) -> int:
    return (place + seats) % numbering.trains if place < numbering.trains else place
