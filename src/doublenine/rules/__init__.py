"""Tiles, moves, rounds, matches and the games. Pure and immutable."""
