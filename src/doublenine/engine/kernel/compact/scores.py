"""A number for each of up to twelve sides, packed so that it needs no array."""

from typing import NamedTuple

from doublenine.engine.intrinsics import pick
from doublenine.engine.jit import inline

MOST_SIDES = 12
_ONE_SCORE = (1 << 16) - 1


class Scores(NamedTuple):
    """Sixteen bits a side, four sides a word."""

    first: int
    second: int
    third: int


NO_SCORES = Scores(0, 0, 0)


@inline
def score_of(scores: Scores, side: int) -> int:
    word = pick(side < 4, scores.first, pick(side < 8, scores.second, scores.third))
    return word >> 16 * (side & 3) & _ONE_SCORE


@inline
def add_score(scores: Scores, side: int, points: int) -> Scores:
    shifted, word = points << 16 * (side & 3), side >> 2
    return Scores(
        scores.first + shifted * (word == 0),
        scores.second + shifted * (word == 1),
        scores.third + shifted * (word == 2),
    )
