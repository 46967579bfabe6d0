"""Cuban: partners with ten tiles each, and fifteen that nobody sees."""

from doublenine.rules.games.block import BLOCK
from doublenine.rules.policies.openings import Opening

CUBAN = (
    BLOCK.variant(
        "cuban",
        players=4,
        partners=True,
        hand_size=10,
        doubles="line",
        first_lead="lot",
        later_leads="winner",
        scoring="gross",
        redeal_doubles=0,
    )
    .taking("pairs")
    .playing(opening=Opening(to_the_pair=True), clockwise=False)
)
