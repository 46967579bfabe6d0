"""Version 1 of the encoding, and batches, on the compact kernel."""
