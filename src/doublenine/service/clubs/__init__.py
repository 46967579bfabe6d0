"""Clubs: one log each, which an organiser writes and the tables report to."""
