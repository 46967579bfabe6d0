"""A partner who plays as people are taught to, for measuring the levels beside one.

It shares no code with the levels' manners, or with the search's idea of such a player.
"""

from doublenine import Move, View


class Conventional:
    """Leads its long suit, keeps its partner's open, spares its partner and presses the next seat.

    Each rule decides only among the moves that the rules before it find equal.
    """

    def choose(self, view: View) -> Move:
        moves = [move for move in view.legal_moves() if move.tile] or view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        partner, rival = (view.turn + 2) % 4, (view.turn + 1) % 4
        spared, pressed = view.passed_on(partner), view.passed_on(rival)
        partners = {*first_numbers(view, partner)} - {*spared}

        def held(number: int) -> int:
            return sum(number in tile for tile in view.hand)

        def appeal(move: Move) -> tuple[int, ...]:
            is_double, pips = move.joins == move.shows, move.joins + move.shows
            if not view.ends:
                return max(held(move.joins), held(move.shows)), is_double, pips
            ends = [*view.ends, move.shows]
            ends.remove(move.joins)
            return (
                move.joins not in partners or move.joins in ends,
                -sum(end in spared for end in ends),
                sum(end in pressed for end in ends),
                is_double,
                held(move.shows),
                pips,
            )

        return max(moves, key=appeal)


def first_numbers(view: View, seat: int) -> tuple[int, ...]:
    """Those that a seat's first tile left showing."""
    for event in view.history:
        if event.seat == seat and event.move.tile:
            return (event.move.shows,) if event.ends else (event.move.joins, event.move.shows)
    return ()
