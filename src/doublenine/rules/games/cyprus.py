"""Cyprus: every round opens with a star of eight arms on the top double."""

from doublenine.rules.game import ByPlayers
from doublenine.rules.games.draw import DRAW
from doublenine.rules.policies.openings import SoughtDouble

CYPRUS = (
    DRAW.variant(
        "cyprus",
        players=4,
        hand_size=ByPlayers({4: 9, 5: 8, 6: 7, 7: 7, 8: 6, 9: 6, 10: 5}),
        arms=8,
        stuck="draw-one",
        reserve=1,
    )
    .playing(opening=SoughtDouble(descending=False))
    .refusing("first_lead", "later_leads", "no_double")
)
