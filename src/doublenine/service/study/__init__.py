"""The analysis board and the puzzles. Nothing here is stored: a position is its notation."""
