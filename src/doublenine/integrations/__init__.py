"""Interfaces for research: an encoding of views and moves, PettingZoo and OpenSpiel."""
