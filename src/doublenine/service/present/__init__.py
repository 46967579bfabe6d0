"""From a room's state to what clients are sent.

Until a round is over, all of it is built up from views: a watcher's for what everyone gets, and
the seat's own for the rest. Nothing is ever made by removing secrets from a fuller picture.
"""
