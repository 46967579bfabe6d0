"""A room is a log of events. `state` replays it, `decisions` adds to it, and `room` runs it."""
