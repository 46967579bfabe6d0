"""Version 2 of the encoding, and batches, on the general kernel."""
