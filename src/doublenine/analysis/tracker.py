"""What a seat can work out about the hidden tiles."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from doublenine.analysis.estimate import percent
from doublenine.engine import inference
from doublenine.messages import Message
from doublenine.rules.tile import Tile, mask_of, tiles_of
from doublenine.rules.view import View

__all__ = ["Tracker", "track"]

_DEALS = 4000


class Holding(NamedTuple):
    """One hidden hand.

    It has no answer to an end that shows a number it `lacks`, and none of `lacks_tiles` either.
    `answers` has its chance for each of the tracker's `ends`, and `answers_any` for at least one.
    `closed` has the ends that show only on trains which it may not play on; their chance is 0.
    """

    seat: int
    size: int
    lacks: tuple[int, ...]
    lacks_tiles: tuple[Tile, ...]
    answers: tuple[float, ...]
    answers_any: float
    closed: tuple[int, ...]


@dataclass(frozen=True)
class Tracker:
    """The `unseen` tiles, the different numbers on the open `ends`, and the other seats' hands."""

    unseen: tuple[Tile, ...]
    ends: tuple[int, ...]
    hands: tuple[Holding, ...]

    def lines(self, names: Sequence[str]) -> tuple[Message, ...]:
        """All of it in sentences."""
        told = [Message("coach.unseen", count=len(self.unseen))]
        for _, row in groupby(self.unseen, key=lambda tile: tile.high):
            told.append(Message("coach.unseen_row", tiles=" ".join(map(str, row))))
        for hand in self.hands:
            name = names[hand.seat]
            told.append(Message("coach.holds", name=name, count=hand.size, lacks=lacking(hand)))
            if self.ends:
                chances = tuple(
                    Message("coach.closed", end=end)
                    if end in hand.closed
                    else Message("coach.chance", end=end, percent=percent(chance))
                    for end, chance in zip(self.ends, hand.answers, strict=True)
                )
                told.append(Message("coach.answers", chances=chances))
        return tuple(told)

    def as_json(self) -> dict[str, Any]:
        hands = [h._asdict() | {"lacks_tiles": list(map(str, h.lacks_tiles))} for h in self.hands]
        return {"unseen": list(map(str, self.unseen)), "ends": self.ends, "hands": hands}


def track(view: View) -> Tracker:
    """Every deal that fits what the seat has seen counts as equally likely."""
    odds, unseen = inference.odds(view, seed=0, deals=_DEALS), mask_of(view.unseen)
    ends = tuple(dict.fromkeys(view.ends))
    hands = []
    for seat, tiles in enumerate(inference.known_lacks(view)):
        if seat == view.seat:
            continue
        lacked = mask_of(tiles)
        numbers, open_ = lacked_numbers(view, lacked), open_to(view, seat)
        hands.append(
            Holding(
                seat,
                view.counts[seat],
                numbers,
                tiles_of(lacked & ~view.fitting(numbers)),
                tuple(odds.answer(seat, end) if end in open_ else 0.0 for end in ends),
                odds.any_of(seat, tiles_of(view.fitting(open_) & unseen)),
                tuple(end for end in ends if end not in open_),
            )
        )
    return Tracker(view.unseen, ends, tuple(hands))


def open_to(view: View, seat: int) -> tuple[int, ...]:
    """The numbers that a seat could play on, if the turn came to it with the table as it is."""
    phase = view.phase
    if seat != view.turn:
        phase = phase.resumed(**dict.fromkeys({"chaining", "free"} & {*phase.remembers}, False))
    return phase.reach(view.front, seat, 0).numbers


def lacked_numbers(view: View, lacked: int) -> tuple[int, ...]:
    """The numbers that some unseen tile answers, but only tiles of the mask `lacked`."""
    unseen = mask_of(view.unseen)
    fitting = [view.fitting((number,)) & unseen for number in range(view.rules.set + 1)]
    return tuple(number for number, tiles in enumerate(fitting) if tiles and not tiles & ~lacked)


def lacking(hand: Holding) -> Message:
    if hand.lacks and hand.lacks_tiles:
        return Message("coach.lacks.both", numbers=hand.lacks, tiles=hand.lacks_tiles)
    if hand.lacks:
        return Message("coach.lacks.numbers", numbers=hand.lacks)
    if hand.lacks_tiles:
        return Message("coach.lacks.tiles", tiles=hand.lacks_tiles)
    return Message("coach.lacks.nothing")
