"""Judging play: the arena for bots, and the coach's hints, tracker and review for people."""
