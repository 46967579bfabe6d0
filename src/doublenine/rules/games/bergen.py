"""Bergen: equal ends score, and pips do not."""

from doublenine.rules.game import ByPlayers
from doublenine.rules.games.draw import DRAW
from doublenine.rules.policies.counting import equal_ends
from doublenine.rules.policies.scoring import Prize

BERGEN = (
    DRAW.variant(
        "bergen",
        set=6,
        hand_size=ByPlayers({2: 6, 3: 6, 4: 5}),
        first_lead="lowest",
        reserve=2,
        target=ByPlayers({2: 15}, more=10),
    )
    .playing(count=equal_ends, scoring=Prize(points=2))
    .allowing(doubles=("line",))
    .refusing("arms", "scoring")
)
