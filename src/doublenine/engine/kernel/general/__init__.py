"""The general kernel: every game and every set, with a position in one NumPy record."""
