"""What is believed of how the other seats choose, so that their moves say what they hold."""

from doublenine.engine.arrays import Floats
from doublenine.engine.jit import inline

# The two styles that opponents are thought to have: the network's, and heaviest tile first.
SKILLED, PLAIN = range(2)
# Before they move: the chance that opponents just shed pips, how many points a skilled seat gives
# away lightly, and how often either plays at random.
PLAIN_CHANCE, TEMPERATURE, SLIPS = 0.6, 0.8, 0.06


@inline
def count_choice(
    likelihoods: Floats, skilled: float, plain: float, count: int, is_partner: bool
) -> None:
    """Take in a choice among `count` moves that the two styles make with these chances.

    A partner is taken to be skilled. The chances are relative to a guess, lest they dwindle away.
    """
    skilled = (1 - SLIPS) * skilled + SLIPS / count
    plain = (1 - SLIPS / 8) * plain + SLIPS / 8 / count
    likelihoods[SKILLED] *= 2 * skilled
    likelihoods[PLAIN] *= 2 * (skilled if is_partner else plain)
