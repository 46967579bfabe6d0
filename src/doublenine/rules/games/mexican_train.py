"""Mexican Train: a train for each seat and one for all, and the fewest pips win."""

from doublenine.rules.game import ByPlayers, BySet
from doublenine.rules.games.draw import DRAW
from doublenine.rules.policies.ends import COVERED
from doublenine.rules.policies.openings import CentreDouble
from doublenine.rules.policies.scoring import Penalty
from doublenine.rules.policies.trains import on_trains

_HANDS = {
    9: ByPlayers({2: 12, 3: 11, 4: 10, 5: 8, 6: 7, 7: 6, 8: 6}),
    12: ByPlayers({2: 16, 3: 15, 4: 14, 5: 12, 6: 11, 7: 10, 8: 9}),
}

MEXICAN_TRAIN = (
    DRAW.variant(
        "mexican-train",
        hand_size=BySet(_HANDS),
        target=None,
        first_lead="lot",
        later_leads="rotate",
        stuck="draw-one",
        opening_chain=False,
        free_after_double=False,
    )
    .taking("penalty")
    .playing(opening=CentreDouble(), turns=on_trains, doubles=COVERED, scoring=Penalty())
    .allowing(players=tuple(range(2, 13)))
    .refusing("doubles", "partners", "arms", "first_lead", "no_double")
    .refusing("scoring", "blocked", "tie")
)
