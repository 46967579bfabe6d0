"""Table talk: who may hear a phrase, and the few that bots say."""

from doublenine.service.rooms.protocol.talk import Said
from doublenine.service.rooms.state import RoomState

# A bot remarks on one round in so many.
_ROUNDS_A_REMARK = 3


def may_hear(state: RoomState, member: str | None, speaker: int) -> bool:
    """Any phrase can be a signal, so during a round it reaches the speaker's opponents only.

    Watchers are left out too, since a partner could be watching in another window.
    """
    side, held = state.rules.side_of(speaker), state.seats_of(member)
    if state.phase != "playing" or len(side) == 1:
        return True
    return speaker in held or (bool(held) and not set(held) & set(side))


def remark(before: RoomState, now: RoomState) -> Said | None:
    """What a bot says of a change. It goes by the score alone, and so gives no tile away."""
    if now.phase == before.phase or now.latest is None or not before.length:
        return None
    bots = [number for number, seat in enumerate(now.seats) if seat.bot and not seat.member]
    if not bots:
        return None
    number = now.round.number
    speaker = bots[(len(now.earlier) + number) % len(bots)]
    if now.phase == "match_over":
        return Said(seat=speaker, phrase="good_game")
    if now.phase == "playing" and number == 0:
        opponents = [seat for seat in bots if not _has_a_person(now, seat)]
        return Said(seat=(opponents or bots)[0], phrase="luck")
    if now.phase == "round_over" and number % _ROUNDS_A_REMARK == 0:
        winners = now.finished_rounds[-1].result.winners
        if winners:
            return Said(seat=speaker, phrase="take_that" if speaker in winners else "nice")
    return None


def _has_a_person(state: RoomState, seat: int) -> bool:
    return any(state.seats[each].member for each in state.rules.side_of(seat))
