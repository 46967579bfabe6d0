"""Which tiles may be played where, and when nobody can play."""
