"""What a player of the OpenSpiel game is shown, in the shape of OpenSpiel's observers."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from doublenine.integrations import encoding
from doublenine.integrations.unfolding import Unfolding
from doublenine.rules.ruleset import Rules
from doublenine.rules.tile import Tile
from doublenine.rules.view import View


class Observer:
    """The encoded view as a tensor; and as a string, all that the seat has seen in the episode."""

    def __init__(self, rules: Rules, *, private: bool, tensor: bool) -> None:
        self._private = private
        fields = encoding.layout(rules) if tensor else {}
        self.tensor = np.zeros(max((f.stop for f in fields.values()), default=0), np.float32)
        self.dict = {name: self.tensor[field] for name, field in fields.items()}

    def set_from(self, state: Any, player: int) -> None:
        round_ = state.unfolding.round
        if self.dict:
            self.tensor[:] = encoding.encode(round_.view(self._seat(player))) if round_ else 0

    def string_from(self, state: Any, player: int) -> str:
        return recollection(state.unfolding, self._seat(player))

    def _seat(self, player: int) -> int | None:
        return player if self._private else None


def recollection(unfolding: Unfolding, seat: int | None) -> str:
    lines = ["watcher" if seat is None else f"seat {seat}"]
    for round_ in unfolding.finished:
        dealt = () if seat is None else sorted(round_.dealt.hands[seat])
        lines += [f"dealt {words(dealt)}", _moves(round_.view(seat))]
        lines.append("left " + " | ".join(map(words, round_.hands)))
    lines.append(f"dealt {words(() if seat is None else unfolding.hand_dealt(seat))}")
    if unfolding.round:
        lines.append(_moves(unfolding.round.view(seat)) + " drawing" * unfolding.drawing)
    return "\n".join(lines)


def words(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


def _moves(view: View) -> str:
    moves = [f"{e.move}({e.drawn})" if e.drawn else str(e.move) for e in view.history]
    return " ".join([f"seat {view.leader} leads:", *moves])
