"""What a seat can work out about the hidden tiles, in any game."""

from doublenine.engine.inference.deals import (
    Odds,
    known_lacks,
    odds,
    sample_decks,
    sample_rounds,
    supposed,
)

__all__ = ["Odds", "known_lacks", "odds", "sample_decks", "sample_rounds", "supposed"]
