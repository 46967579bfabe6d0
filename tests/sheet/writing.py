"""Writing on a sheet over HTTP, as a program does."""

import secrets
import time


def changes(*actions, by="program"):
    """The body of `POST /api/sheets/{sheet}/changes`."""
    now = time.time_ns() // 1_000_000 + 1
    # Ids break ties, and these are in the order of writing also within one millisecond.
    ids = [f"{time.time_ns()}{at:04}{secrets.token_hex(2)}" for at in range(len(actions))]
    return {
        "changes": [
            {"id": id_, "by": by, "clock": now, "action": {"match": "0"} | action}
            for id_, action in zip(ids, actions, strict=True)
        ]
    }


def left(*hands, **said):
    """The end of a round, on a sheet whose players' ids are their columns."""
    entry = {"hands": {str(column): str(hand) for column, hand in enumerate(hands)}}
    return {"type": "write", "entry": entry, **said}


def won(column, number, **said):
    entry = {"winner": str(column), "number": number}
    return {"type": "write", "entry": entry, "sure": True, **said}
