"""The search of one view, on whichever back end plays its rules."""

from collections.abc import Sequence
from typing import Protocol

from doublenine.bots.bot import choices
from doublenine.bots.search.compiling import wait_until_ready
from doublenine.bots.search.on_kernel import KernelSearch
from doublenine.bots.search.on_library import LibrarySearch
from doublenine.bots.search.playouts import Playouts
from doublenine.engine.arrays import Decks, Floats
from doublenine.engine.coverage import back_end
from doublenine.rules.move import Move
from doublenine.rules.view import View


class Search(Protocol):
    @property
    def candidates(self) -> Sequence[Move]:
        """The legal moves that it has time to choose among."""

    def deals(self, moves: int, effort: float) -> int:
        """About how many deals the effort pays for, with so many moves played out in each."""

    def play_out(self, moves: Sequence[Move], seed: int, effort: float, weighted: bool) -> Playouts:
        """Play some legal moves out. Playouts from different seeds can be `joined`."""

    def weights(self, decks: Decks) -> Floats:
        """How well each deal explains the other seats' choices, in any unit."""

    def policy_move(self) -> Move:
        """The tile move that the seat would make in a playout."""


def search_of(view: View) -> Search:
    choices(view)
    wait_until_ready(view.rules)
    return LibrarySearch(view) if back_end(view.rules) == "library" else KernelSearch(view)


def policy_move(view: View) -> Move:
    """The tile move that looks best without any search; the first of equals."""
    moves = choices(view)
    return moves[0] if len(moves) == 1 else search_of(view).policy_move()
