"""All Fives and All Threes: ends that add up to a multiple score at once."""

from doublenine.rules.game import ByPlayers
from doublenine.rules.games.draw import DRAW
from doublenine.rules.options import Options
from doublenine.rules.policies.counting import ends_add_up
from doublenine.rules.policies.scoring import Scoring


def _target(options: Options) -> int:
    return 250 if options.partners or options.players == 2 else 200


FIVES = (
    DRAW.variant(
        "fives",
        hand_size=ByPlayers({2: 7, 3: 7}, more=5),
        doubles="spinner",
        first_lead="lot",
        later_leads="winner",
        scoring="gross",
        multiple=5,
        target=_target,
    )
    .playing(count=ends_add_up, scoring=Scoring(rounded=True))
    .allowing(doubles=("spinner", "line", "spinners"))
)
THREES = FIVES.variant("threes", multiple=3)
