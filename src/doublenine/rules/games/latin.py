"""Latin partnership: the whole double-six set, dealt to two pairs."""

from doublenine.rules.games.block import BLOCK

LATIN = (
    BLOCK.variant(
        "latin",
        players=4,
        partners=True,
        set=6,
        hand_size=7,
        doubles="line",
        later_leads="winner",
        scoring="gross",
        blocked="lightest-side",
    )
    .taking("pairs")
    .playing(clockwise=False)
)
