"""Matador: touching halves add up to one more than the top number."""

from doublenine.rules.game import ByPlayers
from doublenine.rules.games.draw import DRAW
from doublenine.rules.policies.fitting import adds_up

MATADOR = (
    DRAW.variant(
        "matador",
        hand_size=ByPlayers(dict.fromkeys(range(2, 7), 7), more=5),
        reserve=2,
        scoring="each",
        target=200,
    )
    .taking("matador")
    .playing(fit=adds_up, sideways=False, asked_first=("keep_matadors",))
    .allowing(doubles=("line",))
    .refusing("arms")
)
