"""Chicken Foot: every double must get three tiles, and the fewest pips win."""

from doublenine.rules.game import ByPlayers
from doublenine.rules.games.draw import DRAW
from doublenine.rules.policies.ends import FOOT
from doublenine.rules.policies.openings import SoughtDouble
from doublenine.rules.policies.scoring import Penalty

CHICKEN_FOOT = (
    DRAW.variant(
        "chicken-foot",
        hand_size=ByPlayers(dict.fromkeys(range(2, 8), 7) | dict.fromkeys(range(8, 11), 5)),
        target=None,
        arms=4,
        stuck="draw-one",
        no_double="draw",
        double_blank=50,
    )
    .taking("penalty")
    .playing(opening=SoughtDouble(), doubles=FOOT, scoring=Penalty())
    .allowing(no_double=("draw", "next"))
    .refusing("doubles", "partners", "first_lead", "later_leads")
    .refusing("scoring", "blocked", "tie")
)
