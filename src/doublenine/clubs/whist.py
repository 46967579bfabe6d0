"""Whist designs: rounds in which any two players are partners once and opponents twice.

A design is one round of numbered players. Adding the same number to each, modulo the count of
rounds, gives the others. With a multiple of four the last player stays put; with one more, player
0 sits the first round out. The rounds here were found by a search, and the tests check them.
"""

from collections.abc import Collection, Sequence

from doublenine.clubs.draw import Draw

# A table is two partners, and then the other two.
_FIRST_ROUNDS = {
    8: "7 4 5 0  1 2 3 6",
    9: "8 4 2 1  5 7 3 6",
    12: "11 9 10 6  7 4 2 8  1 0 5 3",
    13: "12 3 6 11  9 10 5 7  1 4 2 8",
    16: "15 6 2 8  9 11 12 4  10 7 13 3  1 5 0 14",
    17: "16 5 9 11  1 15 6 14  10 3 12 13  7 2 8 4",
    20: "19 3 17 6  0 7 11 9  18 15 16 12  14 5 4 10  2 1 13 8",
    21: "20 7 8 19  2 11 6 4  5 1 12 18  16 15 10 13  17 3 9 14",
}


def rounds_left(present: Collection[str], past: Sequence[Draw]) -> list[Draw]:
    """Of the design that begins with the first of the `past` rounds, which may be any round.

    There are none if the night has strayed from it, or if so many players have no design.
    """
    if len(present) not in _FIRST_ROUNDS or not past or {*past[0].players} != {*present}:
        return []
    count = len(present)
    numbers = [*map(int, _FIRST_ROUNDS[count].split()), *[0] * (count % 2)]
    named = dict(zip(numbers, past[0].players, strict=True))
    design = [
        _draw([named[_moved(number, step, count)] for number in numbers])
        for step in range(count - 1 + count % 2)
    ]
    # A night that has been through the whole design begins it again.
    played = past[len(past) - len(past) % len(design) :]
    left = [draw for draw in design if draw not in played]
    return left if len(left) + len(played) == len(design) else []


def _moved(number: int, step: int, count: int) -> int:
    if count == 9:  # It has no cyclic design, but has one on a grid of three by three.
        return (number + step) % 3 + 3 * ((number // 3 + step // 3) % 3)
    rounds = count - 1 + count % 2
    return number if number == rounds else (number + step) % rounds


def _draw(players: Sequence[str]) -> Draw:
    seated = len(players) - len(players) % 4
    pairs = list(zip(players[:seated:2], players[1:seated:2], strict=True))
    tables = tuple(zip(pairs[::2], pairs[1::2], strict=True))
    return Draw(tables, tuple((player,) for player in players[seated:]))
