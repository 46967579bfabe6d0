"""A view's position with the hidden tiles filled in, for a bot to play on from."""

from collections.abc import Sequence

from doublenine.rules.deal import Deal
from doublenine.rules.round import Round
from doublenine.rules.view import View


def suppose(view: View, hands: Sequence[int], boneyard: Sequence[int]) -> Round:
    """The round if the seats now held these masks, and these bits were left to draw.

    Nothing is replayed or checked, so this is quick. The round's points count from here, and it
    has no past to be pickled or recorded.
    """
    deal = Deal(view.rules, tuple(hands), tuple(boneyard), view.number, view.leader, view.totals)
    return Round(deal, view)
